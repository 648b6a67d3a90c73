// Ways to grow the map that the keys, the pointer and the forms share.
import { flushSync } from 'svelte';
import {
  addRoom,
  cellAt,
  cellBeside,
  connect,
  dig,
  exitDrawnToward,
  freeCell,
  freeCellToward,
  isScenery,
  occupant,
  paste,
  pointFor,
  roomAt,
  wordFor,
  type Cell,
  type CompassPoint,
  type Edit,
  type Room,
} from '../../engine/editor';
import type { Editor } from './editor.svelte';
import { startRule } from './rules';
import type { Focus } from './view.svelte';
import { goTo, revealSelection, type Workspace } from './workspace';

/** Where a new room goes that lies in some direction from this one. */
export function cellToward(editor: Editor, from: Room, direction: string): Cell {
  return freeCellToward(editor.world, editor.cells, from, direction);
}

/** Opens the selected room's name for typing: on its card, or in the inspector when the map is not shown. */
export function startNaming(workspace: Workspace, fresh: boolean, thenFocus: Focus = 'map'): void {
  const { editor, view } = workspace;
  if (!editor.room || !view.showsMap) {
    view.focus('name');
    return;
  }
  // A new room is shown large enough to build on. An old one has a plate, and the author keeps their view.
  if (fresh) goTo(workspace, editor.selection);
  else revealSelection(workspace);
  view.naming = { room: editor.room.id, fresh, thenFocus };
  flushSync();
}

/** Makes an edit that adds a room, and opens its name for typing. */
export function build(workspace: Workspace, edit: Edit, thenFocus?: Focus): void {
  workspace.editor.apply(edit, undefined, () => startNaming(workspace, true, thenFocus));
}

/** Adds a room under the pointer, or else in the middle of the view. */
export function newRoom(workspace: Workspace): void {
  const { editor, camera, view } = workspace;
  const cell = freeCell(editor.cells, cellAt(view.pointer ?? camera.middle, 1));
  const exact = view.pointer && cellAt(view.pointer);
  const near =
    !exact || Math.max(Math.abs(exact.column - cell.column), Math.abs(exact.row - cell.row)) <= 0.25;
  build(workspace, addRoom(editor.world, editor.cells, near ? cell : exact));
}

/** Makes an exit in a direction: to the room that lies at that point of the compass, or else to a new one. */
export function digToward(workspace: Workspace, room: Room, direction: string, thenFocus?: Focus): void {
  const { editor } = workspace;
  const { world, cells } = editor;
  const point = pointFor(world, direction);
  const neighbour = point && occupant(cells, cellBeside(editor.cellOf(room.id), point));
  if (neighbour === undefined) {
    build(workspace, dig(world, cells, room, direction, cellToward(editor, room, direction)), thenFocus);
    return;
  }
  editor.apply(connect(world, room, direction, roomAt(world, neighbour)), undefined, () => {
    goTo(workspace, { rooms: [neighbour] });
    if (thenFocus) workspace.view.focus(thenFocus);
  });
}

/** Follows a room's exit that way, or else makes one. */
export function goOrDig(workspace: Workspace, room: Room, point: CompassPoint): void {
  const { world, cells } = workspace.editor;
  const exit = exitDrawnToward(world, cells, room, point);
  if (exit) goTo(workspace, { rooms: [exit.to] });
  else digToward(workspace, room, wordFor(world, point));
}

/** Adds the rooms in some world.txt lines, around a cell or else beside where they say. */
export function pasteRooms(workspace: Workspace, text: string, name: string, centre?: Cell): void {
  const { editor } = workspace;
  const edit = paste(editor.world, editor.cells, text, centre);
  editor.apply('refused' in edit ? edit : { ...edit, name }, undefined, () => revealSelection(workspace));
}

/** Starts a rule about the selected item or exit. Otherwise asks for the command of one in the selected room, or anywhere. */
export function addRuleForSelection(workspace: Workspace): void {
  const { editor, view } = workspace;
  const { world, item, link, room, rule } = editor;
  if (item) {
    const test = isScenery(world, item.name) ? 'here' : 'has';
    startRule(workspace, { room: '', command: `use ${item.name}`, clauses: `if ${test} ${item.name}` });
  } else if (link) {
    // Without "continue", the new rule would bar the exit.
    startRule(workspace, { room: link.from.name, command: `go ${link.exit.direction}`, clauses: 'continue' });
  } else {
    const owner = room?.id ?? rule?.room;
    editor.select(owner === undefined ? {} : { rooms: [owner] });
    if (owner === undefined) view.page = 'Rules';
    // A form that comes up closes the blank field of the last.
    flushSync();
    view.adding = 'rule';
  }
}
