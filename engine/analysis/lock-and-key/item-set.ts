/**
 * A set of a puzzle graph's items, sixteen to a character. Being a string, it never changes and can be compared
 * and used as a key. All the sets of one puzzle graph have one length.
 */
export type ItemSet = string;

/** The set with none of so many items. */
export function emptySet(items: number): ItemSet {
  return '\0'.repeat((items >> 4) + 1);
}

/** Whether the item is in the set. */
export function holds(set: ItemSet, item: number): boolean {
  return ((set.charCodeAt(item >> 4) >> (item & 15)) & 1) === 1;
}

/** The set with one more item. */
export function withItem(set: ItemSet, item: number): ItemSet {
  const at = item >> 4;
  return set.slice(0, at) + String.fromCharCode(set.charCodeAt(at) | (1 << (item & 15))) + set.slice(at + 1);
}

function combine(a: ItemSet, b: ItemSet, how: (a: number, b: number) => number): ItemSet {
  if (a === b) return a;
  let set = '';
  for (let at = 0; at < a.length; at++) set += String.fromCharCode(how(a.charCodeAt(at), b.charCodeAt(at)));
  return set;
}

/** What is in either set. */
export function union(a: ItemSet, b: ItemSet): ItemSet {
  return combine(a, b, (x, y) => x | y);
}

/** What is in both sets. */
export function intersection(a: ItemSet, b: ItemSet): ItemSet {
  return combine(a, b, (x, y) => x & y);
}

/** Whether the first set holds all that the second does. */
export function covers(a: ItemSet, b: ItemSet): boolean {
  for (let at = 0; at < a.length; at++) if (b.charCodeAt(at) & ~a.charCodeAt(at)) return false;
  return true;
}
