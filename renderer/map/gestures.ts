// Drags. Each shows what it would do while it lasts, and changes the world once, when it ends.
import {
  boxAround,
  cardsIn,
  cardsTouch,
  cellAt,
  cellBeside,
  centreOf,
  clearMove,
  connect,
  dig,
  edgeToward,
  exitDrawnToward,
  freeCell,
  LABEL_STEP,
  meets,
  moveOnMap,
  occupant,
  portOf,
  reattach,
  wordFor,
  type Box,
  type CompassPoint,
  type Point,
  type Room,
} from '../../engine/editor';
import { build } from '../editor/building';
import { cardAt, dotAt } from './hit';
import type { MapState } from './map-state.svelte';
import { scaled } from './names/names.svelte';
import type { ExitHit, Preview } from './pointer-state';

export interface Pointer {
  /** On the map. */
  readonly at: Point;
  /** In the window. */
  readonly client: Point;
  /** Over the map, rather than another pane. */
  readonly inside: boolean;
  readonly alt: boolean;
}

/** For a pointer: what to show, and what to do if it lets go there. */
export type Gesture = (pointer: Pointer) => Preview & { readonly commit?: () => void };

/** Screen pixels by which a drop may miss its room or exit. */
export const NEAR_MISS = { room: 12, exit: 18 };

/** Moves the selected rooms and labels in quarter cells, or labels alone by less. They show where they would land, which for a room is never on another. */
export function moving({ workspace: { editor } }: MapState, start: Point): Gesture {
  let wanted = { column: 0, row: 0 };
  let by = wanted;
  // The same object for the same place, so that the scene is not made again.
  let shift = centreOf(by);
  return ({ at }) => {
    const next = cellAt(
      { x: at.x - start.x, y: at.y - start.y },
      editor.rooms.length > 0 ? 0.25 : LABEL_STEP,
    );
    if (next.column !== wanted.column || next.row !== wanted.row) {
      wanted = next;
      by = clearMove(editor.cells, editor.roomIds, wanted);
      shift = centreOf(by);
    }
    return {
      shift,
      hint: 'Let go to put it here. Escape cancels.',
      commit: () => editor.apply(moveOnMap(editor.world, editor.cells, editor.roomIds, editor.labels, by)),
    };
  };
}

/** Selects the rooms and labels that a dragged box touches, with or without those selected already. */
export function selectingBox(map: MapState, start: Point, adding: boolean): Gesture {
  const { editor } = map.workspace;
  const { rooms: kept = [], labels: keptLabels = [] } = adding ? editor.selection : {};
  const { zoom } = map.workspace.camera;
  // What is written far out reaches beyond its place on the map. It is taken now, since being selected may move it.
  const onMap = <Id>(id: Id, box: Box) => ({ id, box: scaled(box, 1 / zoom) });
  const plates = Array.from(map.names.plates?.byRoom ?? [], ([id, { box }]) => onMap(id, box));
  const shown = [...map.labels.all, ...map.names.labels.map(({ label, box }) => onMap(label.id, box))];
  return ({ at }) => {
    const selectionBox = boxAround([start, at]);
    const touched = <Id>(some: readonly { id: Id; box: Box }[]) =>
      some.filter(({ box }) => meets(box, selectionBox)).map(({ id }) => id);
    const targets = new Set([
      ...kept,
      ...cardsIn(editor.world, editor.centres, selectionBox).map(({ room }) => room.id),
      ...touched(plates),
    ]);
    const labels = [...new Set([...keptLabels, ...touched(shown)])];
    return {
      selectionBox,
      targets,
      labels,
      hint: `Let go to select these.${map.workspace.view.byFinger ? '' : ' To pan, drag with the right button or with Space held.'}`,
      commit: () => editor.select({ rooms: [...targets], labels }),
    };
  };
}

