// Refuses a file that is too much to import, by a quick count before it is parsed.
import { counted, keyOf } from '../base/text';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';

/** The JSON export of the largest grid has half as many. */
const MAX_PARTS = 5_000_000;

const tooMany = (part: string) => new Error(`An import is limited to ${counted(MAX_PARTS, part)}.`);

function matchesMoreThan(most: number, pattern: RegExp, text: string): boolean {
  for (let count = 0; count <= most; count++) if (!pattern.test(text)) return false;
  return true;
}

/** Where a string or a comment that starts at an index ends. Anything else ends where it starts. */
function endOfSkipped(text: string, start: number): number {
  let end = start;
  if (text[start] === '"') {
    for (end++; end < text.length && text[end] !== '"'; end++) if (text[end] === '\\') end++;
  } else if (text[start + 1] === '/') {
    while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  } else if (text[start + 1] === '*') {
    end = text.indexOf('*/', start + 2) + 1 || text.length;
  }
  return end;
}

/** Throws, in words for the user, if some JSON has too many rooms or values. */
export function checkJsonSize(text: string): void {
  if (matchesMoreThan(MAX_ROOMS, /"_?type"\s*:\s*"Room"/g, text)) throw new Error(TOO_MANY_ROOMS);
  // Rooms are the dictionaries in the outermost one, or in its "rooms".
  let [depth, values, outer, inner, lastString] = [0, 0, 0, 0, 0];
  let inRooms = false;
  const isDictionary = text.trimStart().startsWith('{');
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') lastString = at;
    if (mark === '"' || mark === '/') at = endOfSkipped(text, at);
    else if (mark === '}' || mark === ']') depth--;
    else if (mark === ',' || mark === '{' || mark === '[') {
      if (++values > MAX_PARTS) throw tooMany('value');
      if (mark === ',') continue;
      if (++depth === 2) inRooms = mark === '{' && text.startsWith('"rooms"', lastString);
      if (mark === '[' || !isDictionary) continue;
      if (depth === 2 ? ++outer > MAX_ROOMS + 1 : depth === 3 && inRooms && ++inner > MAX_ROOMS)
        throw new Error(TOO_MANY_ROOMS);
    }
  }
}

/** The same for the rooms and elements of a Trizbort map. */
export function checkXmlSize(text: string): void {
  // A box without a border may be a label.
  if (matchesMoreThan(MAX_ROOMS, /<room(?![^<>]*borderstyle="None")[\s/>]/g, text))
    throw new Error(TOO_MANY_ROOMS);
  if (matchesMoreThan(MAX_PARTS, /<[^/]/g, text)) throw tooMany('element');
}

/** The same for the rooms of a table. Its rows are limited as the lines of a world are. */
export function checkTableSize(text: string, delimiter: string): void {
  const rooms = new Set<string>();
  const row = new RegExp(
    `(?<![^\\r\\n]) *"?room"? *${delimiter} *("[^"\\r\\n]*"|[^${delimiter}\\r\\n]*)`,
    'gi',
  );
  for (const [, name = ''] of text.matchAll(row))
    if (rooms.add(keyOf(name.trim())).size > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);
}
