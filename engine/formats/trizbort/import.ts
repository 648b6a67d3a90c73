// Makes a world of a Trizbort map. Whatever has no line of its own becomes a note on its room.
import { keyOf, quoted } from '../../base/text';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../../document/decode';
import { entryOf } from '../../document/entry';
import { atValues } from '../../edits/positions';
import { byKind } from '../../kinds/table';
import type { Cell } from '../../model/records';
import type { Imported, ImportOptions } from '../format';
import type { Notes } from '../notes';
import { asName, oneLine, worldFromRows, type Row } from '../rows';
import { plainWord, wordInLabel, wordsFor } from './directions';
import { FRIENDLY_LINE, type RoomBox, type Connection, type End, type TrizbortMap } from './map';
import { itemsIn } from './objects';
import { allCells, cellsOf, colourEntries, labelEntries } from './paper';
import { farthestReaching } from './start';

interface ImportedRoom {
  readonly box: RoomBox;
  readonly name: string;
  /** Its name in the map, if an earlier room has that too. */
  readonly sharedName: string | undefined;
  readonly exits: { readonly end: End; readonly to: ImportedRoom; readonly remarks: readonly string[] }[];
  readonly remarks: string[];
}

/** The rooms, each with a name of its own, and the room that each box's id stands for. */
function importedRooms(
  { boxes }: TrizbortMap,
  notes: Notes,
): { imported: ImportedRoom[]; byId: Map<string | undefined, ImportedRoom> } {
  const real = new Set(boxes.map(({ id }) => id));
  for (const { id, standsFor = id } of boxes) if (standsFor !== id && real.has(standsFor)) real.delete(id);
  const wanted = ({ name }: RoomBox) => asName(name) || 'Room';
  const rooms = boxes.filter(({ id }) => real.has(id));
  const written = new Set(rooms.map((box) => keyOf(wanted(box))));
  const numbers = new Map<string, number>();
  const imported = rooms.map((box): ImportedRoom => {
    const stem = wanted(box);
    let number = (numbers.get(keyOf(stem)) ?? 0) + 1;
    while (number > 1 && written.has(keyOf(`${stem} ${number}`))) number++;
    numbers.set(keyOf(stem), number);
    const name = number > 1 ? `${stem} ${number}` : stem;
    if (number > 1) notes.add('Numbered rooms whose names repeat', quoted(name));
    if (stem !== oneLine(box.name)) notes.add('Renamed rooms that had no name, or a ";" in it', quoted(name));
    const sharedName = number > 1 && asName(box.name) !== '' ? stem : undefined;
    return { box, name, sharedName, exits: [], remarks: [...box.remarks] };
  });
  const byId = new Map<string | undefined, ImportedRoom>(
    imported.toReversed().map((room) => [room.box.id, room]),
  );
  const targets = new Map(boxes.map(({ id, standsFor }) => [id, standsFor]));
  for (const box of boxes.filter(({ id }) => !real.has(id))) {
    let id = box.standsFor;
    while (id !== undefined && !byId.has(id)) id = targets.get(id);
    const room = byId.get(id);
    if (room) byId.set(box.id, room);
    notes.add('Joined signposts to the rooms that they stand for', quoted(room?.name ?? box.name));
  }
  return { imported, byId };
}

function connect(
  { start, end, oneWay, remarks }: Connection,
  byId: Map<string | undefined, ImportedRoom>,
  notes: Notes,
): void {
  const said = (side: End) =>
    [...remarks, wordInLabel(side.label) === undefined ? side.label : ''].map(oneLine).filter(Boolean);
  const isStub = start.box === end.box && start.port === end.port;
  for (const [near, far] of [
    [start, end],
    [end, start],
  ] as const) {
    const [from, to] = [byId.get(near.box), byId.get(far.box)];
    if (!from || (isStub && near === end)) continue;
    if (to) {
      const unexplored = isStub ? ['unexplored, so it leads back here'] : [];
      if (!oneWay || near === start)
        from.exits.push({ end: near, to, remarks: [...unexplored, ...said(near)] });
      continue;
    }
    const words = [...new Set([...said(near), ...said(far)])].join(', ');
    from.remarks.push(`The way ${plainWord(near)} leads off the map${words && `: ${words}`}.`);
    notes.add('Made notes of lines that lead to no room', quoted(from.name));
  }
}

