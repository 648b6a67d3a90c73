<!-- A failing run, turn by turn: what the game prints, beside what the program printed. The map follows it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { onMount, tick } from 'svelte';
  import {
    counted,
    NOT_SMALLEST,
    printable,
    RELATED_RULES,
    runToReplay,
    typedLines,
    type Failure,
  } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';

  /** What a program is given of the world at each milestone. */
  const GIVEN = [
    'rooms alone',
    'rooms and exits alone',
    'rooms, exits and items alone',
    'rooms, exits, items and locks',
    'classic lines',
  ];
  const STEPS = [
    { by: -1, label: 'Earlier turn', Icon: ChevronUp },
    { by: 1, label: 'Later turn', Icon: ChevronDown },
  ];
  /** A long run shows so many of its last turns at first. */
  const PAGE = 30;

  const { failure, milestone }: { failure: Failure; milestone: number } = $props();
  const { programCheck: check } = useWorkspace();
  const run = $derived(runToReplay(failure));
  const { turns, line } = $derived(run);

  let pages = $state(1);
  let table = $state<HTMLElement>();
  const hidden = $derived(Math.max(0, Math.min(check.turn, turns.length - pages * PAGE)));

  // A long run opens at its wrong line.
  onMount(() =>
    (table?.querySelector('mark') ?? table?.querySelector('[aria-current]'))?.scrollIntoView({
      block: 'nearest',
    }),
  );

  function showEarlier(): void {
    // The button may be about to go.
    table?.parentElement?.focus();
    pages++;
  }

  async function stepTo(turn: number): Promise<void> {
    if (!turns[turn]) return;
    check.turn = turn;
    await tick();
    table?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#snippet printed(lines: readonly string[], isLast: boolean)}
  <!-- The next command's row stands for the prompt. -->
  {#each isLast ? lines : lines.slice(0, -1) as text, at (at)}
    {#if isLast && at + 1 === line}<mark dir="auto">{printable(text)}</mark>
    {:else}<div dir="auto">{printable(text)}</div>{/if}
  {/each}
{/snippet}

<div class="verdict">
  <p>{printable(run.summary)}</p>
  <p><b>The rule:</b> {run.rule}</p>
</div>
<div class="steps">
  <span class="muted">
    Played with {run === failure ? 'the small world below' : `this world's ${GIVEN[milestone - 1]}`}.
  </span>
  {#if turns.length > 1}
    <output aria-label="On the map">
      {check.turn === 0 ? 'The opening' : `Turn ${check.turn} of ${turns.length - 1}`}
    </output>
    {#each STEPS as { by, label, Icon } (by)}
      <button
        class="icon-button"
        aria-label={label}
        title="{label}, on the map"
        aria-disabled={!turns[check.turn + by]}
        data-repeats
        onclick={() => stepTo(check.turn + by)}
      >
        <Icon size={14} />
      </button>
    {/each}
  {/if}
</div>
<!-- It scrolls, so the keys must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="run" role="group" aria-label="Replay" tabindex="0">
  {#if hidden > 0}<p><button class="link" onclick={showEarlier}>Show earlier turns</button></p>{/if}
  <table aria-label="The failing run" bind:this={table}>
    <thead>
      <tr>
        <th scope="col">The game prints</th><th scope="col">
          <bdi>{check.program}</bdi> printed
        </th>
      </tr>
    </thead>
    <tbody>
      {#each turns.slice(hidden) as { command, expected, got }, index (index + hidden)}
        {const turn = $derived(index + hidden)}
        <tr aria-current={turn === check.turn ? 'step' : undefined} onclick={() => (check.turn = turn)}>
          {#each [expected, got] as lines, side (side)}
            <td>
              {#if command !== null}<div class="typed">
                  > <bdi>{command}</bdi>{#if command === ''}<i class="muted">an empty line</i>{/if}
                </div>{/if}
              {@render printed(lines, turn === turns.length - 1)}
              {#if lines.length === 0}<i class="muted">nothing</i>{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if run.traceback !== ''}
    <h3>Its error output</h3>
    <pre>{run.traceback.replace(/[^\n]+/g, printable)}</pre>
  {/if}
  {#if run.related.length > 0}
    <h3>{RELATED_RULES}</h3>
    <ul class="muted">
      {#each run.related as text (text)}<li>{text}</li>{/each}
    </ul>
  {/if}
  <h3>
    It also fails with this small world.txt, {failure.commands.length === 0
      ? 'at the opening'
      : `after ${counted(failure.commands.length, 'command')}`}
  </h3>
  <pre>{failure.world}</pre>
  {#if failure.commands.length > 0}<pre>{typedLines(failure).join('\n')}</pre>{/if}
  {#if !failure.smallest}<p class="muted">{NOT_SMALLEST}</p>{/if}
</div>

<style>
  .verdict {
    display: grid;
    flex: none;
    gap: 6px;
  }
  .run {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 10px;
    outline-offset: -2px;
  }
  /* In a high console the rule stays in view. In a low one, all of it scrolls together. */
  :global(.high) .run {
    flex: 1;
    min-height: 120px;
    margin-right: -14px;
    padding-right: 14px;
    overflow: hidden auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--panel);
    padding: 0 8px 4px;
    box-shadow: inset 0 -1px var(--field-edge);
    font-size: 12px;
    font-weight: 600;
    text-align: start;
  }
  td {
    padding: 4px 0 0;
    vertical-align: top;
  }
  :is(th, td):first-child {
    border-right: 1px solid var(--field-edge);
  }
  td,
  pre {
    font: 12.5px/1.5 var(--mono);
  }
  td > * {
    display: block;
    min-height: 1lh;
    padding: 0 8px;
    white-space: pre-wrap;
  }
  .typed {
    color: var(--accent);
  }
  mark {
    scroll-margin: 30px 0;
    background: color-mix(in srgb, var(--good) 22%, transparent);
    color: inherit;
  }
  td:last-child mark {
    background: color-mix(in srgb, var(--bad) 26%, transparent);
  }
  h3 {
    margin-bottom: -6px;
    font-size: 12px;
    font-weight: 600;
  }
  .steps {
    display: flex;
    gap: 2px;
    align-items: center;
    margin-bottom: -6px;
    font-size: 12px;
  }
  .steps span {
    flex: 1;
  }
  .steps [aria-disabled='true'] {
    opacity: 0.4;
  }
  tr {
    scroll-margin-top: 30px;
  }
  [aria-current='step'] td:first-child {
    box-shadow: inset 2px 0 var(--accent);
  }
  pre {
    margin: 0;
    padding: 6px 8px;
    border-radius: 7px;
    background: var(--chip);
    white-space: pre-wrap;
  }
  ul {
    font-size: 12px;
  }
</style>
