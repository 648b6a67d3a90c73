// Telling what a file is, without converting it.
import { decodeWorld, NOT_UTF8 } from '../document/decode';
import { delimiterOf } from './csv';
import { extensionOf, formatOf, FORMATS, type ImportFormat } from './format';

/** The extensions of the files that can be imported. */
export const IMPORTABLE: readonly string[] = ['trizbort', 'xml', 'json', 'csv', 'tsv'];

const WORLD_TEXT = /^[^\S\r\n]*room[^\S\r\n]*;/im;
const isTable = (fileName: string) => ['csv', 'tsv'].includes(extensionOf(fileName));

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
 * The format to import a file from, which its name tells. Absent if the file is a world as it stands.
 * With `byContent`, a name that tells nothing is no bar. Throws, in words for the user, if it cannot be imported.
 */
export function importFormatOf(text: string, fileName: string, byContent = false): ImportFormat | undefined {
  const format = formatOf(fileName);
  const opening = /[^\s]/.exec(text)?.[0];
  if (isTable(fileName)) return 'csv';
  // A world may have been saved under any name.
  if (opening !== '{' && opening !== '[' && opening !== '<' && WORLD_TEXT.test(text)) return undefined;
  if (format === 'json' || format === 'trizbort') return format;
  if (format && format !== 'world') {
    const advice =
      format === 'python' ? 'Import the .json file beside it.' : 'Open the world that it was made from.';
    throw new Error(`${FORMATS[format].label} files can be exported, but not imported. ${advice}`);
  }
  if (!byContent || WORLD_TEXT.test(text)) return undefined;
  if (opening === '{' || opening === '<') return opening === '{' ? 'json' : 'trizbort';
  return delimiterOf(text) === undefined ? undefined : 'csv';
}
