<!-- The whole world in small, with the part in view framed. Pressing it moves the view. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { cardsIn, encloses } from '../../engine/editor';
  import { CORNER } from '../editor/camera.svelte';
  import { useWorkspace } from '../editor/workspace';
  import { preventFling } from '../ui/fingers';
  import { cleared } from './canvas';
  import type { Overview } from './overview.svelte';

  const SIZE = { width: CORNER.width - 24, height: CORNER.height - 24, padding: 9 };
  /** A big world's plan waits for a pause in the editing. */
  const DEBOUNCE = { rooms: 500, ms: 400 };

  const { overview }: { overview: Overview } = $props();
  const { editor, camera, view } = useWorkspace();

  /** How the plan was last drawn: a map point p is at p * zoom + (x, y). */
  let fit = $state.raw<{ x: number; y: number; zoom: number }>();

  function contextFor(canvas: HTMLCanvasElement, { x, y, zoom }: NonNullable<typeof fit>) {
    const context = cleared(canvas, SIZE.width, SIZE.height);
    context.transform(zoom, 0, 0, zoom, x, y);
    return context;
  }

  function drawPlan(canvas: HTMLCanvasElement) {
    const draw = () => {
      const { extent } = overview;
      const { left, top, right, bottom } = extent;
      const room = { x: SIZE.width - 2 * SIZE.padding, y: SIZE.height - 2 * SIZE.padding };
      const zoom = Math.min(0.13, room.x / (right - left), room.y / (bottom - top));
      const next = {
        zoom,
        x: (SIZE.width - (left + right) * zoom) / 2,
        y: (SIZE.height - (top + bottom) * zoom) / 2,
      };
      overview.paintPlan(
        contextFor(canvas, next),
        extent,
        zoom,
        cardsIn(editor.structure, editor.centres, extent),
      );
      fit = next;
    };
    const { version } = overview;
    if (editor.structure.rooms.length <= DEBOUNCE.rooms) return draw();
    const timer = setTimeout(
      () => version === overview.version && draw(),
      untrack(() => fit) ? DEBOUNCE.ms : 50,
    );
    return () => clearTimeout(timer);
  }

  function drawMarks(canvas: HTMLCanvasElement): void {
    if (fit && !view.awaitsPaint) overview.paintMarks(contextFor(canvas, fit), fit.zoom);
  }

  const whole = $derived(encloses(camera.view, overview.extent));
  /** With the whole world in view it has nothing to add, so it gives way to any room that it would hide. */
  const inTheWay = $derived.by(() => {
    if (!whole) return false;
    const { x, y } = camera.toMap({ x: camera.width - CORNER.width, y: camera.height - CORNER.height });
    return cardsIn(editor.world, editor.centres, { ...camera.view, left: x, top: y }).length > 0;
  });

  function steer(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!fit || event.buttons !== 1 || !event.isPrimary) return;
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    else if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    camera.centreOn({ x: (event.offsetX - fit.x) / fit.zoom, y: (event.offsetY - fit.y) / fit.zoom });
  }
</script>

<div
  class="floating minimap"
  aria-hidden="true"
  hidden={inTheWay}
  style:width="{SIZE.width}px"
  style:height="{SIZE.height}px"
  onpointerdown={steer}
  onpointermove={steer}
  {@attach (minimap) => on(minimap, 'touchmove', preventFling)}
>
  <canvas {@attach drawPlan}></canvas>
  <canvas {@attach drawMarks}></canvas>
  {#if fit && !whole}
    <span
      style:translate="{camera.view.left * fit.zoom + fit.x}px {camera.view.top * fit.zoom + fit.y}px"
      style:width="{(camera.width / camera.zoom) * fit.zoom}px"
      style:height="{(camera.height / camera.zoom) * fit.zoom}px"
    ></span>
  {/if}
</div>

<style>
  .minimap {
    position: absolute;
    right: 14px;
    bottom: 14px;
    z-index: 2;
    will-change: transform;
    box-sizing: content-box;
    overflow: hidden;
    cursor: pointer;
  }
  .minimap > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  span {
    min-width: 6px;
    min-height: 6px;
    border: 1.5px solid var(--accent);
    border-radius: 2px;
  }
  @container (width < 480px) or (height < 300px) {
    .minimap {
      display: none;
    }
  }
</style>
