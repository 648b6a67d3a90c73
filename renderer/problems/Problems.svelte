<script lang="ts">
  import { ownerOf, roomNamed, type Fix, type Problem } from '../../engine/editor';
  import { goTo, useWorkspace } from '../editor/workspace';

  /** Fixing these brings up the rest. */
  const MOST = 40;

  const workspace = useWorkspace();
  const { editor, view } = workspace;

  // A blank page is a beginning, not a fault.
  const blank = $derived(editor.world.document.lines.every(({ text }) => text === ''));
  const problems = $derived(blank ? [] : editor.world.problems);
  const shown = $derived(
    (['error', 'warning', 'note'] as const)
      .flatMap((level) => problems.filter(({ severity }) => severity === level))
      .slice(0, MOST),
  );

  function visit({ line }: Problem): void {
    const entry = editor.world.document.lines[line - 1]?.entry;
    const room = roomNamed(editor.world, (entry && ownerOf(entry)) ?? '');
    if (room) goTo(workspace, { rooms: [room.id] });
    view.sendToText({ line });
  }

  /** The fixes that do to other lines what this problem's does. */
  const alike = ({ code, fix }: Problem) => [
    ...new Set(
      problems.flatMap((other) =>
        other.code === code && other.fix && other.fix.label === fix?.label ? [other.fix] : [],
      ),
    ),
  ];

  function mend(fixes: readonly Fix[]): void {
    editor.apply({ name: 'Fix problem', revisions: fixes.flatMap(({ revisions }) => revisions) });
    view.focusMiddle();
  }
</script>

{#if problems.length > 0}
  <div class="heading">
    <h2>Problems</h2>
    <span>{problems.length.toLocaleString('en')}</span>
  </div>
  <ul aria-label="Problems">
    {#each shown as problem, index (index)}
      {const { severity, line, message, fix } = $derived(problem)}
      {const fixes = $derived(alike(problem))}
      <li class={severity}>
        <button onclick={() => visit(problem)}><b>{severity}, line {line}</b> {message}</button>
        {#if fix}
          <div class="wrapping">
            <button class="link" onclick={() => mend([fix])}>{fix.label}</button>
            {#if fixes.length > 1}<button class="link" onclick={() => mend(fixes)}>
                Fix all {fixes.length}
              </button>{/if}
          </div>
        {/if}
      </li>
    {/each}
    {#if problems.length > MOST}<li class="note">And {problems.length - MOST} more.</li>{/if}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    overflow: hidden auto;
  }
  li {
    padding: 7px 9px;
    border-radius: 8px;
    background: var(--hover);
    overflow-wrap: anywhere;
  }
  b {
    display: block;
    font-size: 12px;
    font-weight: 600;
  }
  b::first-letter {
    text-transform: uppercase;
  }
  .error {
    background: var(--bad-wash);
  }
  .error b {
    color: var(--bad);
  }
  .warning {
    background: var(--warn-wash);
  }
  .warning b {
    color: var(--warn);
  }
  .wrapping {
    gap: 0 12px;
  }
  .link {
    min-height: 24px;
  }
</style>
