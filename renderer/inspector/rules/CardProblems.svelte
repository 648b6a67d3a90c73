<!-- What is wrong with a card's line. An open card also offers the mends. -->
<script lang="ts">
  import { lineNumbers, type ClauseLine } from '../../../engine/editor';
  import { useWorkspace } from '../../editor/workspace';

  const { line, open = false }: { line: ClauseLine; open?: boolean } = $props();
  const { editor, view } = useWorkspace();

  const problems = $derived.by(() => {
    const number = lineNumbers(editor.world.document)[line.id];
    return editor.world.problems.filter((problem) => problem.line === number);
  });
</script>

{#each problems as { message, fix }, index (index)}
  <span class="caution trouble">
    {message}
    {#if fix && open}
      <button
        class="link"
        onclick={() => {
          editor.apply({ name: 'Fix problem', revisions: fix.revisions });
          view.focus('rule');
        }}
      >
        {fix.label}
      </button>
    {/if}
  </span>
{/each}
