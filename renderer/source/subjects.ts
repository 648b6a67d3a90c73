// Between the lines of the text and the selection.
import {
  directionOf,
  exitToward,
  fieldsNaming,
  lineNumbers,
  roomOfLine,
  type Line,
  type World,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import type { Selection } from '../editor/selection';

/** What a line is about: its exit, else its room. */
export function subjectOf(world: World, line: Line | undefined): Selection | undefined {
  const room = roomOfLine(world, line);
  if (!room || !line?.entry) return undefined;
  const exit = exitToward(room, directionOf(line.entry) ?? '');
  return exit ? { exit: exit.id } : { rooms: [room.id] };
}

/** Whether a line is about the selection. */
export function isChosen({ world, roomIds, link, item }: Editor, line: Line | undefined): boolean {
  if (!line?.entry) return false;
  if (item) return fieldsNaming(line.entry, 'item', item.name).length > 0;
  if (!link) return roomIds.has(roomOfLine(world, line)?.id ?? -1);
  const exit = subjectOf(world, line)?.exit;
  return exit !== undefined && (exit === link.exit.id || exit === link.back?.id);
}

/** The number of the first line about the selection, or 0. */
export function firstLineOf(editor: Editor, { exit }: Selection): number {
  const { document } = editor.world;
  if (editor.item) return document.lines.findIndex((line) => isChosen(editor, line)) + 1;
  const ids = exit === undefined ? editor.rooms.map(({ lines }) => lines[0]?.id ?? -1) : [exit];
  const numbers = ids.map((id) => lineNumbers(document)[id] ?? 0);
  return numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
}
