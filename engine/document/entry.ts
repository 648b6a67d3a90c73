import { commandKey, isPrintable, keyOf, printable, sameName } from '../base/text';
import { ROLES, takesRest } from '../kinds/roles';
import { isOptionalRoom, kindNamed, KINDS, roleOf, type Kind, type Values } from '../kinds/table';
import { readClauses, withMentions, type ClauseReading, type Mention } from '../model/read-clauses';

/** What a line of a known kind says. A faulty line has more or fewer fields than its kind. */
export interface Entry<K extends Kind = Kind> {
  readonly kind: K;
  readonly fields: readonly string[];
}

/** What follows each `;` from one on. `split` takes twice as long, which shows in a million lines. */
function fieldsAfter(text: string, cut: number): string[] {
  let count = 0;
  for (let at = cut; at >= 0; at = text.indexOf(';', at + 1)) count++;
  const fields = new Array<string>(count);
  for (let index = 0, from = cut + 1; index < count; index++) {
    const end = index + 1 < count ? text.indexOf(';', from) : text.length;
    fields[index] = text.slice(from, end);
    from = end + 1;
  }
  return fields;
}

/** Reads a line as people write it: spaces, the kind's letter case and empty last fields do not count. */
export function parseEntry(text: string): Entry | undefined {
  const cut = text.indexOf(';');
  const kind = cut < 0 ? undefined : kindNamed(text.slice(0, cut));
  if (!kind) return undefined;

  const fields = fieldsAfter(text, cut);
  const wanted = KINDS[kind].fields.length;
  const last = roleOf(kind, wanted - 1);
  // No plain front end reads clauses, so a line that has none needs no ";" for them.
  if (last === 'clauses' && fields.length === wanted - 1) fields.push('');
  // A field that takes the rest may be empty, so it is not a spare one.
  const keep = takesRest(last) && fields.length >= wanted ? wanted : 0;
  while (fields.length > keep && fields.at(-1)?.trim() === '') fields.pop();
  if (takesRest(last) && fields.length > wanted) fields.push(fields.splice(wanted - 1).join(';'));
  const isClean = isPrintable(text);
  for (let index = 0; index < fields.length; index++) {
    const field = (fields[index] as string).trim();
    fields[index] = isClean ? field : printable(field);
  }
  return { kind, fields };
}

/** Whether an entry is of a kind. */
export function isKind<K extends Kind>(entry: Entry, kind: K): entry is Entry<K> {
  return entry.kind === kind;
}

/** An entry's fields by name. One that a faulty line lacks is empty. */
export function valuesOf<K extends Kind>({ kind, fields }: Entry<K>): Values<K> {
  const values: Record<string, string> = {};
  KINDS[kind].fields.forEach(({ name }, index) => (values[name] = fields[index] ?? ''));
  return values as Values<K>;
}

/** Some of a kind's fields, each in its place in the line. */
export function inLineOrder<K extends Kind>(kind: K, values: Partial<Values<K>>): (string | undefined)[] {
  return KINDS[kind].fields.map(({ name }) => values[name as keyof Values<K>]);
}

/** The entry with these fields. */
export function entryOf<K extends Kind>(kind: K, values: Values<K>): Entry<K> {
  return { kind, fields: inLineOrder(kind, values) as string[] };
}

/** The clean line for an entry. */
export function printEntry({ kind, fields }: Entry): string {
  return `${kind};${fields.join(';')}`;
}

/** The line with one field replaced, and every other byte as it was. */
export function withField(text: string, kind: Kind, field: number, value: string): string {
  const parts = text.split(';');
  parts.splice(field + 1, takesRest(roleOf(kind, field)) ? parts.length : 1, value);
  return parts.join(';');
}

/** The indexes of the fields in which an entry names this room, item or character. */
function fieldsNaming({ kind, fields }: Entry, role: 'room' | 'item' | 'character', name: string): number[] {
  const found: number[] = [];
  fields.forEach((field, index) => {
    if (roleOf(kind, index) === role && sameName(field, name)) found.push(index);
  });
  return found;
}

/** An entry's clauses, if its kind has them. They are its last field. */
export function clausesOf({ kind, fields }: Entry): ClauseReading | undefined {
  const last = fields.length - 1;
  return roleOf(kind, last) === 'clauses' ? readClauses(fields[last] ?? '') : undefined;
}

