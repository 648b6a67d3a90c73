// The items that one value names or describes.
import { elementsOf, membersOf, type Node } from '../json/tree';
import { scalarNode, type Field } from '../plain-data/data';
import { fieldLike, fieldMeaning, isNothing, isProse, KEYS, labelOf, meaningOf, wordsIn } from './keys';

export interface Item {
  readonly name: string;
  /** What else the file calls it. */
  readonly id?: string | undefined;
  readonly text?: string | undefined;
  /** The value that says where it lies. */
  readonly place?: Node | undefined;
  /** Its keys that mean nothing to a world. */
  readonly unread?: readonly string[];
  /** The key that gave its name, if that is a guess. */
  readonly namedBy?: string | undefined;
  readonly node: Node;
}

const ID = /^(item )?id$/;
const isWord = ([, value]: Field) => value.type === 'string' && !isProse(labelOf(value) ?? '');

function nameIn(node: Node): Field | undefined {
  const isName = ([key, value]: Field) =>
    value.type === 'string' && /\bname$/.test(wordsIn(key)) && !KEYS.place.test(wordsIn(key));
  return fieldLike(node, KEYS.itemName) ?? membersOf(node).find(isName);
}

/** An item that a dictionary describes, under a key or with a name of its own. */
function described(node: Node, key?: string, guessed?: Field): Item[] {
  const fields = membersOf(node);
  const [named, id] = [guessed ?? nameIn(node), fieldLike(node, ID)];
  const text =
    fieldMeaning(fields, 'description', 'itemText', 'brief') ??
    fields.find(([each, value]) => /\b(desc|description)$/.test(wordsIn(each)) && labelOf(value));
  const place = fieldLike(node, KEYS.place);
  const name = labelOf(named?.[1]) ?? key ?? labelOf(id?.[1]);
  const read = [named, id, text, place].map((field) => field?.[0]);
  const unread = fields
    .filter(([each, value]) => !read.includes(each) && value.type !== 'null')
    .map(([each]) => each);
  if (name === undefined) return [];
  const about = { text: labelOf(text?.[1]), place: place?.[1], unread, namedBy: guessed?.[0] };
  return [{ name, id: key ?? labelOf(id?.[1]), ...about, node }];
}

/** What a dictionary without a name is known by, if it is one item, as `{"type": "axe", "damage": 3}` is, and not several. */
function standInName(fields: readonly Field[], isListed: boolean): Field | undefined {
  const kind = fields.find((field) => /^(item )?(type|kind)$/.test(wordsIn(field[0])) && isWord(field));
  const isOne = fieldMeaning(fields, 'description') ?? (isListed && !fields.every(isWord));
  return (
    kind ?? (isOne ? fields.slice(0, 1).find((field) => !meaningOf(field[0]) && isWord(field)) : undefined)
  );
}

/** One item, or a dictionary of them by name. */
function inEntry(node: Node, isListed: boolean): Item[] {
  if (node.type === 'array') {
    const [name, text] = elementsOf(node).map(labelOf);
    return name === undefined ? [] : [{ name, text: isProse(text ?? '') ? text : undefined, node }];
  }
  if (node.type !== 'object') {
    const name = labelOf(node);
    return name === undefined ? [] : [{ name, node }];
  }
  const fields = membersOf(node);
  if (labelOf((nameIn(node) ?? fieldLike(node, ID))?.[1]) !== undefined) return described(node);
  const guessed = standInName(fields, isListed);
  if (guessed) return described(node, undefined, guessed);
  return fields.flatMap(([name, value]): Item[] => {
    if (value.type === 'object') return described(value, name);
    if (value.type === 'array' && meaningOf(name) === 'items')
      return elementsOf(value).flatMap((entry) =>
        entry.type === 'object' ? described(entry) : inEntry(entry, true),
      );
    if (value.value === false || (meaningOf(name) === 'name' && isNothing(value))) return [];
    const text = value.type === 'string' ? labelOf(value) : undefined;
    return [{ name, text, place: text === undefined ? undefined : value, node: value }];
  });
}

/** The items in a value, with those such as `None` that are none. A text may list several if `isSeveral`. */
export function itemsIn(value: Node, isSeveral: boolean): Item[] {
  const entries = elementsOf(value);
  const [name, text] = entries.length === 2 ? entries.map(labelOf) : [];
  const isNameAndText = name !== undefined && !isProse(name) && isProse(text ?? '');
  if (value.type === 'array' && !isNameAndText) return entries.flatMap((entry) => inEntry(entry, true));
  if (!isSeveral || value.type !== 'string') return inEntry(value, false);
  return (labelOf(value) ?? '')
    .split(/[,;|\n]/)
    .map((part) => scalarNode(part.replace(/^[\s['"]+/, '').replace(/['"]?\]?$/, ''), value.offset))
    .flatMap((part) => inEntry(part, true));
}
