// A clause after `say`, `win` or `lose` is not carried out: it is printed, as part of the text.
import { keyOf, quoted } from '../base/text';
import { makeLine, type Line } from '../document/document';
import { clausesOf, withField, type Entry } from '../document/entry';
import { isSpeech } from '../model/clauses';
import { readClauses, type Mention } from '../model/read-clauses';
import { flagUses } from './flags';
import { itemUses } from './items';
import { rewriting, shapeFault } from './line-checks';
import { warning, type Finding } from './problem';
import type { WorldStructure } from './world';

const known = new WeakMap<object, Record<Mention['role'], ReadonlyMap<string, unknown>>>();

function isKnown(world: WorldStructure, { role, text }: Mention): boolean {
  const names = known.get(world.structureKey) ?? {
    room: world.idByName,
    item: itemUses(world),
    flag: flagUses(world),
  };
  known.set(world.structureKey, names);
  return names[role].has(keyOf(text));
}

/** Whether what follows a `;` in a text is meant as a clause. Prose has a space there, as in "No; give up", and other words. */
function isClause(world: WorldStructure, part: string): boolean {
  const { written, mentions } = readClauses(part);
  const clause = written[0]?.clause;
  if (!clause) return false;
  return !/^\s/.test(part) || (!isSpeech(clause) && mentions.every((each) => isKnown(world, each)));
}

/** The lines whose texts hold nothing that reads as a clause, whatever names the world has. */
const plain = new WeakSet<Line>();

/** The warning for a line whose text has swallowed a clause, if it has. */
export function clauseInText(world: WorldStructure, line: Line): Finding | undefined {
  const entry = line.entry as Entry;
  if (plain.has(line)) return undefined;
  const speech = clausesOf(entry)?.written.at(-1);
  const [said = '', ...parts] = speech?.text.split(';') ?? [];
  if (
    !speech?.clause ||
    !isSpeech(speech.clause) ||
    parts.every((part) => !readClauses(part).written[0]?.clause)
  ) {
    plain.add(line);
    return undefined;
  }
  const first = parts.findIndex((part) => isClause(world, part));
  if (first < 0) return undefined;

  const last = entry.fields.length - 1;
  const swallowed = parts.slice(first).map((part) => part.trim());
  const clauses =
    (entry.fields[last] ?? '').slice(0, speech.from) +
    [...swallowed, said, ...parts.slice(0, first)].join(';');
  const mended = makeLine(line.id, withField(line.text, entry.kind, last, clauses), line.ending);
  const isSafe =
    parts.slice(first).every((part) => isClause(world, part) && !readClauses(part).effects.some(isSpeech)) &&
    readClauses(clauses).mentions.every((each) => each.role !== 'room' || isKnown(world, each)) &&
    !shapeFault(mended, mended.entry as Entry);
  const keyword = speech.clause.do;
  const message = `${quoted(swallowed[0] ?? '')} is printed as part of the text, because "${keyword}" takes the rest of the line.`;
  return isSafe
    ? warning(
        'clause-in-text',
        `${message} Put it before "${keyword}".`,
        rewriting(line, 'Put the text last', mended.text),
      )
    : warning('clause-in-text', `${message} A line has one text, which comes last.`);
}
