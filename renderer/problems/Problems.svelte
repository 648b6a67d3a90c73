<script lang="ts">
  import {
    findLink,
    quoted,
    roomOfLine,
    toggleWayBack,
    trapText,
    type Fix,
    type Problem,
  } from '../../engine/editor';
  import { runCommand } from '../editor/commands';
  import { goTo, useWorkspace } from '../editor/workspace';

  /** Fixing these brings up the rest. */
  const MOST = 40;

  const workspace = useWorkspace();
  const { editor, view, proof } = workspace;

  // A blank page is a beginning, not a fault.
  const blank = $derived(editor.world.document.lines.every(({ text }) => text === ''));
  const proved = $derived(proof.analysis?.problems ?? []);
  const problems = $derived(
    blank ? [] : [...proved.slice(0, MOST / 2), ...editor.world.problems, ...proved.slice(MOST / 2)],
  );
  const trapLink = $derived(findLink(editor.structure, proof.trap?.exits.at(-1)));
  const unreachable = $derived(
    typeof proof.analysis?.unreachable === 'object' ? proof.analysis.unreachable : [],
  );
  const count = $derived(problems.length + Number(!!proof.trap) + Math.sign(unreachable.length));
  const shown = $derived(
    (['error', 'warning', 'note'] as const)
      .flatMap((level) => problems.filter(({ severity }) => severity === level))
      .slice(0, MOST),
  );

  /** A fault in the game is shown on the map, and a fault in the file in its text. */
  function visit(problem: Problem): void {
    const inGame = proved.includes(problem);
    const line = (inGame ? proof.world : editor.world)?.document.lines[problem.line - 1];
    const room = roomOfLine(editor.world, line);
    if (room) goTo(workspace, { rooms: [room.id] });
    if (!inGame || view.mode === 'text') view.sendToText({ line: problem.line });
  }

  const sortOf = ({ code, fix }: Problem) => `${code} ${fix?.label ?? ''}`;
  /** The fixes by what they do, so that one can be made to all the lines that need it. */
  const alike = $derived.by(() => {
    const sorts = new Map<string, Set<Fix>>();
    for (const problem of problems) {
      if (problem.fix) sorts.set(sortOf(problem), (sorts.get(sortOf(problem)) ?? new Set()).add(problem.fix));
    }
    return sorts;
  });

  function addWayBack(): void {
    const link = findLink(editor.world, trapLink?.exit.id);
    if (link) editor.apply(toggleWayBack(editor.world, link));
  }

  function mend(fixes: readonly Fix[]): void {
    editor.apply({ name: 'Fix problem', revisions: fixes.flatMap(({ revisions }) => revisions) });
    view.focusMiddle();
  }
</script>

{#if count > 0}
  <div class="heading">
    <h2>Problems</h2>
    <span>{count.toLocaleString('en')}</span>
  </div>
  <ul aria-label="Problems">
    {#if proof.trap}
      <li class="warning">
        <button title="Replay it in the console" onclick={() => runCommand(workspace, 'play-trap')}>
          <b>Trap</b>
          {trapText(proof.trap)}
        </button>
        <div class="wrapping">
          <button class="link" onclick={() => runCommand(workspace, 'play-trap')}>Replay it</button>
          {#if trapLink && !trapLink.back}
            <button class="link" onclick={addWayBack}> Add the way back </button>
          {/if}
        </div>
      </li>
    {/if}
    {#each shown as problem, index (index)}
      {const { severity, line, message, fix } = $derived(problem)}
      {const fixes = $derived(alike.get(sortOf(problem)) ?? new Set<Fix>())}
      <li class={severity}>
        <button onclick={() => visit(problem)}><b>{severity}, line {line}</b> {message}</button>
        {#if fix}
          <div class="wrapping">
            <button class="link" onclick={() => mend([fix])}>{fix.label}</button>
            {#if fixes.size > 1}<button class="link" onclick={() => mend([...fixes])}>
                Fix all {fixes.size}
              </button>{/if}
          </div>
        {/if}
      </li>
    {/each}
    {#if unreachable.length > 0}
      <li class="warning">
        <button onclick={() => runCommand(workspace, 'select-unreachable')}>
          <b>Unreachable</b> No play enters {unreachable
            .slice(0, 3)
            .map(quoted)
            .join(', ')}{unreachable.length > 3 ? ` or ${unreachable.length - 3} more` : ''}.
        </button>
      </li>
    {/if}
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
