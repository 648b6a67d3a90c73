// A list of exits, such as `{from, direction, to}` or `[from, direction, to]`, as the rooms at their ends.
import { elementsOf, membersOf, type Node } from '../json/tree';
import { dictionaryNode, listNode, type Container, type Field } from '../plain-data/data';
import { directionIn, fieldLike, KEYS, labelOf, meaningOf } from './keys';

/** A room that exits lead from or to. */
export interface End {
  readonly name: string;
  /** The list of the entries that lead from it. */
  readonly node: Node;
  readonly fields: readonly Field[];
}

/** A list of two rooms and a direction, in any order, as a dictionary. */
function asDictionary(entry: Node): Node {
  const parts = elementsOf(entry);
  const direction = parts.findLast((part, index) => index > 0 && directionIn(labelOf(part) ?? ''));
  const [from, to, more] = parts.filter((part) => part !== direction);
  if (!direction || !from || !to || more) return entry;
  return dictionaryNode(Object.entries({ from, direction, to }), entry.offset);
}

function sourceOf(exit: Node): string | undefined {
  const hasDirection = fieldLike(exit, /^dir(ection)?$/);
  const source = fieldLike(exit, KEYS.from) ?? (hasDirection && fieldLike(exit, KEYS.place));
  return fieldLike(exit, KEYS.to) && labelOf(source?.[1]);
}

/** A room's exits. Rows that start with a `room`, and not with `from`, may also repeat its description and give its items. */
function fieldsOf(exits: readonly Node[], key: string, offset: number): Field[] {
  const own = new Map<string, Field>();
  // Texts that differ are those of the exits.
  const texts = new Set(exits.map((each) => labelOf(fieldLike(each, /^desc/)?.[1])).filter(Boolean));
  const ways = exits.map((exit) => {
    const fields = membersOf(exit);
    const isMoved = ([each]: Field) =>
      meaningOf(each) === 'items' || (meaningOf(each) === 'description' && texts.size < 2);
    const moved = fieldLike(exit, KEYS.from) ? [] : fields.filter(isMoved);
    for (const field of moved) own.set(`${field[0]} ${labelOf(field[1]) ?? field[1].offset}`, field);
    const kept = fields.filter((field) => !isMoved(field));
    return moved.length === 0 ? exit : dictionaryNode(kept, exit.offset);
  });
  return [[meaningOf(key) === 'exits' ? key : 'links', listNode(ways, offset)], ...own.values()];
}

/** The rooms at the ends of a list of exits. Absent for any other list. */
export function endsOfExits({ node, key }: Container): End[] | undefined {
  const ends = new Map<string, { offset: number; entries: Node[]; exits: Node[] }>();
  const end = (name: string, { offset }: Node) =>
    ends.get(name) ?? ends.set(name, { offset, entries: [], exits: [] }).get(name);
  const all: Node[] = [];
  for (const entry of elementsOf(node)) {
    const exit = asDictionary(entry);
    const source = sourceOf(exit);
    if (source === undefined) return undefined;
    end(source, entry)?.entries.push(entry);
    end(source, entry)?.exits.push(exit);
    all.push(exit);
  }
  for (const exit of all) {
    const to = labelOf(fieldLike(exit, KEYS.to)?.[1]);
    if (to !== undefined) end(to, exit);
  }
  // Filters such as `['size', 'in', 'sizes']` have the same form.
  const directions = new Set(all.map((exit) => labelOf(fieldLike(exit, /^direction$/)?.[1])));
  const isChance = elementsOf(node)[0]?.type === 'array' && directions.size < 2 && !meaningOf(key);
  if (ends.size === 0 || isChance) return undefined;
  return [...ends].map(([name, { offset, entries, exits }]) => ({
    name,
    node: listNode(entries, offset),
    fields: fieldsOf(exits, key, offset),
  }));
}
