<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { afterMap } from '../editor/after-map.svelte';
  import { runCommand } from '../editor/commands';
  import { keysOf } from '../editor/keys';
  import { revealSelection, useWorkspace } from '../editor/workspace';
  import ZoomBar from '../ui/ZoomBar.svelte';
  import { mountGraph } from './graph';
  import HoverCard from './HoverCard.svelte';
  import LabelBox from './LabelBox.svelte';
  import { MapState } from './map-state.svelte';
  import Minimap from './Minimap.svelte';
  import NameBox from './NameBox.svelte';
  import { describeSelection, stageInWords } from './narration';
  import { openingBox } from './opening-view';
  import { Overview } from './overview.svelte';
  import { paintOverlay, paintPaper } from './paint';
  import { listen } from './pointer';
  import Stages from './Stages.svelte';

  const workspace = useWorkspace();
  const { editor, camera, view } = workspace;
  const map = new MapState(workspace);
  const overview = new Overview(map);

  const empty = $derived(editor.world.rooms.length === 0);
  const selected = $derived.by(afterMap(view, () => editor.rooms.length));
  const narration = $derived.by(
    afterMap(view, () => describeSelection(editor) + stageInWords(editor.room, map.stages)),
  );
  const buttons = $derived([
    { id: 'tidy', text: selected === 1 ? 'Tidy this' : selected > 1 ? 'Tidy these' : 'Tidy' },
    { id: 'route', text: 'Route', pressed: view.route },
  ] as const);
  const cursor = $derived(
    map.preview
      ? 'grabbing'
      : {
          dot: 'crosshair',
          item: 'grab',
          scenery: 'grab',
          exit: 'pointer',
          rule: 'pointer',
          room: 'default',
          label: 'default',
          region: 'grab',
          paper: 'default',
        }[map.hover?.kind ?? 'paper'],
  );

  function measure(surface: HTMLElement) {
    let settling = camera.width === 0;
    const observer = new ResizeObserver(() => {
      camera.resize(surface.clientWidth, surface.clientHeight);
      if (settling) camera.fit(openingBox(editor.centres, map.extent, camera.clear));
      // An on-screen keyboard may have taken the part of the map where the name is being typed.
      if (view.naming && view.byFinger) revealSelection(workspace);
    });
    observer.observe(surface);
    // The panes take a moment to find their sizes. After the author's first move, the view is theirs.
    const stops = (['pointerdown', 'keydown', 'wheel'] as const).map((type) =>
      on(window, type, () => (settling = false), { capture: true }),
    );
    const stopListening = editor.onChange(() => (settling = false));
    return () => {
      observer.disconnect();
      for (const stop of [...stops, stopListening]) stop();
    };
  }

  function showGraph(container: HTMLElement) {
    const graph = untrack(() => mountGraph(container, map));
    const size = $derived(camera.width + camera.height * 1e5);
    $effect(() => {
      if (size > 0) graph.resize();
    });
    $effect(graph.look);
    $effect(graph.show);
    return graph.destroy;
  }

  $effect(() => on(document.fonts, 'loadingdone', () => map.remeasure()));
</script>

<!-- The map takes keys as a whole; the outline offers the same rooms one by one. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label="Map" tabindex="0" data-focus="map" data-map-keys data-pane-stop>
  <div
    class="surface"
    data-menu
    style:cursor
    {@attach (surface) => untrack(() => measure(surface))}
    {@attach (surface) => untrack(() => listen(surface, map))}
  >
    <canvas class="layer" {@attach (canvas) => paintPaper(canvas, map, overview)}></canvas>
    <div style:visibility={map.usesCytoscape ? undefined : 'hidden'}>
      <div class="layer" {@attach showGraph}></div>
      <canvas class="layer" {@attach (canvas) => paintOverlay(canvas, map)}></canvas>
    </div>
  </div>

  {#if empty}
    <div class="first-step">
      <p>Double-{view.byFinger ? 'tap' : 'click'} the paper to make the first room.</p>
      <button class="button" onclick={() => runCommand(workspace, 'new-room')}>
        New room <kbd>{keysOf('new-room')}</kbd>
      </button>
    </div>
  {:else}
    <Minimap {overview} />
    <Stages {map} />
    <HoverCard {map} />
  {/if}
  <ZoomBar {camera} label="Zoom and arrange" {buttons} />
  {#if view.naming}
    {#key view.naming}<NameBox naming={view.naming} />{/key}
  {/if}
  {#if view.labelling}
    {#key view.labelling}<LabelBox labelling={view.labelling} />{/key}
  {/if}
  {#if map.preview?.carried}
    {const { name, at, onto } = $derived(map.preview.carried)}
    {#if onto}
      <span
        class="drop-target"
        style:left="{onto.left}px"
        style:top="{onto.top}px"
        style:width="{onto.right - onto.left}px"
        style:height="{onto.bottom - onto.top}px"
      ></span>
    {/if}
    <span class={['chip', 'carried', { onto }]} style:left="{at.x + 8}px" style:top="{at.y + 8}px">
      {name}
    </span>
  {/if}
  <p class="unseen" aria-live="polite">{narration}</p>
</section>

<style>
  section {
    position: relative;
    height: 100%;
    overflow: clip;
    border: 1px solid transparent;
    background: var(--paper);
    outline: 0;
    container-type: size;
    touch-action: none;
  }
  section:focus-visible {
    border-color: var(--accent);
  }
  .surface {
    position: absolute;
    inset: 0;
    /* A layer of one plain colour hides the page beneath, which is slow to composite without a GPU. */
    background: var(--paper);
    will-change: transform;
  }
  .layer {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  /* Cytoscape's canvases for dragging and box selection stay empty, and each would cost a blend a frame. */
  .layer :global(canvas:not([data-id$='node'])) {
    display: none;
  }
  .first-step {
    position: absolute;
    inset: 14% 0 auto;
    display: grid;
    gap: 12px;
    justify-items: center;
    color: var(--muted);
    font-size: 15px;
    pointer-events: none;
  }
  .first-step button {
    font-size: 13px;
    pointer-events: auto;
  }
  .carried {
    position: fixed;
    z-index: 40;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
  .onto {
    background: var(--clause);
    color: var(--on-solid);
    white-space: nowrap;
  }
  .drop-target {
    position: fixed;
    z-index: 39;
    border-radius: 12px;
    box-shadow: 0 0 0 3px var(--clause);
    pointer-events: none;
  }
</style>
