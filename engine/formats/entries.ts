// What an export starts from: the records of a world that count.
import { caseless, counted, keyOf } from '../base/text';
import type { Line } from '../document/document';
import { identityOf, isKind, valuesOf, type Entry } from '../document/entry';
import { byKind, KIND_NAMES, KINDS, roleOf, type Kind } from '../kinds/table';
import { withMentions } from '../model/read-clauses';
import type { World } from '../world/world';
import type { Notes } from './notes';

const BEYOND_ASCII = /[^ -~]/;

function usableLines({ rooms, settings }: World): Set<Line> {
  const own = settings.lines.filter((line) => !settings.unusable.has(line));
  return new Set([...rooms.flatMap(({ lines }) => lines), ...own]);
}

/**
 * A world's usable records, kind by kind, with each repeat resolved and each name in one spelling,
 * so that a program may compare names as plain strings. The other lines are noted as left out.
 */
export function entriesOf(world: World, notes: Notes): Entry[] {
  const usable = usableLines(world);
  const records = new Map<string | number, Entry>();
  const spellings = new Map<string, string>();
  const firstSpelling = (role: string, name: string) => {
    if (!BEYOND_ASCII.test(name)) return name;
    const key = `${role};${keyOf(name)}`;
    const first = spellings.get(key) ?? name;
    spellings.set(key, first);
    return first;
  };
  const lines = world.document.lines.map((line, index) => ({
    line,
    number: index + 1,
    kind: line.entry?.kind,
  }));

  for (const { line, number } of byKind(lines)) {
    const { entry, text } = line;
    if (!entry || !usable.has(line)) {
      if (text.trim().startsWith('#')) notes.add('Left out the comments');
      else if (text.trim() !== '') notes.add('Left out what Roomwright cannot use', `line ${number}`);
      continue;
    }
    const { kind } = entry;
    const fields = entry.fields.map((field, index) => {
      const role = roleOf(kind, index) ?? '';
      if (role === 'word' && KINDS[kind].words) return caseless(field);
      if (role === 'prose' || !BEYOND_ASCII.test(field)) return field;
      if (role === 'clauses') return withMentions(field, (name) => firstSpelling(name.role, name.text));
      return firstSpelling(role, field);
    });
    const identity = KINDS[kind].identity === undefined ? number : identityOf(entry);
    if (records.has(identity)) notes.add('Kept only the last value of repeated records', `line ${number}`);
    records.set(identity, { kind, fields });
  }
  return [...records.values()];
}

/** The entries that a format can hold. The rest are noted, kind by kind. */
export function keeping(entries: readonly Entry[], notes: Notes, holds: (entry: Entry) => boolean): Entry[] {
  const lost = new Map<Kind, number>();
  const kept = entries.filter((entry) => {
    if (holds(entry)) return true;
    if (isKind(entry, 'option')) notes.add('Left out options', valuesOf(entry).option);
    else lost.set(entry.kind, (lost.get(entry.kind) ?? 0) + 1);
    return false;
  });
  for (const kind of KIND_NAMES) {
    const [count, noun] = [lost.get(kind), KINDS[kind].unit ?? KINDS[kind].noun];
    if (count === undefined) continue;
    const what = KINDS[kind].identity === 0 ? `the ${noun}` : counted(count, noun);
    notes.add(`Left out ${what}${noun.includes(kind) ? '' : ` ("${kind}")`}`);
  }
  return kept;
}
