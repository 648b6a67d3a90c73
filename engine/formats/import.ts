// Reads a file of any format that holds a world.
import { decodeWorld, NOT_UTF8 } from '../document/decode';
import { delimiterOf, readCsv } from './csv';
import { extensionOf, formatOf, FORMATS, type Imported } from './format';
import { readJson } from './json/read';
import { readTree } from './json/tree';
import { Notes } from './notes';
import { importTrizbortMap } from './trizbort/import';
import { readTrizbortJson } from './trizbort/read-json';
import { readTrizbortXml } from './trizbort/read-xml';

/** The extensions of the files that can be imported. */
export const IMPORTABLE: readonly string[] = ['trizbort', 'xml', 'json', 'csv', 'tsv'];

const WORLD_TEXT = /^[^\S\r\n]*room[^\S\r\n]*;/im;
const isTable = (fileName: string) => ['csv', 'tsv'].includes(extensionOf(fileName));

function fromJson(text: string): Imported {
  const [tree, notes] = [readTree(text), new Notes()];
  const map = readTrizbortJson(tree.root, notes);
  return map ? importTrizbortMap(map, notes) : readJson(tree);
}

/** A file's text. Throws, in words for the user, if it is not UTF-8 or passes a limit. */
export function decodeFile(bytes: Uint8Array, fileName: string): string {
  try {
    return decodeWorld(bytes);
  } catch (error) {
    if (!isTable(fileName) || (error as Error).message !== NOT_UTF8) throw error;
    throw new Error(
      'The file is not UTF-8 text. In Excel, save it as "CSV UTF-8". In LibreOffice, choose the character set "Unicode (UTF-8)".',
      { cause: error },
    );
  }
}

/**
 * The world in a file of another format, which its name tells. Absent if the file is a world as it stands.
 * With `byContent`, a name that tells nothing is no bar. Throws, in words for the user, if it holds no world.
 */
export function importWorld(text: string, fileName: string, byContent = false): Imported | undefined {
  const format = formatOf(fileName);
  const opening = /[^\s]/.exec(text)?.[0];
  if (isTable(fileName)) return readCsv(text);
  // A world may have been saved under any name.
  if (opening !== '{' && opening !== '[' && opening !== '<' && WORLD_TEXT.test(text)) return undefined;
  if (format === 'json') return fromJson(text);
  if (format === 'trizbort') return importTrizbortMap(readTrizbortXml(text), new Notes());
  if (format && format !== 'world') {
    const advice =
      format === 'python' ? 'Import the .json file beside it.' : 'Open the world that it was made from.';
    throw new Error(`${FORMATS[format].label} files can be exported, but not imported. ${advice}`);
  }
  if (!byContent || WORLD_TEXT.test(text)) return undefined;
  if (opening === '{' || opening === '<') return importWorld(text, opening === '{' ? '.json' : '.xml');
  return delimiterOf(text) === undefined ? undefined : readCsv(text);
}
