<script lang="ts">
  import {
    asSentence,
    clauseRecordsById,
    findLink,
    noPlayEnters,
    roomOfLine,
    toggleWayBack,
    trapText,
    type Fix,
    type Problem,
    type ProofQuestion,
  } from '../../engine/editor';
  import { runCommand } from '../editor/commands';
  import { tally } from '../editor/problem-count';
  import { openCard, showCard } from '../editor/rules';
  import { goTo, useWorkspace } from '../editor/workspace';
  import FoldHeading from '../ui/FoldHeading.svelte';

  /** Fixing these brings up the rest. */
  const MOST = 40;

  const workspace = useWorkspace();
  const { editor, view, playtest, proof } = workspace;

  const open = $derived(!view.folds.has('list problems'));
  const trapLink = $derived(findLink(editor.structure, proof.trapExit));
  const unreachable = $derived(proof.unreachableNames);
  const furthest = $derived(proof.analysis?.furthest?.commands ?? []);
  const count = $derived(Object.values(tally(workspace)).reduce((sum, each) => sum + each));
  /** A fix holds its line's whole text, so the proof's are offered only while that line is as the proof saw it. */
  const proved = $derived(
    proof.problems.map((problem) => {
      const [then, now] = [proof.world, editor.world].map((world) => world?.document.lines[problem.line - 1]);
      return problem.fix && then !== now ? { ...problem, fix: undefined } : problem;
    }),
  );
  const problems = $derived(proved.slice(0, MOST / 2).concat(editor.world.problems, proved.slice(MOST / 2)));
  const shown = $derived.by(() => {
    const first: Problem[] = [];
    for (const level of ['error', 'warning', 'note'])
      for (const problem of problems)
        if (first.length < MOST && problem.severity === level) first.push(problem);
    return first;
  });

  /** A fault in the game is shown on the map, one in a rule on its card, and a fault in the file in its text. */
  function visit(problem: Problem): void {
    const inGame = proved.includes(problem);
    const line = (inGame ? proof.world : editor.world)?.document.lines[problem.line - 1];
    const room = roomOfLine(editor.world, line);
    const rule = line && clauseRecordsById(editor.world).get(line.id);
    if (rule) showCard(workspace, rule.id);
    else if (room) goTo(workspace, { rooms: [room.id] });
    if (!(inGame || rule) || view.mode === 'text') view.sendToText({ line: problem.line });
  }

  /** The fixes that do what each of those shown does, so that it can be done to all the lines that need it. */
  const alike = $derived.by(() => {
    const sorts = new Map<string, Map<string, Set<Fix>>>();
    for (const { code, fix } of shown)
      if (fix) sorts.set(code, (sorts.get(code) ?? new Map<string, Set<Fix>>()).set(fix.label, new Set()));
    for (const { code, fix } of problems) if (fix) sorts.get(code)?.get(fix.label)?.add(fix);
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

<!-- What was found before the last edit stays in place meanwhile, since it is likely to be found again. -->
{#snippet again(question: ProofQuestion)}
  {#if proof.isPending(question)}<span class="again">(checking again)</span>{/if}
{/snippet}

{#if count > 0}
  <FoldHeading title="Problems" {count} {open} ontoggle={() => view.folds.toggle('list problems')} />
{/if}
{#if count > 0 && open}
  <ul aria-label="Problems">
    {#if proof.trap && proof.analysis}
      {const rule = $derived(proof.trap.rule)}
      <li class="warning">
        <button title="Replay it in the console" onclick={() => runCommand(workspace, 'play-trap')}>
          <b>Trap {@render again('trap')}</b>
          {trapText(proof.trap, proof.analysis)}
        </button>
        <div class="wrapping">
          <button class="link" onclick={() => runCommand(workspace, 'play-trap')}>Replay it</button>
          {#if rule !== undefined}
            <button class="link" onclick={() => openCard(workspace, rule)}>Show the rule</button>
          {/if}
          {#if trapLink && !trapLink.back}
            <button class="link" onclick={addWayBack}> Add the way back </button>
          {/if}
        </div>
      </li>
    {/if}
    {#each shown as problem, index (index)}
      {const { severity, code, line, message, fix } = $derived(problem)}
      {const fixes = $derived(alike.get(code)?.get(fix?.label ?? '') ?? new Set<Fix>())}
      <li class={severity}>
        <button onclick={() => visit(problem)}><b>{severity}, line {line}</b> {message}</button>
        {#if code === 'unwinnable' && furthest.length > 0}
          <button class="link" onclick={() => playtest.begin(furthest)}>Replay the furthest play</button>
        {/if}
        {#if fix}
          <div class="wrapping">
            <button class="link" onclick={() => mend([fix])}>{fix.label}</button>
            {#if fixes.size > 1}<button class="link" onclick={() => mend([...fixes])}>
                Fix all {fixes.size.toLocaleString('en')}
              </button>{/if}
          </div>
        {/if}
      </li>
    {/each}
    {#if unreachable.length > 0 && proof.analysis}
      <li class="warning">
        <button onclick={() => runCommand(workspace, 'select-unreachable')}>
          <b>Unreachable {@render again('unreachable')}</b>
          {asSentence(noPlayEnters(proof.analysis, unreachable))}
        </button>
      </li>
    {/if}
    {#if problems.length > MOST}<li class="note">
        And {(problems.length - MOST).toLocaleString('en')} more.
      </li>{/if}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
    min-height: 48px;
    overflow: hidden auto;
  }
  li {
    padding: 6px 8px;
    border-radius: 7px;
    background: var(--hover);
    font-size: 12.5px;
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
  /* Most answers come within a frame or two, and are not worth a flicker. */
  .again {
    font-weight: 400;
    animation: unseen 0.6s;
  }
  @keyframes unseen {
    from,
    to {
      font-size: 0;
    }
  }
</style>
