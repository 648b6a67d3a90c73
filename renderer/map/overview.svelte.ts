// The map from far off, as plain boxes and lines. It stands in for Cytoscape, and draws the minimap.
import {
  CARD,
  cardAround,
  cardsIn,
  centreIn,
  crosses,
  forEachJoinedPair,
  grown,
  type Box,
  type Card,
  type RoomId,
} from '../../engine/editor';
import { extentOf } from '../editor/workspace';
import { faceOf } from './face';
import type { MapState } from './map-state.svelte';
import { font, write, type Pen } from './pen';

/** With more rooms than this in view, a cached picture is quicker than drawing them. */
const MANY = 1200;
/** The most pixels along a side of that picture. */
const LARGEST_PICTURE = 4096;
/** Names are written down to this zoom. */
const LEGIBLE = 0.3;

export class Overview {
  readonly #map: MapState;

  constructor(map: MapState) {
    this.#map = map;
  }

  readonly extent = $derived.by(() => grown(extentOf(this.#map.workspace.editor), 20));

  /** Holds the picture once one is needed. Made anew, and cheaply, when anything that the plan shows changes. */
  readonly #cache = $derived.by(() => {
    const { palette, workspace } = this.#map;
    const { structure: world, centres } = workspace.editor;
    const picture = undefined as { scale: number; canvas: OffscreenCanvas } | undefined;
    return { world, centres, palette, picture, unreachable: workspace.proof.unreachable };
  });

  /** Another object whenever the plan would come out differently. */
  get version(): object {
    return this.#cache;
  }

  /** Draws what is in a box, with a pen that measures in map pixels at this zoom. */
  paint(pen: Pen, box: Box, zoom: number): void {
    const { structure: world, centres } = this.#map.workspace.editor;
    const cards = cardsIn(world, centres, box);
    if (cards.length <= MANY || !this.#paintPicture(pen, zoom)) this.paintPlan(pen, box, zoom, cards);
    this.paintMarks(pen, zoom);
    if (zoom < LEGIBLE) return;
    const { palette } = this.#map;
    for (const { room, centre } of cards) {
      const { nameFont, nameLines } = faceOf(room, palette);
      for (const { text, y } of nameLines)
        write(pen, text, { x: centre.x, y: centre.y + y }, nameFont, palette.ink);
    }
  }

  /** Draws the lines that cross a box, and these cards. */
  paintPlan(pen: Pen, box: Box, zoom: number, cards: readonly Card[]): void {
    const { world, centres, palette, unreachable } = this.#cache;
    pen.strokeStyle = palette.line;
    // A line of at most one pixel takes the canvas's quick way.
    pen.lineWidth = Math.min(1, 0.3 + 5 * zoom) / zoom / devicePixelRatio;
    pen.beginPath();
    forEachJoinedPair(world, centres, (from, to) => {
      if (!crosses(from, to, box)) return;
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    });
    pen.stroke();

    for (const { room, centre } of cards) {
      const tint = this.#map.tintOf(room);
      const card = cardAround(centre);
      fill(pen, card, unreachable.has(room.id) ? palette.warn : (tint?.edge ?? palette['card-edge']));
      if (zoom > 0.14) fill(pen, grown(card, -1 / zoom), tint?.fill ?? palette.card);
    }
  }

  /** Points out the selection, the start, the goals and the player, each at a size that can be seen. */
  paintMarks(pen: Pen, zoom: number): void {
    const { palette, preview, highlightedRooms, workspace } = this.#map;
    const { structure: world, centres, roomIds } = workspace.editor;
    const by = preview?.shift ?? { x: 0, y: 0 };
    const mark = (ids: Iterable<RoomId>, colour: string, shift = { x: 0, y: 0 }) => {
      for (const id of ids) {
        if (!world.indexById.has(id)) continue;
        const { x, y } = centreIn(world, centres, id);
        fill(
          pen,
          grown(cardAround({ x: x + shift.x, y: y + shift.y }), Math.max(0, 2 / zoom - CARD.height / 2)),
          colour,
        );
      }
    };
    pen.globalAlpha = 0.55;
    pen.beginPath();
    for (const [from, to] of this.#route) {
      pen.moveTo(from.x, from.y);
      pen.lineTo(to.x, to.y);
    }
    pen.strokeStyle = palette.good;
    pen.lineWidth = 2 / zoom;
    pen.stroke();
    pen.globalAlpha = 0.2;
    mark(workspace.playtest.visited, palette.player);
    pen.globalAlpha = zoom < LEGIBLE ? 1 : 0.3;
    mark(this.#goals, palette.good);
    mark(highlightedRooms, palette.key);
    mark([workspace.playtest.here ?? -1], palette.player);
    mark(preview?.targets ?? [], palette.accent);
    mark(roomIds, palette.accent, by);
    pen.globalAlpha = 1;
    if (zoom < 0.14 || !world.rooms[0]) return;
    const { x, y } = centreIn(world, centres, world.rooms[0].id);
    write(
      pen,
      'START',
      { x: x - CARD.width / 2, y: y - CARD.height / 2 - 7 / zoom },
      font(palette, 9 / zoom, 700),
      palette.ink,
      'left',
    );
  }

  readonly #route = $derived.by(() => {
    const { editor, proof, view } = this.#map.workspace;
    const centre = (id: RoomId) => centreIn(editor.structure, editor.centres, id);
    const rooms = view.route ? editor.structure.rooms : [];
    return rooms.flatMap(({ id, exits }) =>
      exits.filter((exit) => proof.route.has(exit.id)).map(({ to }) => [centre(id), centre(to)] as const),
    );
  });

  readonly #goals = $derived.by(() =>
    this.#map.workspace.editor.structure.rooms.filter(({ goal }) => goal).map(({ id }) => id),
  );

  /** Draws the whole world from its cached picture. False if that would be too large at this zoom. */
  #paintPicture(pen: Pen, zoom: number): boolean {
    const { extent } = this;
    const [width, height] = [extent.right - extent.left, extent.bottom - extent.top];
    // One picture serves a doubling of the zoom.
    const scale = 2 ** Math.ceil(Math.log2(zoom * devicePixelRatio));
    if (Math.max(width, height) * scale > LARGEST_PICTURE) return false;
    const cache = this.#cache;
    if (cache.picture?.scale !== scale) {
      const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
      const own = canvas.getContext('2d') as Pen;
      own.transform(scale, 0, 0, scale, -extent.left * scale, -extent.top * scale);
      const { structure: world, centres } = this.#map.workspace.editor;
      this.paintPlan(own, extent, scale / devicePixelRatio, cardsIn(world, centres, extent));
      cache.picture = { scale, canvas };
    }
    const { canvas } = cache.picture;
    pen.drawImage(canvas, extent.left, extent.top, canvas.width / scale, canvas.height / scale);
    return true;
  }
}

function fill(pen: Pen, { left, top, right, bottom }: Box, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(left, top, right - left, bottom - top);
}
