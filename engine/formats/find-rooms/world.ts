// Makes a world of the rooms that are found in plain data, with a note for each guess.
import { keyOf, quoted } from '../../base/text';
import { byKind } from '../../kinds/table';
import type { Imported } from '../format';
import { Notes } from '../notes';
import { containersIn, listNode, valuesIn, type PlainData } from '../plain-data/data';
import { asName, worldFromRows } from '../rows';
import { looseKey, type Candidate } from './candidates';
import { chooseRooms, type Chosen } from './choose';
import { findDescriptions } from './descriptions';
import { exitReader } from './exits';
import { findItems } from './items';
import { entryKeysOf } from './locks';
import { itemRows, roomRows, withNames } from './room-rows';
import { settingRows } from './settings';
import { findStart } from './start';

/** A name of its own for each room. One that only needs respelling is left for `worldFromRows`. */
function namesOf(rooms: readonly Candidate[], notes: Notes): Map<Candidate, string> {
  const wanted = ({ name = '', position = 0 }: Candidate) =>
    asName(name) === '' ? `Room ${position + 1}` : name.trim();
  const written = new Set(rooms.map((room) => keyOf(wanted(room))));
  const numbers = new Map<string, number>();
  return new Map(
    rooms.map((room) => {
      const stem = wanted(room);
      let number = (numbers.get(keyOf(stem)) ?? 0) + 1;
      while (number > 1 && written.has(keyOf(`${stem} ${number}`))) number++;
      numbers.set(keyOf(stem), number);
      const name = number > 1 ? `${stem} ${number}` : stem;
      const id = room.labels[0]?.trim() ?? stem;
      if (number > 1) notes.add('Numbered rooms whose names repeat', quoted(name));
      if (stem !== room.name?.trim()) notes.add('Named rooms that had no name', quoted(name));
      else if (id !== stem)
        notes.add('Gave rooms their names in place of their ids', `${quoted(id)} as ${quoted(name)}`);
      return [room, name];
    }),
  );
}

/** Notes what only running a program would tell. Throws, in words for the user, at a syntax error among the rooms. */
function checkProgram(
  { home, rooms }: Chosen,
  { lineOf, faults = [], unknowns }: PlainData,
  notes: Notes,
): void {
  const spans = [home.node, ...[...rooms.keys()].map(({ node }) => node)].filter(({ length }) => length > 0);
  const fault = faults.find((at) =>
    spans.some(({ offset, length }) => at >= offset && at <= offset + length),
  );
  if (fault !== undefined)
    throw new Error(
      `This is not valid Python: the rooms have a syntax error at line ${lineOf({ offset: fault })}.`,
    );
  notes.add(
    'Read the data of the program without running it, so what its code does is left out, such as winning and losing',
  );
  for (const offset of faults)
    notes.add('Skipped what could not be read as Python 3', `line ${lineOf({ offset })}`);
  const fields = [...rooms.keys()].flatMap((room) => room.fields.map(([, value]) => value));
  for (const value of containersIn(listNode(fields, 0)).flatMap(({ node }) => valuesIn(node)))
    if (unknowns?.has(value))
      notes.add(
        `${value.type === 'null' ? 'Left out' : 'Kept the bare names of'} values that only running the program would give`,
        `line ${lineOf(value)}`,
      );
}

/** The world in some data. Absent if it has no rooms to find. Throws, in words for the user, at a fault or a limit. */
export function findWorld(data: PlainData, notes = new Notes()): Imported | undefined {
  const chosen = chooseRooms(data, notes);
  if (!chosen) return undefined;
  if (data.language === 'python') checkProgram(chosen, data, notes);
  const rooms = [...chosen.rooms.keys()];
  const names = namesOf(rooms, notes);
  if (chosen.base !== undefined)
    notes.add(`Read the numbers of exits as places in the list of rooms, counted from ${chosen.base}`);

  const { room: start, source } = findStart(chosen, data, notes);
  if (start && start !== rooms[0]) {
    notes.add(`Moved the start room, ${quoted(names.get(start) ?? '')}, to the front`);
    rooms.unshift(...rooms.splice(rooms.indexOf(start), 1));
  }
  const { byRoom, sources } = findItems(chosen, data.language === 'table', notes);
  const keys = new Map(
    [...byRoom.values()]
      .flat()
      .flatMap(({ name, id = name }) => [id, name].map((label) => [looseKey(label), name] as const)),
  );
  const [entryKeys, descriptions] = [entryKeysOf(byRoom, keys, notes), findDescriptions(chosen, notes)];
  const around = { chosen, names, keys, entryKeys, descriptions, data, notes };
  const settings = settingRows(chosen, source ? [source, ...sources] : sources, data, notes);
  const [exitsOf, texts] = [exitReader(around), new Map<string, string>()];
  const rows = rooms.flatMap((room) => {
    const items = byRoom.get(room) ?? [];
    return [
      ...roomRows(room, items, around),
      ...exitsOf(room),
      ...itemRows(names.get(room) ?? '', items, texts, around),
    ];
  });
  if (rooms.length > 1 && !rows.some(({ kind }) => kind === 'exit'))
    notes.add('Found no exit between the rooms');
  return worldFromRows(byKind([...rows, ...settings.map((row) => withNames(row, around))]), notes);
}
