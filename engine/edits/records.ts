// Edits that serve every added kind of line, by the table of kinds.
import { printable } from '../base/text';
import { makeLine, type Line } from '../document/document';
import { identityOf, ownerOf, printEntry, type Entry } from '../document/entry';
import { KINDS, roleOf, type Kind } from '../document/kinds';
import { nounOf } from '../document/nouns';
import { shapeFault } from '../world/line-checks';
import { quoted } from '../world/problem';
import { lastOfEach } from '../world/room';
import { aliasFault } from '../world/settings';
import { roomNamed, type World } from '../world/world';
import {
  add,
  asProse,
  linesMatching,
  putRecord,
  removing,
  set,
  setTexts,
  type Edit,
  type Refusal,
  type Step,
} from './edit';

/** The usable lines among which a record of this kind, with these leading fields, would be. */
function linesAround(world: World, entry: Entry): readonly Line[] {
  const owner = ownerOf(entry);
  return owner === undefined ? world.settings.lines : (roomNamed(world, owner)?.lines ?? []);
}

/** The records of a kind that start with these fields. Of repeats, it gives the line that counts. */
export function recordsOf(world: World, kind: Kind, ...fields: string[]): Line[] {
  const lines = linesMatching(linesAround(world, { kind, fields }), kind, fields);
  return KINDS[kind].identity === undefined ? lines : lastOfEach(lines);
}

function cleaned(kind: Kind, fields: readonly string[]): Entry {
  return {
    kind,
    fields: fields.map((field, index) => (roleOf(kind, index) === 'prose' ? asProse(field) : field.trim())),
  };
}

/** Why an entry cannot be written, if it cannot. */
function refusalOf(world: World, entry: Entry): Refusal | undefined {
  const { kind, fields } = entry;
  for (const [index, field] of fields.entries()) {
    if (roleOf(kind, index) === 'prose') continue;
    if (field === '')
      return { refused: `The ${KINDS[kind].fields[index]?.[0].toLowerCase() ?? ''} cannot be empty.` };
    if (field.includes(';') || printable(field) !== field)
      return { refused: `${quoted(printable(field))} cannot hold ";" or a line break.` };
  }
  const fault = shapeFault(makeLine(0, printEntry(entry), ''), entry)?.message;
  const refused = fault ?? (kind === 'alias' ? aliasFault(world.settings, fields[0] ?? '') : undefined);
  return refused === undefined ? undefined : { refused };
}

/** The lines that are the same record as an entry. */
function repeatsOf(world: World, entry: Entry): Line[] {
  const { identity } = KINDS[entry.kind];
  return identity === undefined
    ? []
    : linesMatching(linesAround(world, entry), entry.kind, entry.fields.slice(0, identity));
}

function clashOf(world: World, entry: Entry): Refusal | undefined {
  const name = entry.fields[(KINDS[entry.kind].identity ?? 1) - 1] ?? '';
  return repeatsOf(world, entry).length > 0
    ? { refused: `The ${nounOf(entry.kind)} ${quoted(name)} is there already.` }
    : undefined;
}

/** Adds a record that is not there yet. */
export function addRecord(world: World, kind: Kind, ...fields: string[]): Edit {
  const entry = cleaned(kind, fields);
  return (
    refusalOf(world, entry) ??
    clashOf(world, entry) ?? { name: `Add ${nounOf(kind)}`, revisions: [add(kind, ...entry.fields)] }
  );
}

/** Changes some of a record's fields, by index. */
export function changeRecord(world: World, line: Line, values: Readonly<Record<number, string>>): Edit {
  const old = line.entry as Entry;
  const entry = cleaned(
    old.kind,
    old.fields.map((field, index) => values[index] ?? field),
  );
  const renamed = identityOf(entry) !== identityOf(old);
  const changes = Object.fromEntries(
    Object.keys(values).map((index) => [index, entry.fields[Number(index)]]),
  );
  // Earlier repeats go along, or they would come to light under the old name.
  const lines = renamed ? new Set([...repeatsOf(world, old), line]) : [line];
  return (
    refusalOf(world, entry) ??
    (renamed ? clashOf(world, entry) : undefined) ?? {
      name: `Edit ${nounOf(old.kind)}`,
      revisions: [...lines].map((each) => set(each, changes)),
    }
  );
}

/** Removes a record, with its repeats and whatever hung on it alone. */
export function removeRecord(world: World, line: Line): Step {
  const entry = line.entry as Entry;
  return {
    name: `Remove ${nounOf(entry.kind)}`,
    revisions: removing(world, [line, ...repeatsOf(world, entry)]),
  };
}

/** Sets the last field of the one record that the other fields identify. A blank text removes the record. */
export function setText(world: World, kind: Kind, key: readonly string[], text: string): Edit {
  const entry = cleaned(kind, [...key, text]);
  const value = entry.fields.at(-1) ?? '';
  const revisions = putRecord(linesAround(world, entry), kind, key, value === '' ? undefined : [value]);
  return (value === '' ? undefined : refusalOf(world, entry)) ?? { name: `Edit ${nounOf(kind)}`, revisions };
}

/** Sets the intro, the help or a character's hints, a record for each line of the text. Hints are never blank. */
export function setLines(
  world: World,
  kind: 'intro' | 'help' | 'hint',
  key: readonly string[],
  text: string,
): Step {
  const lines = text.trim() === '' ? [] : text.trimEnd().split(/\r\n|\r|\n/);
  const texts = kind === 'hint' ? lines.filter((line) => asProse(line) !== '') : lines;
  return {
    name: `Edit ${kind === 'hint' ? 'hints' : kind}`,
    revisions: setTexts(world.settings.lines, kind, key, texts),
  };
}