/** Whether an entry names a room, an item, a character or a flag, in a field or in a clause. */
export function namesThing(entry: Entry, role: 'character' | Mention['role'], name: string): boolean {
  const isIt = (mention: Mention) => mention.role === role && sameName(mention.text, name);
  return (
    (role !== 'flag' && fieldsNaming(entry, role, name).length > 0) ||
    (clausesOf(entry)?.mentions.some(isIt) ?? false)
  );
}

/** The names of the rooms that an entry mentions, in its clauses too. */
export function roomsNamedIn(entry: Entry): string[] {
  const { kind, fields } = entry;
  const own = fields.filter(
    (field, index) => roleOf(kind, index) === 'room' && !(field === '' && isOptionalRoom(kind, index)),
  );
  const mentions = clausesOf(entry)?.mentions;
  return mentions ? own.concat(mentions.flatMap(({ role, text }) => (role === 'room' ? text : []))) : own;
}

/** The entry with each room that it mentions under the name that `change` gives, in its clauses too. */
export function withRoomNames({ kind, fields }: Entry, change: (name: string) => string | undefined): Entry {
  const renamed = fields.map((field, index) => {
    const role = roleOf(kind, index);
    if (role === 'clauses')
      return withMentions(field, (each) => (each.role === 'room' ? change(each.text) : undefined));
    return role === 'room' && field !== '' ? (change(field) ?? field) : field;
  });
  return { kind, fields: renamed };
}

/** The name of the only room in which a rule can run, by its field or else an `if in`, or the room of a `scenery` line. */
export function homeOf(entry: Entry): string | undefined {
  if (!isOptionalRoom(entry.kind, 0)) return undefined;
  const [own = ''] = entry.fields;
  if (own !== '') return own;
  return clausesOf(entry)?.conditions.flatMap((each) =>
    each.test === 'in' && !each.unless ? each.room : [],
  )[0];
}

/** An item that a clause can bring into the game, with the room that it comes to be in if that is certain. */
interface MadeItem {
  readonly item: string;
  readonly room?: string | undefined;
  readonly isGiven?: true;
}

const madeItems = new WeakMap<Entry, readonly MadeItem[]>();

/** The items that an entry's clauses can bring into the game. Every edit asks again, so the answer lasts with the entry. */
export function itemsMadeBy(entry: Entry): readonly MadeItem[] {
  if (roleOf(entry.kind, entry.fields.length - 1) !== 'clauses') return [];
  const known = madeItems.get(entry);
  if (known) return known;
  const effects = clausesOf(entry)?.effects ?? [];
  const made = effects.flatMap((effect): MadeItem[] => {
    if (effect.do === 'give') return [{ item: effect.item, isGiven: true }];
    if (effect.do === 'replace') return [{ item: effect.other }];
    if (effect.do !== 'put') return [];
    const moves = effects.some((each) => each.do === 'go');
    return [{ item: effect.item, room: effect.room ?? (moves ? undefined : homeOf(entry)) }];
  });
  madeItems.set(entry, made);
  return made;
}

/** The room that an entry belongs to, if its kind has one. */
export function ownerOf({ kind, fields }: Entry): string | undefined {
  return KINDS[kind].scope === 'room' ? fields[0] : undefined;
}

/** The direction of the exit that an entry makes or adds to, if its kind has one. */
export function directionOf({ kind, fields }: Entry): string | undefined {
  return roleOf(kind, 1) === 'direction' ? fields[1] : undefined;
}

/** The form in which one of a kind's fields is compared. */
export function formOfField(kind: Kind, index: number, field: string): string {
  const role = roleOf(kind, index);
  return role && ROLES[role].caseless ? commandKey(field) : keyOf(field);
}

/** What two entries share when they are the same record. `inOneRoom` spares comparing the room's name. */
export function identityOf({ kind, fields }: Entry, inOneRoom = false): string {
  let identity: string = kind;
  for (let index = 0; index < (KINDS[kind].identity ?? fields.length); index++) {
    if (!inOneRoom || roleOf(kind, index) !== 'room')
      identity += `;${formOfField(kind, index, fields[index] ?? '')}`;
  }
  return identity;
}
