// Reads a file of any format that holds a world.
import { limitPassed } from '../document/decode';
import { readCsv } from './csv';
import type { Imported, ImportFormat, ImportOptions } from './format';
import { readJson } from './json/read';
import { readTree } from './json/tree';
import { Notes } from './notes';
import { importFormatOf } from './recognise';
import { importTrizbortMap } from './trizbort/import';
import { readTrizbortJson } from './trizbort/read-json';
import { readTrizbortXml } from './trizbort/read-xml';

function fromJson(text: string, options: ImportOptions): Imported {
  const [tree, notes] = [readTree(text), new Notes()];
  const map = readTrizbortJson(tree.root, notes);
  return map ? importTrizbortMap(map, notes, options) : readJson(tree);
}

function fromXml(text: string, options: ImportOptions): Imported {
  const notes = new Notes();
  return importTrizbortMap(readTrizbortXml(text, notes), notes, options);
}

const READERS: Readonly<Record<ImportFormat, (text: string, options: ImportOptions) => Imported>> = {
  json: fromJson,
  csv: readCsv,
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
