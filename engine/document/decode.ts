// Turning a file's bytes into text, and the limits on that text.
import { counted, keyOf } from '../base/text';

export const MAX_BYTES = 64 * 1024 * 1024;
export const MAX_ROOMS = 100_000;
const MAX_LINES = 5_000_000;

export const TOO_BIG = `The file is larger than the limit of ${MAX_BYTES / 1024 / 1024} MB.`;
export const NOT_UTF8 = 'The file is not UTF-8 text. Open it in a text editor and save it as UTF-8.';
export const TOO_MANY_ROOMS = `A world is limited to ${counted(MAX_ROOMS, 'room')}.`;
const TOO_MANY_LINES = `A world is limited to ${counted(MAX_LINES, 'line')}, empty ones included.`;

/** The start of a room line. `^` would also match after each U+2028, and a run of those would take quadratic time. */
export const ROOM_LINE = /(?<![^\r\n])[^\S\r\n]*room[^\S\r\n]*;/i;

/** Where a text goes on after so many matches of a global pattern, if it has as many. */
function after(count: number, pattern: RegExp, text: string): number | undefined {
  for (let found = 0; found < count; found++) if (!pattern.test(text)) return undefined;
  return pattern.lastIndex;
}

function hasTooManyLines(text: string): boolean {
  return text.length > MAX_LINES && (after(MAX_LINES, /\r\n?|\n/g, text) ?? Infinity) < text.length;
}

function hasTooManyRooms(text: string): boolean {
  // The bare word is several times quicker to find than a line's start.
  if (after(MAX_ROOMS, /room/gi, text) === undefined) return false;
  const rooms = new Set<string>();
  for (const [, name = ''] of text.matchAll(new RegExp(`${ROOM_LINE.source}([^;\\r\\n]*);`, 'gi')))
    if (rooms.add(keyOf(name.trim())).size > MAX_ROOMS) return true;
  return false;
}

/** The limit that a text of so many bytes passes, in words for the user. Reading and saving both go by it. */
export function limitPassed(text: string, bytes: number): string | undefined {
  if (bytes > MAX_BYTES) return TOO_BIG;
  if (hasTooManyLines(text)) return TOO_MANY_LINES;
  return hasTooManyRooms(text) ? TOO_MANY_ROOMS : undefined;
}

/** Throws if a file with this text would pass a limit, and so could not be read again. */
export function refuseUnopenable(text: string): void {
  const limit = limitPassed(text, new TextEncoder().encode(text).length);
  if (limit !== undefined) throw new Error(`Roomwright could not open such a file again. ${limit}`);
}

/**
 * A file's text. The byte-order mark of UTF-8 stays in it, since saving must give the same bytes. Throws, in words
 * for the user, if the bytes are not valid or pass a limit.
 */
export function decodeWorld(
  bytes: Uint8Array,
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be' = 'utf-8',
): string {
  if (bytes.length > MAX_BYTES) throw new Error(TOO_BIG);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true, ignoreBOM: encoding === 'utf-8' }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF8);
  }
  const limit = limitPassed(text, bytes.length);
  if (limit !== undefined) throw new Error(limit);
  return text;
}
