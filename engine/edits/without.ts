// What becomes of the lines that name something which is deleted. Those that stay do what they would have done
// with the room never entered, the item nowhere, or the flag at 0. But no gate is left shut for good.
import { someOf } from '../analysis/wording';
import { quoted } from '../base/text';
import { makeLine, type Line } from '../document/document';
import { clausesOf, withField, type Entry } from '../document/entry';
import { roleOf } from '../kinds/table';
import { isCondition, type Condition } from '../model/clauses';
import type { Mention, WrittenClause } from '../model/read-clauses';
import { holdsAt } from '../world/implication';
import { listed } from './described';

interface Remains {
  /** The lines that go whole. */
  readonly gone: Line[];
  /** Those that only lose some clauses, as they will be. */
  readonly rewritten: Line[];
  /** Says which clauses those are. */
  readonly notice: string | undefined;
}

/** Whether a condition holds once what it tests is gone. */
function holdsWithout(condition: Condition): boolean {
  return 'flag' in condition ? holdsAt(condition, 0) : Boolean(condition.unless);
}

/** Whether a line has no use without some of its clauses: it could never apply, or would have nothing left to do. */
function isSpent({ kind }: Entry, lost: readonly WrittenClause[], kept: readonly WrittenClause[]): boolean {
  if (kind === 'gate') return kept.every(({ clause }) => clause && !isCondition(clause));
  if (lost.some(({ clause }) => clause && isCondition(clause) && !holdsWithout(clause))) return true;
  const losesEffect = lost.some(({ clause }) => clause && !isCondition(clause));
  return (
    losesEffect && kept.every(({ clause }) => clause && (isCondition(clause) || clause.do === 'continue'))
  );
}

/** Sorts out some lines, each of which names a thing that `isGone`. One that names it in a field of its own goes whole. */
export function without(
  lines: readonly Line[],
  role: Mention['role'],
  isGone: (name: string) => boolean,
): Remains {
  const [gone, rewritten]: [Line[], Line[]] = [[], []];
  const trimmed: Entry[] = [];
  const clauses = new Set<string>();
  const namesIt = ({ mentions }: WrittenClause) =>
    mentions.some((each) => each.role === role && isGone(each.text));
  for (const line of lines) {
    const entry = line.entry as Entry;
    const written = clausesOf(entry)?.written ?? [];
    const [lost, kept] = [written.filter(namesIt), written.filter((each) => !namesIt(each))];
    const isOwn = entry.fields.some((field, index) => roleOf(entry.kind, index) === role && isGone(field));
    if (isOwn || isSpent(entry, lost, kept)) {
      gone.push(line);
      continue;
    }
    const text = withField(
      line.text,
      entry.kind,
      entry.fields.length - 1,
      kept.map((each) => each.text).join(';'),
    );
    rewritten.push(makeLine(line.id, text, line.ending));
    trimmed.push(entry);
    for (const each of lost) clauses.add(quoted(each.text));
  }
  const notice =
    trimmed.length > 0 ? `Took ${someOf([...clauses], 'and')} out of ${listed(trimmed)}.` : undefined;
  return { gone, rewritten, notice };
}
