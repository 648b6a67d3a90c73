// Clauses as other formats hold them: over several lines or cells, and with names that a world cannot hold.
import { wordsOf } from '../base/text';
import { EFFECT_FORMS, isSpeech, slotOf, TEST_FORMS } from '../model/clauses';
import { CLAUSE_WORDS, readClauses } from '../model/read-clauses';

/** Whether a text starts with a word that starts a clause. */
export function startsClause(text: string): boolean {
  return CLAUSE_WORDS.includes(wordsOf(text)[0]?.toLowerCase() ?? '');
}

/** Whether some clauses end in `say`, `win` or `lose`, so that whatever is added to them is more of that text. */
export function endsInText(clauses: string): boolean {
  return readClauses(clauses).effects.some(isSpeech);
}

/** The spelling that a room's or an item's name was given, if it was given another. */
type NewName = (role: 'room' | 'item', name: string) => string | undefined;

const ROLE_OF_WORD: Readonly<Record<string, 'room' | 'item'>> = { ITEM: 'item', OTHER: 'item', ROOM: 'room' };

/** The forms that name rooms or items, as patterns in which a name may hold anything, even "in" or "with". */
const NAMING_FORMS = [
  ...Object.values(TEST_FORMS).flatMap((forms) => forms.map((form) => `(?:if|unless) ${form}`)),
  ...Object.values(EFFECT_FORMS).flat(),
].flatMap((form) => {
  const words = form.split(' ');
  const roles = words.flatMap((word) => ROLE_OF_WORD[word] ?? []);
  const patternWith = (name: string) =>
    new RegExp(`^\\s*${words.map((word) => (slotOf(word) ? name : word)).join('\\s+')}\\s*$`, 'di');
  const names = ['(\\S|\\S.*?\\S)', '(\\S.*\\S|\\S)'].slice(0, roles.length);
  return names.map((name) => ({ roles, pattern: patternWith(name) }));
});

/** The patterns take more than linear time, so a longer clause is left as it is. */
const LONGEST_CLAUSE = 400;
/** The most ";" that the names in one clause may have between them. */
const MOST_CUTS = 4;

/** One clause with its names' new spellings, if it has such a name and can then be read. */
function respeltClause(clause: string, newName: NewName): string | undefined {
  if (clause.length > LONGEST_CLAUSE) return undefined;
  for (const { roles, pattern } of NAMING_FORMS) {
    const places = pattern.exec(clause)?.indices;
    if (!places) continue;
    const text = roles.reduceRight((now, role, index) => {
      const [from, to] = places[index + 1] as [number, number];
      const name = clause.slice(from, to);
      return now.slice(0, from) + (newName(role, name) ?? name) + now.slice(to);
    }, clause);
    if (text !== clause && !text.includes(';') && readClauses(text).fault === undefined) return text;
  }
  return undefined;
}

/** Clauses in which each room and item has its new spelling. What `say`, `win` and `lose` print stays as it is. */
export function withNewNames(clauses: string, newName: NewName): string {
  const parts = clauses.split(';');
  const done: string[] = [];
  let at = 0;
  while (at < parts.length && !endsInText(parts[at] as string)) {
    // A name with a ";" in it looks like several clauses.
    let count = Math.min(MOST_CUTS + 1, parts.length - at);
    let clause: string | undefined;
    do clause = respeltClause(parts.slice(at, at + count).join(';'), newName);
    while (clause === undefined && --count > 0);
    done.push(clause ?? (parts[at] as string));
    at += Math.max(count, 1);
  }
  return done.concat(parts.slice(at)).join(';');
}
