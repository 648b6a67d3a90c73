<!-- The card of the room under the pointer, at actual size, while the map's own cards are too small to read. -->
<script lang="ts">
  import { CARD, cardMark, centreIn, findRoom, type RoomStructure } from '../../engine/editor';
  import { cleared, paintShapes } from './canvas';
  import { drawBlankCard, drawFace } from './draw/cards';
  import type { MapState } from './map-state.svelte';

  /** Badges stand out from a card. */
  const SIZE = { width: CARD.width + 4, height: CARD.height + 20 };

  const { map }: { map: MapState } = $props();
  const { camera, view } = $derived(map.workspace);

  const room = $derived.by(() => {
    const { hover, showsCards, moving, world } = map;
    if (showsCards || moving || view.naming || view.menu || hover?.kind !== 'room') return undefined;
    return findRoom(world, hover.room.id);
  });

  /** Above the room, or below it where the map ends too soon. */
  function placeFor({ id }: RoomStructure) {
    const { x, y } = camera.toScreen(centreIn(map.world, map.centres, id));
    const own = map.names.plates?.byRoom.get(id)?.box;
    const reach = (CARD.height * camera.zoom) / 2;
    const [top, bottom] = own ? [own.top + camera.y, own.bottom + camera.y] : [y - reach, y + reach];
    return {
      left: Math.round(Math.max(2, Math.min(x - SIZE.width / 2, camera.width - SIZE.width - 2))),
      top: Math.round(top - SIZE.height - 4 > 0 ? top - SIZE.height - 4 : bottom + 4),
    };
  }

  function draw(canvas: HTMLCanvasElement, shown: RoomStructure): void {
    const card = { room: shown, centre: { x: SIZE.width / 2, y: SIZE.height / 2 } };
    paintShapes(cleared(canvas, SIZE.width, SIZE.height), map.theme, [
      drawBlankCard(map, card, 1),
      ...drawFace(map, cardMark(map.world, card), 1),
    ]);
  }
</script>

{#if room}
  {const { left, top } = $derived(placeFor(room))}
  <div
    role="tooltip"
    aria-label={room.name}
    style:translate="{left}px {top}px"
    style:width="{SIZE.width}px"
    style:height="{SIZE.height}px"
  >
    <canvas {@attach (canvas) => draw(canvas, room)}></canvas>
  </div>
{/if}

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 3;
    pointer-events: none;
    will-change: transform;
  }
  div::before {
    content: '';
    position: absolute;
    inset: 10px 2px;
    border-radius: 10px;
    box-shadow: 0 3px 14px rgb(0 0 0 / 0.3);
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
</style>
