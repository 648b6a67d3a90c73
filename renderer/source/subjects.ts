// Between the lines of the text and the selection.
import {
  clauseRecordsById,
  clausesOf,
  directionOf,
  exitToward,
  homeOf,
  isKind,
  lineNumbers,
  namesThing,
  roomNamed,
  roomOfLine,
  roomsIn,
  sameName,
  valuesOf,
  type Line,
  type LineId,
  type World,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import type { Selection } from '../editor/selection';

/** The exit that a line makes or adds to. */
export function exitOf(world: World, line: Line): LineId | undefined {
  const room = roomOfLine(world, line);
  return room && line.entry && exitToward(room, directionOf(line.entry) ?? '')?.id;
}

/** What a line is about: itself if it has clauses or is a label, else its region or its item of no room, else its exit, else its room. */
export function subjectOf(world: World, line: Line | undefined): Selection | undefined {
  if (!line?.entry) return undefined;
  const { id, entry } = line;
  if (clausesOf(entry) && clauseRecordsById(world).has(id)) return { rule: id };
  if (isKind(entry, 'label') && world.settings.labels.some((label) => label.id === id))
    return { labels: [id] };
  if (isKind(entry, 'colour')) {
    const rooms = roomsIn(world, valuesOf(entry).region).map((room) => room.id);
    return rooms.length > 0 ? { rooms } : undefined;
  }
  if (isKind(entry, 'scenery') || isKind(entry, 'carry') || isKind(entry, 'called'))
    return { item: valuesOf<'scenery' | 'carry' | 'called'>(entry).item };
  const [room, exit] = [roomOfLine(world, line), exitOf(world, line)];
  if (exit !== undefined) return { exit };
  return room && { rooms: [room.id] };
}

/** Whether a line is about the selection. */
export function isChosen(
  { world, roomIds, link, item, flag, rule, labels, region }: Editor,
  line: Line | undefined,
): boolean {
  if (!line?.entry) return false;
  if (rule) return line.id === rule.id;
  if (isKind(line.entry, 'label')) return labels.some(({ id }) => id === line.id);
  if (isKind(line.entry, 'colour'))
    return region !== undefined && sameName(valuesOf(line.entry).region, region);
  if (flag) return namesThing(line.entry, 'flag', flag.name);
  if (item) return namesThing(line.entry, 'item', item.name);
  if (!link)
    return roomIds.has((roomOfLine(world, line) ?? roomNamed(world, homeOf(line.entry) ?? ''))?.id ?? -1);
  const exit = exitOf(world, line);
  return exit !== undefined && (exit === link.exit.id || exit === link.back?.id);
}

/** The number of the first line about the selection, or 0. */
export function firstLineOf(editor: Editor, { exit, rule }: Selection): number {
  const { document } = editor.world;
  if (editor.item ?? editor.flag) return document.lines.findIndex((line) => isChosen(editor, line)) + 1;
  const own = rule ?? exit ?? (editor.rooms.length === 0 ? editor.labels[0]?.id : undefined);
  const ids = own === undefined ? editor.rooms.map(({ lines }) => lines[0]?.id ?? -1) : [own];
  const numbers = ids.map((id) => lineNumbers(document)[id] ?? 0);
  return numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
}
