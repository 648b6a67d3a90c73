// Ways to grow the map that the keys, the pointer and the forms share.
import { flushSync } from 'svelte';
import {
  addRoom,
  cellAt,
  cellBeside,
  clearance,
  compassPoint,
  connect,
  dig,
  exitFacing,
  leaningOf,
  occupant,
  paste,
  roomAt,
  wordFor,
  type Cell,
  type CompassPoint,
  type Edit,
  type Room,
} from '../../engine/editor';
import type { Editor } from './editor.svelte';
import { goTo, revealSelection, type Workspace } from './workspace';

/** The cell itself if a room fits there, else the nearest where one does. */
export function freeCell(editor: Editor, cell: Cell): Cell {
  if (occupant(editor.cells, cell) === undefined) return cell;
  const by = clearance(editor.cells, [cell]);
  return { column: cell.column + by.column, row: cell.row + by.row };
}

/** Where a new room goes that lies in some direction from this one. */
export function cellToward(editor: Editor, from: Room, direction: string): Cell {
  // Up and down go slantwise, which leaves north and south free.
  const leaning = leaningOf(direction);
  const heading = compassPoint(direction) ?? (leaning?.y === 0 ? leaning : { x: 1, y: leaning?.y ?? 1 });
  return freeCell(editor, cellBeside(editor.cellOf(from.id), heading));
}

/** Opens the selected room's name for typing: on its card, or in the inspector when the map is not shown. */
export function startNaming(workspace: Workspace, fresh: boolean): void {
  const { editor, view } = workspace;
  if (!editor.room || view.mode === 'text') {
    view.focus('name');
    return;
  }
  goTo(workspace, editor.selection);
  view.naming = { room: editor.room.id, fresh };
  flushSync();
}

/** Makes an edit that adds a room, and opens its name for typing. */
export function build(workspace: Workspace, edit: Edit): void {
  workspace.editor.apply(edit, undefined, () => startNaming(workspace, true));
}

/** Adds a room under the pointer, or else in the middle of the view. */
export function newRoom(workspace: Workspace): void {
  const { editor, camera, view } = workspace;
  const cell = freeCell(editor, cellAt(view.pointer ?? camera.middle, 1));
  const exact = view.pointer && cellAt(view.pointer);
  const near =
    !exact || Math.max(Math.abs(exact.column - cell.column), Math.abs(exact.row - cell.row)) <= 0.25;
  build(workspace, addRoom(editor.world, editor.cells, near ? cell : freeCell(editor, exact)));
}

/** Follows a room's exit that way; else joins the room that lies there; else digs a new one. */
export function goOrDig(workspace: Workspace, room: Room, point: CompassPoint): void {
  const { editor } = workspace;
  const { world, cells } = editor;
  const direction = wordFor(world, point);
  const cell = cellBeside(editor.cellOf(room.id), point);
  const exit = exitFacing(room, direction);
  const neighbour = occupant(cells, cell);
  if (exit) {
    goTo(workspace, { rooms: [exit.to] });
  } else if (neighbour === undefined) {
    build(workspace, dig(world, cells, room, direction, cell));
  } else {
    const edit = connect(world, room, direction, roomAt(world, neighbour));
    editor.apply(edit, undefined, () => goTo(workspace, { rooms: [neighbour] }));
  }
}

/** Adds the rooms in some world.txt lines, around a cell or else beside where they say. */
export function pasteRooms(workspace: Workspace, text: string, name: string, centre?: Cell): void {
  const { editor } = workspace;
  const edit = paste(editor.world, editor.cells, text, centre);
  editor.apply('refused' in edit ? edit : { ...edit, name }, undefined, () => revealSelection(workspace));
}
