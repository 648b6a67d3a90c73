// Where labels lie among the rooms, and how they keep up with rooms that move.
import { linesOfKind } from '../document/document';
import type { Revision } from '../document/revise';
import { layOutLabel } from '../drawing/labels';
import type { Values } from '../kinds/table';
import { boxAround, cardAround, cellBeside, centreOf, grown, meets, type Box } from '../layout/geometry';
import type { Cells } from '../layout/lay-out';
import { CELL } from '../model/cards';
import type { Cell, Label, LineId, RoomId } from '../model/records';
import { COMPASS } from '../world/directions';
import type { World } from '../world/world';
import { set } from './edit';

/** Labels are smaller than cards, so they move by finer steps of a cell. */
export const LABEL_STEP = 0.125;

/** A label is beside a room while its edge is within so many pixels of the room's centre. */
const BESIDE = CELL.width;

/** A place as the fields of a line. */
export function placeValues({ column, row }: Cell): Pick<Values<'label'>, 'column' | 'row'> {
  const rounded = (value: number) => String(Number(value.toFixed(4)));
  return { column: rounded(column), row: rounded(row) };
}

/** Revisions that put labels in new places. A number that stays the same keeps its bytes. */
export function writeLabelPlaces({ settings }: World, places: ReadonlyMap<LineId, Cell>): Revision[] {
  if (places.size === 0) return [];
  const old = new Map(settings.labels.map(({ id, at }) => [id, at]));
  return linesOfKind(settings.lines, 'label').flatMap((line) => {
    const [from, to] = [old.get(line.id), places.get(line.id)];
    if (!from || !to || (from.column === to.column && from.row === to.row)) return [];
    const { column, row } = placeValues(to);
    return set(line, { ...(to.column !== from.column && { column }), ...(to.row !== from.row && { row }) });
  });
}

/** Makes a function that finds the room nearest to a label. Plain arrays make asking for every label quick. */
function nearestRoomFinder(cells: Cells): (label: Label) => RoomId | undefined {
  const [ids, centres] = [[...cells.keys()], Array.from(cells.values(), centreOf)];
  const xs = new Float64Array(centres.map(({ x }) => x));
  const ys = new Float64Array(centres.map(({ y }) => y));
  return ({ at }) => {
    const { x, y } = centreOf(at);
    let nearest = -1;
    let least = Infinity;
    for (let index = 0; index < xs.length; index++) {
      const across = (xs[index] as number) - x;
      const down = (ys[index] as number) - y;
      const gap = across * across + down * down;
      if (gap >= least) continue;
      nearest = index;
      least = gap;
    }
    return ids[nearest];
  };
}

/** The labels that lie beside one of some rooms, and nearer to it than to any other. */
export function labelsBeside({ settings }: World, cells: Cells, ids: ReadonlySet<RoomId>): Label[] {
  if (settings.labels.length === 0) return [];
  const nearestRoom = nearestRoomFinder(cells);
  return settings.labels.filter((label) => {
    const id = nearestRoom(label) ?? -1;
    const cell = ids.has(id) && cells.get(id);
    return cell && meets(grown(boxAround([centreOf(cell)]), BESIDE), layOutLabel(label).box);
  });
}

/** The boxes of the cards at some cells. */
export function cardBoxes(cells: Cells): Box[] {
  return Array.from(cells.values(), (cell) => cardAround(centreOf(cell)));
}

/** How many cells a label goes to find open paper. */
const FURTHEST = 4;
/** The ways that it tries, down and up first. */
const ASIDE = [4, 0, 2, 6, 3, 5, 1, 7].flatMap((index) => COMPASS[index] ?? []);

/** A label's own place if it covers none of some boxes, else the nearest that does not. In a crowd it stays. */
export function openPlaceFor(label: Pick<Label, 'text' | 'at'>, taken: readonly Box[]): Cell {
  const { box } = layOutLabel(label);
  const around = grown(box, FURTHEST * CELL.width, FURTHEST * CELL.height);
  const near = taken.filter((each) => meets(each, around));
  for (let reach = 0; reach <= FURTHEST; reach += LABEL_STEP) {
    for (const way of ASIDE) {
      const [x, y] = [way.x * reach * CELL.width, way.y * reach * CELL.height];
      const moved = { left: box.left + x, top: box.top + y, right: box.right + x, bottom: box.bottom + y };
      if (!near.some((each) => meets(each, moved))) return cellBeside(label.at, way, reach);
    }
  }
  return label.at;
}

/**
 * Revisions that keep labels with their rooms as those go to the `moved` cells. Each of the `followers` goes as far as its
 * nearest room does, and any label that a moved card would cover steps aside.
 */
export function labelsFollowing(
  world: World,
  cells: Cells,
  moved: Cells,
  followers: readonly Label[],
): Revision[] {
  const { labels } = world.settings;
  if (labels.length === 0) return [];
  const [before, after] = [cardBoxes(cells), cardBoxes(new Map([...cells, ...moved]))];
  const isCovered = (label: Label, cards: readonly Box[]) => {
    const { box } = layOutLabel(label);
    return cards.some((card) => meets(card, box));
  };
  const nearestRoom = nearestRoomFinder(cells);
  const follows = new Set(followers.map(({ id }) => id));
  const places = labels.map((label) => {
    const id = follows.has(label.id) ? nearestRoom(label) : undefined;
    const [from, to] = [cells.get(id ?? -1), moved.get(id ?? -1)];
    const { column, row } = label.at;
    const at =
      from && to ? { column: column + (to.column - from.column), row: row + (to.row - from.row) } : label.at;
    // One that the author put on a card is meant to be there.
    const stays = !isCovered({ ...label, at }, after) || isCovered(label, before);
    return [label.id, stays ? at : openPlaceFor({ ...label, at }, after)] as const;
  });
  return writeLabelPlaces(world, new Map(places));
}
