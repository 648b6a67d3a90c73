<!-- What is wrong with a card's line. An open card also offers the mends. -->
<script lang="ts">
  import { hiderOf, lineNumbers, moveRule, type ClauseLine, type Edit } from '../../../engine/editor';
  import { openCard } from '../../editor/rules';
  import { useWorkspace } from '../../editor/workspace';

  const { line, open = false }: { line: ClauseLine; open?: boolean } = $props();
  const workspace = useWorkspace();
  const { editor, view } = workspace;

  const problems = $derived.by(() => {
    const number = lineNumbers(editor.world.document)[line.id];
    // An open card has its own offer for an item that is missing.
    return editor.world.problems.filter(
      (problem) => problem.line === number && !(open && problem.code === 'item-never-exists'),
    );
  });

  function mend(edit: Edit): void {
    editor.apply(edit);
    view.focus('rule');
  }

  function withHider(act: (hider: ClauseLine) => void): void {
    const hider = hiderOf(editor.world, line);
    if (hider) act(hider);
  }
</script>

{#each problems as { code, message, fix }, index (index)}
  <span class="caution trouble">
    <!-- That problem names a line by its number, which no card shows. -->
    {code === 'rule-hidden' ? 'This never runs, because an earlier rule always answers first.' : message}
    {#if open}
      <span class="wrapping adders">
        {#if code === 'rule-hidden'}
          <button
            class="link"
            onclick={() => withHider((hider) => mend(moveRule(editor.world, line, hider)))}
          >
            Move it above that rule
          </button>
          <button class="link" onclick={() => withHider(({ id }) => openCard(workspace, id))}>
            Show that rule
          </button>
        {:else if fix}
          <button class="link" onclick={() => mend({ name: 'Fix problem', revisions: fix.revisions })}>
            {fix.label}
          </button>
        {/if}
      </span>
    {/if}
  </span>
{/each}
