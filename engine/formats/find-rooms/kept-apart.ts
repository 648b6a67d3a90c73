// Dictionaries that are keyed by room, such as `items = {'Hall': 'lamp'}` beside the rooms themselves.
import { membersOf } from '../json/tree';
import type { Container, Field } from '../plain-data/data';
import { candidatesIn, isNumeral, type Candidate } from './candidates';
import { fieldMeaning, isProse, KEYS, labelOf, meaningOf, wordsIn, type Meaning } from './keys';
import type { Survey } from './survey';

const KEPT_APART: readonly (Meaning | undefined)[] = [
  'name',
  'title',
  'description',
  'brief',
  'items',
  'itemText',
  'exits',
  'links',
  'direction',
];

/** What one entry of a dictionary that is keyed by room adds to its room. The dictionary's own name says what it holds. */
function fieldsFrom({ key }: Container, { node, fields }: Candidate): readonly Field[] {
  const words = wordsIn(key);
  const called = [key, ...words.split(' ')].find((each) => KEPT_APART.includes(meaningOf(each)));
  if (node.type === 'array' && fields[0]?.[0] === 'links') return fields;
  if (called !== undefined) return [[called, node]];
  if (node.type === 'object') return membersOf(node).some(([each]) => meaningOf(each)) ? membersOf(node) : [];
  const text = labelOf(node);
  if (text === undefined || !KEYS.rooms.test(words)) return [];
  return [[isProse(text) ? 'description' : 'name', node]];
}

function withFields(room: Candidate, added: readonly Field[] = []): Candidate {
  const named = room.name === room.labels[0] ? fieldMeaning(added, 'title', 'name') : undefined;
  const name = labelOf(named?.[1]);
  const fields = [...room.fields, ...added.filter((field) => field !== named)];
  return name === undefined ? { ...room, fields } : { ...room, fields, name, labels: [...room.labels, name] };
}

/** The rooms with the fields that other dictionaries hold under their names, and those dictionaries. */
export function withFieldsKeptApart(
  rooms: Survey,
  outside: readonly Container[],
): { rooms: Candidate[]; tables: Container[] } {
  const added = new Map<Candidate, Field[]>();
  const tables = outside.filter((table) => {
    const entries = table.parent ? candidatesIn(table).filter(({ key }) => key !== undefined) : [];
    const matched = entries.flatMap((entry) => {
      const room = rooms.lookup(entry.key ?? '');
      // Items with numbers of their own are not keyed by room.
      const isOwnNumber =
        isNumeral(entry.key) && entry.node.type === 'object' && meaningOf(table.key) === 'items';
      return room && !isOwnNumber && room.node !== entry.node
        ? { room, fields: fieldsFrom(table, entry) }
        : [];
    });
    if (2 * matched.length < entries.length || matched.every(({ fields }) => fields.length === 0))
      return false;
    for (const { room, fields } of matched)
      for (const field of fields) if (!added.get(room)?.push(field)) added.set(room, [field]);
    return true;
  });
  return { rooms: [...rooms.rooms.keys()].map((room) => withFields(room, added.get(room))), tables };
}