/** What a click on a dot of the selected room would dig, if it would. */
export function offerAt(
  { workspace: { editor } }: MapState,
  room: Room,
  point: CompassPoint,
): Preview | undefined {
  const cell = cellBeside(editor.cellOf(room.id), point);
  if (
    room !== editor.room ||
    exitDrawnToward(editor.world, editor.cells, room, point) ||
    occupant(editor.cells, cell) !== undefined
  )
    return undefined;
  return digPreview(portOf(centreOf(editor.cellOf(room.id)), point), centreOf(cell), point, false);
}

function digPreview(from: Point, centre: Point, point: CompassPoint, oneWay: boolean): Preview {
  const to = portOf(centre, { x: -point.x, y: -point.y });
  return { line: { from, to, oneWay }, newRoom: { centre, text: `New room, ${point.word}` } };
}

/** Draws an exit from a room's dot to another room, or to a new one on empty paper. */
export function drawingExit(map: MapState, room: Room, point: CompassPoint): Gesture {
  const { editor } = map.workspace;
  const home = editor.cellOf(room.id);
  const from = portOf(centreOf(home), point);
  const direction = wordFor(editor.world, point);
  return ({ at, alt: oneWay, inside }) => {
    const target = cardAt(map, at, NEAR_MISS.room);
    if (!inside || target?.room === room)
      return { line: { from, to: at, oneWay }, hint: 'Drag to another room or to empty paper.' };
    const ways = oneWay ? 'One-way.' : 'Hold Alt for one-way.';
    if (target) {
      return {
        line: { from, to: edgeToward(target.centre, from), oneWay },
        targets: new Set([target.room.id]),
        hint: `Let go for an exit ${direction} to ${target.room.name}. ${ways}`,
        commit: () => editor.apply(connect(editor.world, room, direction, target.room, oneWay)),
      };
    }
    // Whole cells from the room attract, so that a rough drag still makes a straight line.
    const origin = centreOf(home);
    const reach = { x: at.x - origin.x, y: at.y - origin.y };
    const [whole, fine] = [cellAt(reach, 1), cellAt(reach)];
    const snap = (axis: 'column' | 'row') =>
      home[axis] + (Math.abs(whole[axis] - fine[axis]) <= 0.25 ? whole : fine)[axis];
    const wanted = { column: snap('column'), row: snap('row') };
    const tooNear = cardsTouch(wanted, home) || Math.max(Math.abs(fine.column), Math.abs(fine.row)) < 1;
    const cell = freeCell(editor.cells, tooNear ? cellBeside(home, point) : wanted);
    return {
      ...digPreview(from, centreOf(cell), point, oneWay),
      hint: `Let go for a new room to the ${point.word}. ${ways}`,
      commit: () => build(map.workspace, dig(editor.world, editor.cells, room, direction, cell, oneWay)),
    };
  };
}

/** Takes one end of an exit to another room, or to another dot. */
export function reattaching(map: MapState, { route: { link, path }, end }: ExitHit): Gesture {
  const { editor } = map.workspace;
  const still = (end === 'from' ? path.at(-1) : path[0]) as Point;
  return ({ at, inside }) => {
    const target = inside ? cardAt(map, at, NEAR_MISS.room) : undefined;
    const dot = target && dotAt(map, target, at);
    const held = target && dot ? portOf(target.centre, dot) : at;
    const line =
      end === 'from'
        ? { from: held, to: still, oneWay: !link.back }
        : { from: still, to: held, oneWay: !link.back };
    if (!target) return { line, hint: 'Drag this end to a room. Escape cancels.' };
    const direction = dot && wordFor(editor.world, dot);
    return {
      line,
      targets: new Set([target.room.id]),
      hint: `Let go to attach it to ${target.room.name}${direction ? `, leaving ${direction}` : ', or on a dot to change its direction'}.`,
      commit: () => editor.apply(reattach(editor.world, link, end, target.room, direction)),
    };
  };
}

/** A drag along an exit's line, which is no handle. */
export const missingTheEnds: Gesture = () => ({ hint: 'To reattach this exit, drag one of its ends.' });
