// What an export starts from: the records of a world that count.
import { caseless, counted, keyOf } from '../base/text';
import type { Line } from '../document/document';
import { identityOf, type Entry } from '../document/entry';
import { byKind, KIND_NAMES, KINDS, roleOf, type Kind } from '../document/kinds';
import { nounOf } from '../document/nouns';
import { FIXED_WORDS } from '../world/value-checks';
import type { Option, World } from '../world/world';
import type { Notes } from './notes';

function usableLines({ rooms, settings }: World): Set<Line> {
  const counts = ({ entry }: Line) => {
    const word = caseless(entry?.fields[0] ?? '');
    if (entry?.kind === 'alias') return settings.aliases.has(word);
    return entry?.kind !== 'option' || settings.options.has(word as Option);
  };
  return new Set([...rooms.flatMap(({ lines }) => lines), ...settings.lines.filter(counts)]);
}

/**
 * A world's usable records, kind by kind, with each repeat resolved and each name in one spelling,
 * so that a program may compare names as plain strings. The other lines are noted as left out.
 */
export function entriesOf(world: World, notes: Notes): Entry[] {
  const usable = usableLines(world);
  const records = new Map<string | number, Entry>();
  const spellings = new Map<string, string>();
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
      if (role === 'word' && FIXED_WORDS[kind]) return caseless(field);
      if (role === 'prose' || !/[^ -~]/.test(field)) return field;
      const key = `${role};${keyOf(field)}`;
      const first = spellings.get(key) ?? field;
      spellings.set(key, first);
      return first;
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
    if (entry.kind === 'option') notes.add('Left out options', entry.fields[0]);
    else lost.set(entry.kind, (lost.get(entry.kind) ?? 0) + 1);
    return false;
  });
  for (const kind of KIND_NAMES) {
    const [count, noun] = [lost.get(kind), nounOf(kind)];
    if (count === undefined) continue;
    const what = KINDS[kind].identity === 0 ? `the ${noun}` : counted(count, noun);
    notes.add(`Left out ${what}${noun.includes(kind) ? '' : ` ("${kind}")`}`);
  }
  return kept;
}
