import { counted, keyOf } from '../base/text';

export const MAX_BYTES = 64 * 1024 * 1024;
export const MAX_ROOMS = 100_000;

export const TOO_BIG = `The file is larger than the limit of ${MAX_BYTES / 1024 / 1024} MB.`;
export const NOT_UTF8 = 'The file is not UTF-8 text. Open it in a text editor and save it as UTF-8.';
export const TOO_MANY_ROOMS = `A world is limited to ${counted(MAX_ROOMS, 'room')}.`;

/** A world file's text, byte-order mark included. Throws, in words for the user, if it is not UTF-8 or passes a limit. */
export function decodeWorld(bytes: Uint8Array): string {
  if (bytes.length > MAX_BYTES) throw new Error(TOO_BIG);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Error(NOT_UTF8);
  }
  const rooms = new Set<string>();
  for (const [, name = ''] of text.matchAll(/^[^\S\r\n]*room[^\S\r\n]*;([^;\r\n]*);/gim)) {
    if (rooms.add(keyOf(name.trim())).size > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);
  }
  return text;
}
