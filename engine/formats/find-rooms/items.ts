// The items of the rooms: those that a room lists, and those of a list of items that say where they lie.
import { quoted } from '../../base/text';
import { elementsOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import { scalarNode, type Container, type Field } from '../plain-data/data';
import { asName } from '../rows';
import { isNumeral, looseKey, type Candidate } from './candidates';
import type { Chosen } from './choose';
import { itemsIn, type Item } from './item-entries';
import { fieldLike, fieldMeaning, isNothing, KEYS, labelOf, meaningOf, wordsIn } from './keys';

/** An item of a list that stands apart from the rooms. */
interface Listed extends Item {
  readonly source: Node;
}

/** A list of items, or of where they lie. What the player or a character carries is neither. */
function isListOfItems({ key, parent, node }: Container): boolean {
  const isCarried =
    /\binv(entory)?\b/.test(wordsIn(key)) || /player|npc|enem|character/.test(wordsIn(parent?.key ?? ''));
  const isPlacing = (entry: Node) =>
    entry.children?.length === 2 && fieldLike(entry, /^item( id| name)?$/) && fieldLike(entry, KEYS.place);
  const isOfItems = meaningOf(key) === 'items' || (node.children?.length && node.children.every(isPlacing));
  return Boolean(isOfItems) && parent?.node.type === 'object' && !isCarried;
}

/** The listed items by the `looseKey` of their names and ids. Of two entries for one item, that with a text wins. */
function indexOf(listed: readonly Listed[]): Map<string, Listed> {
  const known = new Map<string, Listed>();
  for (const item of listed)
    for (const label of [item.name, item.id ?? item.name].map(looseKey))
      if (item.text !== undefined || known.get(label)?.text === undefined) known.set(label, item);
  return known;
}

/** The listed items by their places, if the rooms give numbers and the items have none. They count from 0, unless one is the list's length. */
function byPlace(listed: readonly Listed[], given: readonly Item[], notes: Notes): [string, Listed][] {
  const numbers = given
    .map(({ name }) => name)
    .filter(isNumeral)
    .map(Number);
  const source = listed[0]?.source;
  if (!source || !numbers.some((number) => number > 0) || elementsOf(source).length !== listed.length)
    return [];
  if (listed.some(({ id, name }) => isNumeral(id ?? name))) return [];
  const base = numbers.includes(listed.length) ? 1 : 0;
  notes.add(`Read the numbers of items as places in the list of items, counted from ${base}`);
  return listed.map((item, index) => [String(index + base), item]);
}

/** The items that a room's own fields give, each with the key that it stands under. */
function itemsAmong(fields: readonly Field[], isTable: boolean): (Item & { under: string })[] {
  const text = labelOf(fieldMeaning(fields, 'itemText')?.[1]);
  return fields
    .filter(([key]) => meaningOf(key) === 'items')
    .flatMap(([key, value]) =>
      itemsIn(value, isTable || wordsIn(key).endsWith('s')).map((item) => ({ ...item, under: key })),
    )
    .map((item, index) => (index === 0 ? { ...item, text: item.text ?? text } : item));
}

export interface Items {
  readonly byRoom: ReadonlyMap<Candidate, readonly Item[]>;
  /** The lists of items, apart from the rooms, that had something to add. */
  readonly sources: readonly Node[];
}

/** The items that lie in each room. */
export function findItems(
  { rooms, outside, sources, lookup }: Chosen,
  isTable: boolean,
  notes: Notes,
): Items {
  const isSomething = ({ name }: Item) => {
    const isNone = isNothing(scalarNode(asName(name), 0));
    if (isNone) notes.add('Read as no item', quoted(name));
    return !isNone;
  };
  const listed = outside
    .filter((container) => isListOfItems(container) && !sources.has(container.node))
    .flatMap(({ node: source }) => itemsIn(source, false).map((item): Listed => ({ ...item, source })))
    .filter(isSomething)
    // In `{"lamp": "Hall"}` the value is either a place or a text.
    .map((item) => (item.place === item.node && lookup(item.node) ? { ...item, text: undefined } : item));
  const given = new Map([...rooms.keys()].map((room) => [room, itemsAmong(room.fields, isTable)]));
  const all = [...given.values()].flat();
  const known = new Map([...byPlace(listed, all, notes), ...indexOf(listed)]);
  const used = new Set<Node>();
  const placed = new Set<Item>();

  const completed = (item: Item): Item => {
    const entry = known.get(looseKey(item.name));
    if (!entry) return item;
    placed.add(entry);
    const { text, unread } = entry;
    // An id such as 7 or `item3` is no word for a player to type.
    const name = /\d/.test(item.name) ? entry.name : item.name;
    if (name !== item.name)
      notes.add('Gave items their names in place of their ids', `${quoted(item.name)} as ${quoted(name)}`);
    else if (looseKey(name) !== looseKey(entry.name))
      notes.add('Kept the ids of items in place of their names', `${quoted(name)} for ${quoted(entry.name)}`);
    if (name !== item.name || text !== undefined) used.add(entry.source);
    const id = name === item.name ? (item.id ?? entry.name) : item.name;
    return { unread, ...item, name, id, text: item.text ?? text };
  };

  // A room's `treasure` may be what is to be brought there.
  const isTreasure = ({ under }: { under: string }) => /^treasures?$/.test(wordsIn(under));
  const lying = [
    ...all.filter((item) => !isTreasure(item)),
    ...listed.filter(({ place }) => place && lookup(place)),
  ];
  const lyingNames = new Set(lying.map(({ name }) => looseKey(name)));
  const liesHere = (item: Item & { under: string }) => {
    if (!isTreasure(item) || !lyingNames.has(looseKey(item.name)))
      return known.has(looseKey(item.name)) || isSomething(item);
    notes.add('Left out treasures that are also listed as items', quoted(item.name));
    return false;
  };
  const byRoom = new Map([...given].map(([room, items]) => [room, items.filter(liesHere).map(completed)]));
  const inRooms = new Set(placed);
  for (const item of listed) {
    const entry = known.get(looseKey(item.id ?? item.name)) ?? item;
    const room = item.place && !inRooms.has(entry) ? lookup(item.place) : undefined;
    if (!room) continue;
    byRoom.get(room)?.push(entry === item || entry.source === item.source ? item : completed(item));
    placed.add(item);
    used.add(item.source);
  }
  for (const item of listed)
    if (used.has(item.source) && !placed.has(item) && !inRooms.has(known.get(looseKey(item.name)) ?? item))
      notes.add('Left out items that lie in no room', quoted(item.name));
  return { byRoom, sources: [...used] };
}
