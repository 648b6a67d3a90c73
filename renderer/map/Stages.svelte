<!-- The switch that tints the map by the order in which it opens up, and the legend of those tints. -->
<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import { runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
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
</script>

<div class="floating">
  {#if workspace.view.stages}
    <div class="legend" role="note" aria-label="Legend">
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
        {#if workspace.chart.hasUnstaged}<p>No play gets to a room without a number.</p>{/if}
      {/if}
    </div>
  {/if}
  <button
    aria-pressed={workspace.view.stages}
    title="Tint the rooms by the order in which they open up ({keysOf('stages')})"
    onmousedown={(event) => event.preventDefault()}
    onclick={() => runCommand(workspace, 'stages')}
  >
    <Layers size={14} /> Stages
  </button>
</div>

<style>
  .floating {
    position: absolute;
    top: 5px;
    right: 14px;
    z-index: 2;
    display: flex;
    align-items: start;
    max-width: calc(100% - 28px);
    pointer-events: none;
    will-change: transform;
  }
  .legend {
    padding: 4px 10px;
    color: var(--muted);
    font-size: 12px;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 4px;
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
  button {
    display: flex;
    gap: 5px;
    align-items: center;
    height: 26px;
    padding: 0 9px;
    border-radius: 8px;
    pointer-events: auto;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--accent-wash);
    color: var(--accent);
  }
</style>
