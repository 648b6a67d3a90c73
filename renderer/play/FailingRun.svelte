<!-- A failing run, turn by turn: what the game prints, beside what the program printed. -->
<script lang="ts">
  import { NOT_SMALLEST, printable, RELATED_RULES, roomNamed, type Failure } from '../../engine/editor';
  import { goTo, useWorkspace } from '../editor/workspace';

  /** A run that could not be shrunk shows so many of its last turns at first. */
  const PAGE = 30;

  const { failure, program }: { failure: Failure; program: string } = $props();
  const workspace = useWorkspace();
  const { turns, line } = $derived(failure);

  let pages = $state(1);
  const hidden = $derived(Math.max(0, turns.length - pages * PAGE));
  const room = $derived(roomNamed(workspace.editor.world, turns.at(-1)?.room ?? ''));
</script>

{#snippet printed(lines: readonly string[], isLast: boolean)}
  <!-- The next command's row stands for the prompt. -->
  {#each isLast ? lines : lines.slice(0, -1) as text, at (at)}
    {#if isLast && at + 1 === line}<mark dir="auto">{printable(text)}</mark>
    {:else}<div dir="auto">{printable(text)}</div>{/if}
  {/each}
{/snippet}

<p>{printable(failure.summary)}</p>
<p><b>The rule:</b> {failure.rule}</p>
{#if hidden > 0}<p><button class="link" onclick={() => pages++}>Show earlier turns</button></p>{/if}
<table aria-label="The failing run">
  <thead>
    <tr><th scope="col">The game prints</th><th scope="col"><bdi>{printable(program)}</bdi> printed</th></tr>
  </thead>
  <tbody>
    {#each turns.slice(hidden) as { command, expected, got }, index (index + hidden)}
      {const isLast = $derived(index + hidden === turns.length - 1)}
      <tr>
        {#each [expected, got] as lines, side (side)}
          <td>
            {#if command !== null}<div class="typed">
                > <bdi>{command}</bdi>{#if command === ''}<i class="muted">an empty line</i>{/if}
              </div>{/if}
            {@render printed(lines, isLast)}
            {#if lines.length === 0}<i class="muted">nothing</i>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
{#if failure.traceback !== ''}
  <h3>Its error output</h3>
  <pre>{failure.traceback.replace(/[^\n]+/g, printable)}</pre>
{/if}
<h3>
  Its world.txt, cut down from this world
  {#if room}
    <button class="link" onclick={() => goTo(workspace, { rooms: [room.id] })}>
      Show <bdi>{room.name}</bdi> on the map
    </button>
  {/if}
</h3>
<pre>{failure.world}</pre>
{#if failure.related.length > 0}
  <h3>{RELATED_RULES}</h3>
  <ul class="muted">
    {#each failure.related as text (text)}<li>{text}</li>{/each}
  </ul>
{/if}
{#if !failure.smallest}<p class="muted">{NOT_SMALLEST}</p>{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0 8px 4px;
    border-bottom: 1px solid var(--field-edge);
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
    background: color-mix(in srgb, var(--good) 22%, transparent);
    color: inherit;
  }
  td:last-child mark {
    background: color-mix(in srgb, var(--bad) 26%, transparent);
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    justify-content: space-between;
    margin-bottom: -6px;
    font-size: 12px;
    font-weight: 600;
  }
  h3 button {
    font-weight: 400;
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
