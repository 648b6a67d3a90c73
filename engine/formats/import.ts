// Reads a file of any format that holds a world.
import { limitPassed } from '../document/decode';
import { readCsv } from './csv';
import { findWorld } from './find-rooms/world';
import type { Imported, ImportFormat, ImportOptions } from './format';
import { EXPECTED_SHAPE, isOwnJson, readOwnJson } from './json/read';
import { readTree } from './json/tree';
import { Notes } from './notes';
import type { PlainData } from './plain-data/data';
import { hasRoomHeader, readHeaderTable } from './plain-data/header-table';
import { readPython } from './plain-data/python';
import { readYaml } from './plain-data/yaml';
import { importFormatOf } from './recognise';
import { delimiterOf } from './table';
import { importTrizbortMap } from './trizbort/import';
import { readTrizbortJson } from './trizbort/read-json';
import { readTrizbortXml } from './trizbort/read-xml';

const NO_ROOMS = 'nothing in it has exits that name other rooms, or is called "rooms" and has descriptions.';

function refuse(why: string): never {
  throw new Error(why);
}

const worldIn = (data: PlainData) => (isOwnJson(data) ? readOwnJson(data) : findWorld(data));

function fromJson(text: string, options: ImportOptions): Imported {
  const [tree, notes] = [readTree(text), new Notes()];
  const map = readTrizbortJson(tree.root, notes);
  if (map) return importTrizbortMap(map, notes, options);
  return (
    worldIn({ ...tree, language: 'json' }) ??
    refuse(`This JSON holds no rooms: ${NO_ROOMS} ${EXPECTED_SHAPE}`)
  );
}

function fromYaml(text: string): Imported {
  return worldIn(readYaml(text)) ?? refuse(`This YAML holds no rooms: ${NO_ROOMS}`);
}

function fromPython(text: string): Imported {
  const data = readPython(text);
  const found = findWorld(data);
  if (found) return found;
  // Our own exports are among these.
  if (/\bjson\.loads?\(/.test(text))
    refuse('This program holds no rooms, and reads its data from JSON. Import the .json file beside it.');
  const [offset] = data.faults ?? [];
  if (offset !== undefined)
    refuse(
      `No rooms were found in this program, and line ${data.lineOf({ offset })} could not be read as Python 3.`,
    );
  return refuse(
    `No rooms were found in this program: ${NO_ROOMS} It is not run, so the rooms must be written out, such as: rooms = {'Hall': {'north': 'Tower'}, 'Tower': {'south': 'Hall'}}`,
  );
}

function fromTable(text: string): Imported {
  const [delimiter, notes] = [delimiterOf(text), new Notes()];
  if (delimiter !== undefined && !hasRoomHeader(text)) return readCsv(text, delimiter);
  return (
    findWorld(readHeaderTable(text, notes), notes) ??
    refuse(
      'No row of this table is a room. Either a header names the columns, such as name,description,north,south, and exits name other rows, or each row is one record, such as: room,Hall,A draughty hall.',
    )
  );
}

function fromXml(text: string, options: ImportOptions): Imported {
  const notes = new Notes();
  return importTrizbortMap(readTrizbortXml(text, notes), notes, options);
}

const READERS: Readonly<Record<ImportFormat, (text: string, options: ImportOptions) => Imported>> = {
  json: fromJson,
  yaml: fromYaml,
  python: fromPython,
  csv: fromTable,
  trizbort: fromXml,
};

/** The world in a text of some format. Throws, in words for the user, if it holds none or that passes a limit. */
export function importFrom(format: ImportFormat, text: string, options: ImportOptions = {}): Imported {
  const imported = READERS[format](text, options);
  // One line of another format can make many lines of a world.
  const limit = limitPassed(imported.text, imported.text.length);
  if (limit !== undefined) throw new Error(limit);
  return imported;
}

/** The same for the format that `importFormatOf` finds. Absent if the file is a world as it stands. */
export function importWorld(
  text: string,
  fileName: string,
  byContent = false,
  options: ImportOptions = {},
): Imported | undefined {
  const format = importFormatOf(text, fileName, byContent);
  return format && importFrom(format, text, options);
}
