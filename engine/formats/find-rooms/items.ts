// The items of the rooms: those that a room lists, and those of a list of items that say where they lie.
import { quoted } from '../../base/text';
import { elementsOf, membersOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import { scalarNode, type Container, type Field } from '../plain-data/data';
import { asName } from '../rows';
import { looseKey, type Candidate } from './candidates';
import type { Chosen } from './choose';
import { fieldLike, fieldMeaning, isNothing, isProse, KEYS, labelOf, meaningOf } from './keys';

export interface Item {
  readonly name: string;
  /** What else the file calls it. */
  readonly id?: string | undefined;
  readonly text?: string | undefined;
  /** The value that says where it lies. */
  readonly place?: Node | undefined;
  /** Its keys that mean nothing to a world. */
  readonly unread?: readonly string[];
  readonly node: Node;
}

/** An item that a dictionary describes, under a key or with a name of its own. */
function described(node: Node, key?: string): Item[] {
  const fields = membersOf(node);
  const [named, id] = [fieldLike(node, KEYS.itemName), fieldLike(node, /^(item )?id$/)];
  const text = fieldMeaning(fields, 'description', 'itemText', 'brief');
  const place = fieldLike(node, KEYS.place);
  const name = labelOf(named?.[1]) ?? key ?? labelOf(id?.[1]);
  const read = [named, id, text, place].map((field) => field?.[0]);
  const unread = fields
    .filter(([each, value]) => !read.includes(each) && value.type !== 'null')
    .map(([each]) => each);
  if (name === undefined) return [];
  return [{ name, id: key ?? labelOf(id?.[1]), text: labelOf(text?.[1]), place: place?.[1], unread, node }];
}

/** One item, or a dictionary of them by name. */
function inEntry(node: Node): Item[] {
  if (node.type === 'array') {
    const [name, text] = elementsOf(node).map(labelOf);
    return name === undefined ? [] : [{ name, text: isProse(text ?? '') ? text : undefined, node }];
  }
  if (node.type !== 'object') {
    const name = labelOf(node);
    return name === undefined ? [] : [{ name, node }];
  }
  if (labelOf(fieldLike(node, KEYS.itemName)?.[1] ?? fieldLike(node, /^(item )?id$/)?.[1]) !== undefined)
    return described(node);
  return membersOf(node).flatMap(([name, value]): Item[] => {
    if (value.type === 'object') return described(value, name);
    if (value.value === false || (meaningOf(name) === 'name' && isNothing(value))) return [];
    const text = value.type === 'string' ? labelOf(value) : undefined;
    return [{ name, text, place: text === undefined ? undefined : value, node: value }];
  });
}

/** The items in a value. A cell of a table may list several. */
function itemsIn(value: Node, isCell: boolean, notes: Notes): Item[] {
  const entries = elementsOf(value);
  const [name, text] = entries.length === 2 ? entries.map(labelOf) : [];
  const isNameAndText = name !== undefined && !isProse(name) && isProse(text ?? '');
  const parts = isCell
    ? (labelOf(value) ?? '')
        .split(/[,;|\n]/)
        .map((part) => scalarNode(part.replace(/^[\s['"]+/, '').replace(/['"]?\]?$/, ''), value.offset))
    : value.type === 'array' && !isNameAndText
      ? entries
      : [value];
  return parts.flatMap(inEntry).filter(({ name }) => {
    const isNone = isNothing(scalarNode(asName(name), 0));
    if (isNone) notes.add('Read as no item', quoted(name));
    return !isNone;
  });
}

/** What the player or a character carries is no list of the world's items. */
function isListOfItems({ key, parent }: Container): boolean {
  const isCarried = /inventory/i.test(key) || /player|npc|enem|character/i.test(parent?.key ?? '');
  return meaningOf(key) === 'items' && parent?.node.type === 'object' && !isCarried;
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
  const listed = outside
    .filter((container) => isListOfItems(container) && !sources.has(container.node))
    .flatMap(({ node: source }) => itemsIn(source, false, notes).map((item) => ({ ...item, source })))
    // In `{"lamp": "Hall"}` the value is either a place or a text.
    .map((item) => (item.place === item.node && lookup(item.node) ? { ...item, text: undefined } : item));
  const known = new Map(
    listed.flatMap((item) =>
      [item.name, item.id ?? item.name].map((label) => [looseKey(label), item] as const),
    ),
  );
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
    if (name !== item.name || text !== undefined) used.add(entry.source);
    return {
      unread,
      ...item,
      name,
      id: name === item.name ? entry.name : item.name,
      text: item.text ?? text,
    };
  };
  const itemsOf = (fields: readonly Field[]) => {
    const items = fields.flatMap(([key, value]) =>
      meaningOf(key) === 'items' ? itemsIn(value, isTable, notes) : [],
    );
    const text = labelOf(fieldMeaning(fields, 'itemText')?.[1]);
    return items.map((item, index) => completed(index === 0 ? { ...item, text: item.text ?? text } : item));
  };
  const byRoom = new Map([...rooms.keys()].map((room) => [room, itemsOf(room.fields)]));
  for (const item of listed) {
    const room = item.place && !placed.has(item) ? lookup(item.place) : undefined;
    if (!room) continue;
    byRoom.get(room)?.push(item);
    placed.add(item);
    used.add(item.source);
  }
  for (const item of listed)
    if (used.has(item.source) && !placed.has(item))
      notes.add('Left out items that lie in no room', quoted(item.name));
  return { byRoom, sources: [...used] };
}
