// The map from far off, as plain boxes and lines. It stands in for Cytoscape, and draws the minimap.
// Thousands of rooms can be in view, so it paints straight on the canvas, with no display list.
import {
  CARD,
  cardAround,
  cardsIn,
  centreIn,
  crosses,
  extrasOf,
  forEachJoinedPair,
  goLinksOf,
  grown,
  textAt,
  type Box,
  type Card,
  type Point,
  type RoomId,
} from '../../engine/editor';
import { extentOf } from '../editor/workspace';
import { paintShapes, type Context2D } from './canvas';
import { drawName, drawStage } from './draw/cards';
import { cardTint } from './draw/screen';
import type { MapState } from './map-state.svelte';

/** With more rooms than this in view, a cached picture is quicker than drawing them. */
const MANY = 1200;
/** The most pixels along a side of that picture. */
const LARGEST_PICTURE = 4096;
/** More `go` lines than this would paint over the whole plan, so it then has none. */
const MOST_GO_LINES = 200;
/** Names are written down to this zoom. */
const LEGIBLE = 0.3;
/** The stages' numbers are written down to this one. */
const NUMBERED = 0.14;

export class Overview {
  readonly #map: MapState;

  constructor(map: MapState) {
    this.#map = map;
  }

  readonly extent = $derived.by(() => grown(extentOf(this.#map.workspace.editor), 20));

  /** Holds the picture once one is needed. Made anew, and cheaply, when anything that the plan shows changes. */
  readonly #cache = $derived.by(() => {
    const { theme, stages, workspace } = this.#map;
    const { structure: world, centres } = workspace.editor;
    const picture = undefined as { scale: number; canvas: OffscreenCanvas } | undefined;
    const { unreachable } = workspace.proof;
    return { world, centres, theme, stages, picture, unreachable, extent: this.extent };
  });

  /** Another object whenever the plan would come out differently. */
  get version(): object {
    return this.#cache;
  }

  /** Draws what is in a box, with a context that measures in map pixels at this zoom. */
  paint(context: Context2D, box: Box, zoom: number): void {
    const { structure: world, centres } = this.#map.workspace.editor;
    const cards = cardsIn(world, centres, box);
    if (cards.length <= MANY || !this.#paintPicture(context, zoom)) this.paintPlan(context, box, zoom, cards);
    this.paintMarks(context, zoom);
    const { theme, stages } = this.#map;
    if (stages && zoom >= NUMBERED)
      paintShapes(
        context,
        theme,
        cards.flatMap((card) => drawStage(this.#map, card, zoom)),
      );
    if (zoom < LEGIBLE) return;
    paintShapes(
      context,
      theme,
      cards.flatMap((card) => drawName(this.#map, card)),
    );
  }

  /** Draws the lines that cross a box, and these cards. */
  paintPlan(context: Context2D, box: Box, zoom: number, cards: readonly Card[]): void {
    const { world, centres, theme, unreachable } = this.#cache;
    context.strokeStyle = theme.line;
    // A line of at most one pixel takes the canvas's quick way.
    context.lineWidth = Math.min(1, 0.3 + 5 * zoom) / zoom / devicePixelRatio;
    const join = (from: Point, to: Point) => {
      if (!crosses(from, to, box)) return;
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    };
    context.beginPath();
    forEachJoinedPair(world, centres, join);
    context.stroke();
    context.strokeStyle = theme.clause;
    context.beginPath();
    const goLinks = goLinksOf(world);
    for (const { from, to } of goLinks.length <= MOST_GO_LINES ? goLinks : [])
      if (from !== undefined) join(centreIn(world, centres, from), centreIn(world, centres, to));
    context.stroke();

    for (const { room, centre } of cards) {
      const tint = cardTint(this.#map, room);
      const card = cardAround(centre);
      fill(context, card, unreachable.has(room.id) ? theme.warn : (tint?.edge ?? theme['card-edge']));
      if (zoom > 0.14) fill(context, grown(card, -1 / zoom), tint?.fill ?? theme.card);
    }
  }

  /** Points out the selection, the start, the goals and the player, each at a size that can be seen. */
  paintMarks(context: Context2D, zoom: number): void {
    const { theme, preview, highlightedRooms, workspace } = this.#map;
    const { structure: world, centres, roomIds } = workspace.editor;
    const by = preview?.shift ?? { x: 0, y: 0 };
    const mark = (ids: Iterable<RoomId>, colour: string, shift = { x: 0, y: 0 }) => {
      for (const id of ids) {
        if (!world.indexById.has(id)) continue;
        const { x, y } = centreIn(world, centres, id);
        fill(
          context,
          grown(cardAround({ x: x + shift.x, y: y + shift.y }), Math.max(0, 2 / zoom - CARD.height / 2)),
          colour,
        );
      }
    };
    context.globalAlpha = 0.55;
    context.beginPath();
    for (const [from, to] of this.#route) {
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    }
    context.strokeStyle = theme.good;
    context.lineWidth = 2 / zoom;
    context.stroke();
    context.globalAlpha = 0.2;
    mark(workspace.playtest.visited, theme.player);
    context.globalAlpha = zoom < LEGIBLE ? 1 : 0.3;
    mark(this.#goals, theme.good);
    mark(highlightedRooms, theme.key);
    mark([workspace.playtest.here ?? -1], theme.player);
    mark(preview?.targets ?? [], theme.accent);
    mark(roomIds, theme.accent, by);
    context.globalAlpha = 1;
    if (zoom < 0.14 || !world.rooms[0]) return;
    const { x, y } = centreIn(world, centres, world.rooms[0].id);
    const at = { x: x - CARD.width / 2, y: y - CARD.height / 2 - 7 / zoom };
    paintShapes(context, theme, [
      textAt('START', at, { size: 9 / zoom, weight: 700, fill: theme.ink, align: 'start' }),
    ]);
  }

  readonly #route = $derived.by(() => {
    const { editor, proof, view } = this.#map.workspace;
    const centre = (id: RoomId) => centreIn(editor.structure, editor.centres, id);
    const rooms = view.route ? editor.structure.rooms : [];
    return rooms.flatMap(({ id, exits }) =>
      exits.filter((exit) => proof.route.has(exit.id)).map(({ to }) => [centre(id), centre(to)] as const),
    );
  });

  readonly #goals = $derived.by(() => {
    const world = this.#map.workspace.editor.structure;
    return world.rooms
      .filter(({ id, goal }) => goal ?? extrasOf(world, id).win.length > 0)
      .map(({ id }) => id);
  });

  /** Draws the whole world from its cached picture. False if that would be too large at this zoom. */
  #paintPicture(context: Context2D, zoom: number): boolean {
    const { extent } = this;
    const [width, height] = [extent.right - extent.left, extent.bottom - extent.top];
    // One picture serves a doubling of the zoom.
    const scale = 2 ** Math.ceil(Math.log2(zoom * devicePixelRatio));
    if (Math.max(width, height) * scale > LARGEST_PICTURE) return false;
    const cache = this.#cache;
    if (cache.picture?.scale !== scale) {
      const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
      const own = canvas.getContext('2d') as Context2D;
      own.transform(scale, 0, 0, scale, -extent.left * scale, -extent.top * scale);
      const { structure: world, centres } = this.#map.workspace.editor;
      this.paintPlan(own, extent, scale / devicePixelRatio, cardsIn(world, centres, extent));
      cache.picture = { scale, canvas };
    }
    const { canvas } = cache.picture;
    context.drawImage(canvas, extent.left, extent.top, canvas.width / scale, canvas.height / scale);
    return true;
  }
}

function fill(context: Context2D, { left, top, right, bottom }: Box, colour: string): void {
  context.fillStyle = colour;
  context.fillRect(left, top, right - left, bottom - top);
}
