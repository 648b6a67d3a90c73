<!-- The puzzle chart: the steps towards each ending, and what each needs. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { leftOutText, meets } from '../../engine/editor';
  import { useWorkspace } from '../editor/workspace';
  import ZoomBar from '../ui/ZoomBar.svelte';
  import { ChartState } from './chart-state.svelte';
  import { boxOf } from './framing';
  import { mountChart } from './graph';
  import Legend from './Legend.svelte';
  import StepList from './StepList.svelte';

  const workspace = useWorkspace();
  const { chart, editor } = workspace;
  const { camera } = chart;
  const shown = new ChartState(workspace);

  const lack = $derived(chart.drawing && 'refusal' in chart.drawing ? chart.drawing : undefined);
  const leftOut = $derived(leftOutText(editor.world));
  let measured = $state(false);

  function showGraph(container: HTMLElement) {
    const graph = untrack(() => mountChart(container, shown));
    const observer = new ResizeObserver(() => {
      graph.resize();
      camera.resize(container.clientWidth, container.clientHeight);
      measured = true;
    });
    observer.observe(container);
    $effect(graph.show);
    $effect(graph.look);
    return () => {
      observer.disconnect();
      graph.destroy();
    };
  }

  $effect(() => {
    const { drawing } = shown;
    if (drawing && measured) untrack(() => shown.frame(drawing));
  });

  // What is selected in another pane is brought into view. A click here moves nothing, so a second lands on the same step.
  let followed = editor.selection;
  $effect(() => {
    if (editor.selection === followed) return;
    followed = editor.selection;
    untrack(() => {
      const box = shown.current && boxOf(shown.current);
      if (box && !meets(camera.view, box)) camera.reveal(box);
    });
  });
</script>

<section aria-label="Puzzle chart" data-pane-stop>
  <div class="paper">
    <div class="graph" aria-hidden="true" {@attach showGraph}></div>
    <StepList {shown} />
    <div class="note" role="status">
      {#if lack}
        <p>{lack.refusal}</p>
        {#if lack.noEnding}<p class="how">
            Give a room a goal, or write a rule that wins or loses the game.
          </p>{/if}
      {:else if !chart.drawing}
        <p class="waiting">Working out the chart…</p>
      {/if}
    </div>
    {#if leftOut !== undefined}
      <p class="floating partial">The chart leaves out {leftOut}.</p>
    {/if}
    {#if shown.drawing}
      <ZoomBar {camera} label="Zoom" buttons={[{ id: 'export-chart-png', text: 'Export…' }]} />
    {/if}
  </div>
  <Legend />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .paper {
    position: relative;
    flex: 1;
    overflow: clip;
    background: var(--paper);
    touch-action: none;
  }
  .graph {
    position: absolute;
    inset: 0;
  }
  /* Cytoscape's canvas for dragged nodes stays empty, and would cost a blend a frame. */
  .graph :global(canvas[data-id$='drag']) {
    display: none;
  }
  .note {
    position: absolute;
    inset: 14% 24px auto;
    display: grid;
    gap: 8px;
    color: var(--muted);
    font-size: 15px;
    text-align: center;
    pointer-events: none;
  }
  .partial {
    position: absolute;
    top: 5px;
    right: 14px;
    z-index: 2;
    max-width: calc(100% - 28px);
    padding: 4px 10px;
    color: var(--warn);
    font-size: 12px;
    pointer-events: none;
  }
  .how {
    font-size: 13px;
  }
  /* Most charts are there before this would be read. */
  .waiting {
    animation: appear 0.5s step-end;
  }
  @keyframes appear {
    from {
      visibility: hidden;
    }
  }
</style>
