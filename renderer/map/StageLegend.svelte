<!-- What the numbers and tints of the stages mean. -->
<script lang="ts">
  import { stageTint } from './draw/theme';
  import type { MapState } from './map-state.svelte';

  /** With more stages than this, the legend has the first few and the last. */
  const MOST = 7;

  const { map }: { map: MapState } = $props();
  const { stages, theme, workspace } = $derived(map);
  const count = $derived(stages?.count ?? 0);
  const listed = $derived(
    Array.from({ length: Math.min(count, MOST) }, (_, index) => (index === MOST - 1 ? count - 1 : index)),
  );
  const hasUnstaged = $derived((stages?.byRoom.size ?? 0) < workspace.editor.structure.rooms.length);
</script>

<div class="floating" role="note" aria-label="Stages">
  {#if !stages}
    Working out the stages…
  {:else if count === 0}
    The stages could not be worked out.
  {:else}
    <p>
      {count > 1 ? 'Rooms open up in this order:' : 'Open from the start:'}
      {#each listed as stage, index (stage)}
        {const { fill, edge } = $derived(stageTint(theme, stage, count))}
        {#if stage > index}…{/if}
        <b style:background={fill} style:border-color={edge}>{stage + 1}</b>
      {/each}
    </p>
    {#if hasUnstaged}<p>No number: no play gets there.</p>{/if}
  {/if}
</div>

<style>
  div {
    position: absolute;
    top: 10px;
    left: 14px;
    z-index: 2;
    max-width: calc(100% - 28px);
    padding: 4px 10px;
    color: var(--muted);
    font-size: 12px;
    pointer-events: none;
    will-change: transform;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }
  b {
    min-width: 20px;
    padding: 0 4px;
    border: 1px solid;
    border-radius: 5px;
    color: var(--ink);
    font-size: 11px;
    text-align: center;
  }
</style>
