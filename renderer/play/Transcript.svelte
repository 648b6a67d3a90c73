<script lang="ts">
  import { tick } from 'svelte';
  import { useWorkspace } from '../editor/workspace';
  import PrintedTurn from './PrintedTurn.svelte';

  /** A long game shows this many turns at first, so that the next command stays quick. */
  const PAGE = 60;

  const { playtest } = useWorkspace();
  let pages = $state(1);
  let log = $state<HTMLElement>();

  const count = $derived(playtest.turns.length);
  const hidden = $derived(Math.max(0, count - pages * PAGE));

  /** The last turn that the author played, which an edit's replay does not change. */
  const latest = $derived(`${count} ${playtest.turns.at(-1)?.input ?? ''}`);
  let atEnd = true;

  $effect(() => {
    if (log && latest) toEnd(log);
  });
  $effect(() => {
    if (log && playtest.turns.length > 0 && atEnd) toEnd(log);
  });

  function toEnd(element: HTMLElement): void {
    element.scrollTop = element.scrollHeight;
    atEnd = true;
  }

  const sizeOf = ({ offsetWidth, offsetHeight }: HTMLElement) => `${offsetWidth} ${offsetHeight}`;
  let settledSize = '';

  /** A change of size scrolls too, and is told of later. That is not the author leaving the end. */
  function onscroll({ currentTarget: element }: { currentTarget: HTMLElement }): void {
    if (sizeOf(element) === settledSize)
      atEnd = element.scrollTop + element.clientHeight > element.scrollHeight - 4;
  }

  function stayAtEnd(element: HTMLElement) {
    const observer = new ResizeObserver(() => {
      settledSize = sizeOf(element);
      if (atEnd) toEnd(element);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  async function showChange(turn: number): Promise<void> {
    pages = Math.max(pages, Math.ceil((count - turn) / PAGE));
    await tick();
    log?.querySelector('.changed')?.scrollIntoView({ block: 'nearest' });
  }
</script>

{#if playtest.changed !== undefined}
  {const turn = $derived(playtest.changed)}
  <p class="aside">
    <span class="news clipped">An edit changed {turn === 0 ? 'the opening' : `turn ${turn}`}</span>
    <button class="link" onclick={() => showChange(turn)}>Show</button>
  </p>
{/if}
{#if hidden > 0}
  <p class="aside"><button class="link" onclick={() => pages++}>Show earlier turns</button></p>
{/if}
{#if count === 0}<p class="muted">The game starts here as soon as there is a room.</p>{/if}
<!-- It scrolls, so the keys must be able to reach it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div role="log" aria-label="Transcript" tabindex="0" bind:this={log} {onscroll} {@attach stayAtEnd}>
  {#each playtest.turns.slice(hidden) as turn, index (index + hidden)}
    <PrintedTurn {turn} index={index + hidden} />
  {/each}
</div>

<style>
  [role='log'] {
    flex: 1;
    min-height: 0;
    margin: 0 -14px 0 -8px;
    padding: 0 14px 0 8px;
    overflow: hidden auto;
    font: 12.5px/1.5 var(--mono);
    overflow-wrap: anywhere;
    user-select: text;
    container-type: inline-size;
  }
  .news {
    color: var(--warn);
  }
</style>
