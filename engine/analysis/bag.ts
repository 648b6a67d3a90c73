/**
 * A set of a maze's items, sixteen to a character. Being a string, it never changes and can be compared
 * and used as a key. All the bags of one maze have one length.
 */
export type Bag = string;

/** The bag with none of so many items. */
export function emptyBag(items: number): Bag {
  return '\0'.repeat((items >> 4) + 1);
}

/** Whether the item is in the bag. */
export function holds(bag: Bag, item: number): boolean {
  return ((bag.charCodeAt(item >> 4) >> (item & 15)) & 1) === 1;
}

/** The bag with one more item. */
export function adding(bag: Bag, item: number): Bag {
  const at = item >> 4;
  return bag.slice(0, at) + String.fromCharCode(bag.charCodeAt(at) | (1 << (item & 15))) + bag.slice(at + 1);
}

function combine(a: Bag, b: Bag, how: (a: number, b: number) => number): Bag {
  if (a === b) return a;
  let bag = '';
  for (let at = 0; at < a.length; at++) bag += String.fromCharCode(how(a.charCodeAt(at), b.charCodeAt(at)));
  return bag;
}

/** What is in either bag. */
export function union(a: Bag, b: Bag): Bag {
  return combine(a, b, (x, y) => x | y);
}

/** What is in both bags. */
export function common(a: Bag, b: Bag): Bag {
  return combine(a, b, (x, y) => x & y);
}

/** Whether the first bag holds all that the second does. */
export function covers(a: Bag, b: Bag): boolean {
  for (let at = 0; at < a.length; at++) if (b.charCodeAt(at) & ~a.charCodeAt(at)) return false;
  return true;
}
