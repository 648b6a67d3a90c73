// What may be typed next in a clause, going by the forms that clauses have.
import { EFFECT_FORMS, slotOf, TEST_FORMS, TEST_WORDS, type Kind, type Mention } from '../../engine/editor';

export interface Expected {
  /** Where the word or the room's name starts, in the clause. */
  readonly from: number;
  /** Each with the rest of its longest form. */
  readonly keywords: ReadonlyMap<string, string>;
  readonly names: Mention['role'] | undefined;
}

const TESTS = ['if', 'unless'].flatMap((keyword) =>
  Object.values(TEST_FORMS).flatMap((forms) => forms.map((form) => `${keyword} ${form}`)),
);

function formsFor(kind: Kind): string[] {
  if (kind === 'dark') return TESTS;
  if (kind === 'gate' || kind === 'while') return [...TESTS, ...EFFECT_FORMS.say];
  return [...TESTS, ...Object.values(EFFECT_FORMS).flat()].filter(
    (form) => kind === 'on' || form !== 'continue',
  );
}

/** What can stand at the end of the start of a clause, on a line of some kind. */
export function expectedAfter(kind: Kind, start: string): Expected {
  const words = Array.from(start.matchAll(/\S+/g));
  const current = /\S$/.test(start) ? words.pop() : undefined;
  const typed = words.map(([word]) => word.toLowerCase());
  const keywords = new Map<string, string>();
  let names: Expected['names'];
  const fits = (part: string, index: number) =>
    part === 'FLAG' && ['if', 'unless'].includes(typed[0] ?? '')
      ? !TEST_WORDS.includes(typed[index] ?? '')
      : slotOf(part) !== undefined || part === typed[index];
  for (const parts of formsFor(kind).map((form) => form.split(' '))) {
    // A room's name may be several words.
    const at = parts.at(-1) === 'ROOM' ? Math.min(words.length, parts.length - 1) : words.length;
    const next = parts[at];
    if (next === undefined || !parts.slice(0, at).every(fits)) continue;
    const slot = slotOf(next);
    if (slot === 'room')
      return { from: (words[at] ?? current)?.index ?? start.length, keywords: new Map(), names: slot };
    if (slot === undefined)
      keywords.set(
        next,
        TESTS.some((form) => form.startsWith(`${next} `)) ? '…' : parts.slice(at + 1).join(' '),
      );
    else if (slot !== 'number' && slot !== 'text') names = slot === 'flag' ? slot : 'item';
  }
  return { from: current?.index ?? start.length, keywords, names };
}