function rowsOf({ box, name, exits, remarks }: ImportedRoom, notes: Notes): Row[] {
  const rows: Row[] = [entryOf('room', { name, description: box.description })];
  const note = (text: string) => rows.push(entryOf('note', { room: name, text }));
  const words = wordsFor(exits.map(({ end }) => end));
  for (const exit of exits) {
    const word = words.get(exit.end) ?? '';
    rows.push(entryOf('exit', { room: name, direction: word, to: exit.to.name }));
    if (word !== plainWord(exit.end))
      notes.add('Gave second ways in one direction words of their own', `${word} from ${quoted(name)}`);
    if (exit.remarks.length === 0) continue;
    note(`The way ${word}: ${[...new Set(exit.remarks)].join(', ')}.`);
    notes.add(
      'Made open exits, with notes, of dashed, labelled and unexplored lines and of doors',
      quoted(name),
    );
  }
  for (const object of box.objects) {
    const { items, saysMore } = itemsIn(oneLine(object.name));
    for (const item of items) rows.push(entryOf('item', { room: name, item }));
    if (items.length > 0 && items.join() !== object.name.trim())
      notes.add('Made one word of each object', `${quoted(oneLine(object.name))} as ${items.join(' and ')}`);
    if (saysMore) note(object.name);
    if (saysMore) notes.add('Made notes of remarks on objects', quoted(name));
    if (object.description?.trim() && items[0])
      rows.push(entryOf('about', { item: items[0], text: object.description }));
  }
  remarks.forEach(note);
  if (box.remarks.length > 0) notes.add('Made notes of subtitles, darkness and end rooms', quoted(name));
  if (box.region !== undefined) rows.push(entryOf('region', { room: name, name: box.region }));
  return rows;
}

/** The friendly parser, if it is on, and the names that players see. Only under it do repeats keep the name that they share. */
function friendlyRows(rooms: readonly ImportedRoom[], isFriendly: boolean, notes: Notes): Row[] {
  const shownRows = rooms.flatMap(({ box, name: room, sharedName }) => {
    if (box.shown !== undefined) return entryOf('shown', { room, name: box.shown });
    if (sharedName === undefined) return [];
    if (!isFriendly) {
      notes.add(
        `For players to see repeated names without numbers, convert with --friendly, or add the line "${FRIENDLY_LINE}" to the map's description`,
      );
      return [];
    }
    notes.add('Added "shown" lines, so that players see these names without numbers', quoted(sharedName));
    return entryOf('shown', { room, name: sharedName });
  });
  return isFriendly ? [entryOf('option', { option: 'friendly' }), ...shownRows] : shownRows;
}

/** The world of a map. Throws, in words for the user, if it has no room or too many. */
export function importTrizbortMap(
  map: TrizbortMap,
  notes: Notes,
  { friendlyMazes }: ImportOptions,
): Imported {
  if (map.boxes.length > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);
  const { imported, byId } = importedRooms(map, notes);
  for (const connection of map.connections) connect(connection, byId, notes);
  const marked = byId.get(map.boxes.find(({ isStart }) => isStart)?.id);
  const start = marked ?? farthestReaching(imported, ({ exits }) => exits.map(({ to }) => to));
  if (!start) throw new Error('This Trizbort map has no room.');
  if (!marked)
    notes.add(
      `The map marks no start room, so play starts in ${quoted(start.name)}, which reaches the most rooms`,
    );

  const ordered = [start, ...imported.filter((room) => room !== start)];
  const cells = cellsOf(map, ordered, notes);
  const rows = ordered.flatMap((room, index): Row[] => {
    const cell = cells[index];
    if (!cell) notes.add('Moved rooms that would overlap others', quoted(room.name));
    return [...rowsOf(room, notes), ...(cell ? [entryOf('at', atValues(room.name, cell))] : [])];
  });
  const about = [map.author.trim() && `By ${map.author}`, ...map.description.split(/[\r\n]/)];
  const isOption = (line: string) => line.replace(/\s/g, '').toLowerCase() === FRIENDLY_LINE;
  for (const line of about) if (line.trim() !== '' && !isOption(line)) rows.push({ text: `# ${line}` });
  const isMaze = friendlyMazes === true && imported.some(({ sharedName }) => sharedName !== undefined);
  const named = friendlyRows(ordered, isMaze || about.some(isOption), notes);
  if (isMaze) notes.add(`Turned on the friendly parser ("${FRIENDLY_LINE}")`);
  if (map.title.trim() !== '') rows.push(entryOf('title', { text: map.title }));
  notes.add("Left out shapes, the bends in lines, and any colours other than regions'");
  const { text } = worldFromRows(byKind(rows.concat(named, colourEntries(map, notes))), notes);

  const all = cells.includes(undefined) ? allCells(text) : (cells as Cell[]);
  const late = ordered.flatMap(({ name }, index) =>
    cells[index] ? [] : entryOf('at', atValues(name, all[index] as Cell)),
  );
  const rest = worldFromRows([...late, ...labelEntries(map, ordered, all)], notes);
  return { text: text + rest.text, notes: notes.sentences, origins: [] };
}
