// Edits that serve every added kind of line, by the table of kinds.
import { printable, quoted } from '../base/text';
import { makeLine, type Line, type LineOf } from '../document/document';
import { entryOf, identityOf, inLineOrder, printEntry, valuesOf, type Entry } from '../document/entry';
import { takesRest } from '../kinds/roles';
import { isOptionalRoom, KINDS, roleOf, type Kind, type Values } from '../kinds/table';
import { shapeFault } from '../world/line-checks';
import { roomNamed, roomOfLine, type World } from '../world/world';
import { withRenames } from './with-renames';
import {
  asProse,
  linesMatching,
  putRecord,
  remove,
  removing,
  repeatsOf,
  setByRole,
  setTexts,
  type Edit,
  type Refusal,
  type Step,
} from './edit';

/** The usable lines among which a record with these fields would be. */
function linesAround<K extends Kind>(world: World, kind: K, values: Partial<Values<K>>): readonly Line[] {
  if (KINDS[kind].scope === 'world') return world.settings.lines;
  return roomNamed(world, inLineOrder(kind, values)[0] ?? '')?.lines ?? [];
}

/** The records of a kind that have these fields, the room among them. Of repeats, it gives the last line in the first one's place. */
export function recordsOf<K extends Kind>(
  world: World,
  kind: K,
  values: Partial<Values<K>> = {},
): LineOf<K>[] {
  const lines = linesMatching(linesAround(world, kind, values), kind, values);
  if (KINDS[kind].identity === undefined) return lines;
  return [...new Map(lines.map((line) => [identityOf(line.entry), line])).values()];
}

function cleaned<K extends Kind>(kind: K, values: Values<K>): Entry<K> {
  const clean = (field: string, index: number) =>
    takesRest(roleOf(kind, index)) ? asProse(field) : field.trim();
  return { kind, fields: entryOf(kind, values).fields.map(clean) };
}

/** Why an entry cannot be written, if it cannot. */
function refusalOf({ settings, rooms }: World, entry: Entry): Refusal | undefined {
  const kind = KINDS[entry.kind];
  for (const [index, { name, role }] of kind.fields.entries()) {
    const field = entry.fields[index] ?? '';
    if (takesRest(role) || (field === '' && isOptionalRoom(entry.kind, index))) continue;
    if (field === '') return { refused: `The ${name} cannot be empty.` };
    if (field.includes(';') || printable(field) !== field)
      return { refused: `${quoted(printable(field))} cannot hold ";" or a line break.` };
  }
  const refused =
    shapeFault(makeLine(0, printEntry(entry), ''), entry)?.message ??
    (kind.scope === 'world' ? kind.faultIn?.(valuesOf(entry), settings, rooms)?.[1] : undefined);
  return refused === undefined ? undefined : { refused };
}

function repeatsIn<K extends Kind>(world: World, entry: Entry<K>): LineOf<K>[] {
  return repeatsOf(linesAround(world, entry.kind, valuesOf(entry)), entry);
}

function clashOf(world: World, entry: Entry): Refusal | undefined {
  const { noun, identity = 1 } = KINDS[entry.kind];
  return repeatsIn(world, entry).length > 0
    ? { refused: `The ${noun} ${quoted(entry.fields[identity - 1] ?? '')} is there already.` }
    : undefined;
}

/** Adds a record that is not there yet. */
export function addRecord<K extends Kind>(world: World, kind: K, values: Values<K>): Edit {
  const entry = cleaned(kind, values);
  return (
    refusalOf(world, entry) ??
    clashOf(world, entry) ?? { name: `Add ${KINDS[kind].noun}`, revisions: [{ add: entry }] }
  );
}

/** Changes some of a record's fields. */
export function changeRecord<K extends Kind>(
  world: World,
  line: LineOf<K>,
  values: NoInfer<Partial<Values<K>>>,
): Edit {
  const old = line.entry;
  const entry = cleaned(old.kind, { ...valuesOf(old), ...values });
  const renamed = identityOf(entry) !== identityOf(old);
  const given = inLineOrder(old.kind, values);
  // Earlier repeats go along, or they would come to light under the old name.
  const lines = renamed ? new Set([...repeatsIn(world, old), line]) : [line];
  const refusal = refusalOf(world, entry) ?? (renamed ? clashOf(world, entry) : undefined);
  if (refusal) return refusal;
  const step: Step = {
    name: `Edit ${KINDS[old.kind].noun}`,
    revisions: [...lines].map((each) =>
      setByRole(each, (_role, field, index) => (given[index] === undefined ? field : entry.fields[index])),
    ),
  };
  // What the player types for an action or an alias is a name that playthroughs use.
  const typed = (index: number) =>
    ({ role: 'command', from: old.fields[index] ?? '', to: entry.fields[index] ?? '' }) as const;
  if (renamed && old.kind === 'action')
    return withRenames(world, { ...step, renamings: [{ ...typed(1), room: roomOfLine(world, line)?.id }] });
  return renamed && old.kind === 'alias' ? { ...step, renamings: [typed(0)] } : step;
}

/** Removes a record, with its repeats and whatever hung on it alone. */
export function removeRecord(world: World, line: LineOf<Kind>): Step {
  return {
    name: `Remove ${KINDS[line.entry.kind].noun}`,
    revisions: removing(world, [line, ...repeatsIn(world, line.entry)]),
    removes: [line.entry.kind],
  };
}

/** Sets the last field of the one record that the other fields identify. A blank one removes the record. */
export function setText<K extends Kind>(world: World, kind: K, values: Values<K>): Edit {
  const entry = cleaned(kind, values);
  const name = `Edit ${KINDS[kind].noun}`;
  if (entry.fields.at(-1) === '')
    return { name, revisions: repeatsIn(world, entry).map(remove), removes: [kind] };
  return (
    refusalOf(world, entry) ?? {
      name,
      revisions: [putRecord(linesAround(world, kind, values), kind, valuesOf(entry))],
    }
  );
}

/** Sets the intro, the help or a character's hints, a record for each line of the text. Hints are never blank. */
export function setLines<K extends 'intro' | 'help' | 'hint'>(
  world: World,
  kind: K,
  key: Omit<Values<K>, 'text'>,
  text: string,
): Step {
  const lines = text.trim() === '' ? [] : text.trimEnd().split(/\r\n|\r|\n/);
  const texts = kind === 'hint' ? lines.filter((line) => asProse(line) !== '') : lines;
  return {
    name: `Edit ${kind === 'hint' ? 'hints' : kind}`,
    revisions: setTexts(world.settings.lines, kind, key, texts),
    removes: [kind],
  };
}
