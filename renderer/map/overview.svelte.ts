// The map from far off, as plain boxes and lines. It stands in for Cytoscape, and draws the minimap.
// Thousands of rooms can be in view, so it paints straight on the canvas, with no display list.
import {
  between,
  CARD,
  cardAround,
  cardsIn,
  centreIn,
  crosses,
  distance,
  findLink,
  forEachJoinedPair,
  goLinksOf,
  grown,
  type Box,
  type Card,
  type Point,
  type RoomId,
} from '../../engine/editor';

import { paintAreas } from './areas';
import type { Context2D } from './canvas';

import { cardTint } from './draw/screen';
import type { MapState } from './map-state.svelte';
import { isLong, MOST_LONG_LINES, STUB } from './straight-lines.svelte';

/** With more rooms than this in view, a cached picture is quicker than drawing them. */
const MANY = 1200;
/** The most pixels along a side of that picture. */
const LARGEST_PICTURE = 4096;
/** More `go` lines than this would paint over the whole plan, so it then has none. */
const MOST_GO_LINES = 200;
/** From this zoom a box has an edge, and is large enough to be marked by a wash of colour. */
const EDGED = 0.14;

export class Overview {
  readonly #map: MapState;

  constructor(map: MapState) {
    this.#map = map;
  }

  readonly extent = $derived.by(() => grown(this.#map.extent, 20));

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
  }

  /** Draws the areas and the lines that cross a box, and these cards. */
  paintPlan(context: Context2D, box: Box, zoom: number, cards: readonly Card[]): void {
    const { world, centres, theme, unreachable } = this.#cache;
    paintAreas(context, this.#map.areas, box, zoom);
    context.strokeStyle = theme.line;
    // A line of at most one pixel takes the canvas's quick way.
    context.lineWidth = Math.min(0.99, 0.3 + 5 * zoom) / zoom / devicePixelRatio;
    const join = (from: Point, to: Point) => {
      if (!crosses(from, to, box)) return;
      context.moveTo(from.x, from.y);
      context.lineTo(to.x, to.y);
    };
    const joinByStubs = (from: Point, to: Point) => {
      if (!isLong(from, to)) return join(from, to);
      const share = STUB / distance(from, to);
      join(from, between(from, to, share));
      join(to, between(to, from, share));
    };
    context.beginPath();
    forEachJoinedPair(world, centres, this.#map.straightLines.hasStubs ? joinByStubs : join);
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
      if (zoom > EDGED) fill(context, grown(card, -1 / zoom), tint?.fill ?? theme.card);
    }
  }

  /** Points out the selection, the goals and the player, each at a size that can be seen. */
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
    for (const [lines, colour] of [
      [this.#route, theme.good],
      [this.#selectedLines, theme.accent],
    ] as const) {
      context.beginPath();
      for (const [from, to] of lines) {
        context.moveTo(from.x, from.y);
        context.lineTo(to.x, to.y);
      }
      context.strokeStyle = colour;
      context.lineWidth = 2 / zoom;
      context.stroke();
    }
    context.globalAlpha = 0.2;
    mark(this.#map.player.visited, theme.player);
    context.globalAlpha = zoom > EDGED ? 0.5 : 1;
    mark(this.#map.goals, theme.good);
    mark(highlightedRooms, theme.key);
    mark([this.#map.player.here ?? -1], theme.player);
    mark(preview?.targets ?? [], theme.accent);
    mark(roomIds, theme.accent, by);
    context.globalAlpha = 1;
  }

  /** The selected exit's line, or the selected room's long ones if they would otherwise be stubs. */
  readonly #selectedLines = $derived.by(() => {
    const { structure: world, centres, roomIds, selection } = this.#map.workspace.editor;
    const link = findLink(world, selection.exit);
    if (link)
      return [[centreIn(world, centres, link.from.id), centreIn(world, centres, link.to.id)] as const];
    const lines: (readonly [Point, Point])[] = [];
    if (roomIds.size !== 1 || !this.#map.usesOverview || !this.#map.straightLines.hasStubs) return lines;
    const own = world.indexById.get([...roomIds][0] as RoomId);
    forEachJoinedPair(world, centres, (from, to, a, b) => {
      if ((a === own || b === own) && isLong(from, to)) lines.push([from, to]);
    });
    return lines.slice(0, MOST_LONG_LINES);
  });

  readonly #route = $derived.by(() => {
    const { editor, proof, view } = this.#map.workspace;
    const centre = (id: RoomId) => centreIn(editor.structure, editor.centres, id);
    const rooms = view.route ? editor.structure.rooms : [];
    return rooms.flatMap(({ id, exits }) =>
      exits.filter((exit) => proof.route.has(exit.id)).map(({ to }) => [centre(id), centre(to)] as const),
    );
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
