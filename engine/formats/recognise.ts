// Telling what a file is, without converting it.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeWorld, NOT_UTF8, ROOM_LINE } from '../document/decode';
import { parseEntry } from '../document/entry';
import { FORMATS_READ } from '../world/file-checks';
import { extensionOf, formatOf, FORMATS, type ImportFormat } from './format';
import { delimiterOf } from './table';

/** The extensions of the files that can be imported. */
export const IMPORTABLE: readonly string[] = [
  'json',
  'map',
  'yaml',
  'yml',
  'py',
  'csv',
  'tsv',
  'trizbort',
  'xml',
];

const isTable = (fileName: string) => ['csv', 'tsv'].includes(extensionOf(fileName));

/** A dictionary or a list, and not a heading such as `[World]`. */
const JSON_START = /^\s*(?:\/\/.*[\r\n]\s*)*(?:\{|\[\s*[[{"])/;

/** Whether one of a text's first lines is a header with a column for north and one for south. */
function hasCompassHeader(text: string): boolean {
  return text.split(/[\r\n]+/, 30).some((line) => {
    const cells = line
      .toLowerCase()
      .split(/[,;\t]/, 100)
      .map((cell) => cell.replaceAll('"', '').trim());
    return cells.includes('north') && cells.includes('south') && !parseEntry(line);
  });
}

export interface Decoded {
  readonly text: string;
  /** Such a file is only ever imported, since a world is saved as UTF-8. */
  readonly isUtf16: boolean;
}

/** A file's text: UTF-8, or what its byte-order mark says. Throws, in words for the user, if it is neither or passes a limit. */
export function decodeFile(bytes: Uint8Array, fileName: string): Decoded {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  try {
    return { text: decodeWorld(bytes, encoding), isUtf16: encoding !== 'utf-8' };
  } catch (error) {
    if (!isTable(fileName) || (error as Error).message !== NOT_UTF8) throw error;
    throw new Error(
      'The file is not UTF-8 text. In Excel, save it as "CSV UTF-8". In LibreOffice, choose the character set "Unicode (UTF-8)".',
      { cause: error },
    );
  }
}

/**
 * The format to import a file from, which its name tells, or for JSON its start. Absent if the file is to be read as a
 * world as it stands. With `byContent`, a `world.txt` may be JSON too, and XML and tables need no telling name.
 * Throws, in words for the user, if it cannot be imported.
 */
export function importFormatOf(text: string, fileName: string, byContent = false): ImportFormat | undefined {
  const format = formatOf(fileName);
  const opening = /[^\s]/.exec(text)?.[0];
  if (isTable(fileName)) return 'csv';
  // A world may have been saved under any name.
  if (opening !== '{' && opening !== '[' && opening !== '<' && ROOM_LINE.test(text)) return undefined;
  if (format === 'json' || format === 'trizbort' || format === 'python') return format;
  if (format && format !== 'world')
    throw new Error(
      `${FORMATS[format].label} files can be exported, but not imported. Open the world that it was made from.`,
    );
  if (ROOM_LINE.test(text)) return undefined;
  if (['yaml', 'yml'].includes(extensionOf(fileName))) return 'yaml';
  // Plain front ends read a world.txt, so there JSON is a fault to report.
  if (JSON_START.test(text.slice(0, 10_000)) && (byContent || !/(^|[/\\])world\.txt$/i.test(fileName)))
    return 'json';
  if (!byContent) return undefined;
  if (opening === '<') return 'trizbort';
  return delimiterOf(text) !== undefined || hasCompassHeader(text) ? 'csv' : undefined;
}

/** Whether a text without a room is what is left of a world: of its first lines, comments aside, half or more are records. */
function isRemnant(text: string): boolean {
  const lines = text
    .split(/[\r\n]+/, 1000)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  return 2 * lines.filter((line) => parseEntry(line)).length >= lines.length;
}

/** What the editor does with a file. Only `in-place` makes it the file that Save writes to. */
export type Treatment =
  | { readonly as: 'in-place' }
  | { readonly as: 'copy'; readonly why: string }
  | { readonly as: 'import'; readonly format: ImportFormat }
  | { readonly as: 'refused'; readonly why: string };

const A_ROOM = 'a room, such as room;Hall;A draughty hall.';

/** Tells a world that may be edited where it is from every other file. `name` is without its folder. */
export function treatmentOf({ text, isUtf16 }: Decoded, name: string, purpose: 'open' | 'import'): Treatment {
  let format: ImportFormat | undefined;
  try {
    format = importFormatOf(text, name, true);
  } catch (error) {
    return { as: 'refused', why: (error as Error).message };
  }
  const own: Treatment = isUtf16
    ? {
        as: 'copy',
        why: 'The file is UTF-16, which plain front ends cannot read. A world is saved as UTF-8.',
      }
    : { as: 'in-place' };
  // Whatever is wrong with a file of this name is for its author to mend, commas in place of semicolons too.
  const isCalledWorld = purpose === 'open' && name.toLowerCase() === 'world.txt';
  if (format === 'csv' && isCalledWorld && !isUtf16) return own;
  if (format) return { as: 'import', format };
  if (ROOM_LINE.test(text) || isCalledWorld) return own;
  if (purpose === 'open' && extensionOf(name) === 'txt')
    return isRemnant(text) ? own : { as: 'copy', why: `No line of the file is ${A_ROOM} ${FORMATS_READ}` };
  return {
    as: 'refused',
    why: `It holds no world. ${FORMATS_READ} A world has a line for ${A_ROOM}`,
  };
}
