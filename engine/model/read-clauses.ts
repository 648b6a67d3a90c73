// Reading the CLAUSES of a line, with the place of each clause and name in them.
import { didYouMean, inWords, nearFinder } from '../base/near';
import { quoted } from '../base/text';
import {
  EFFECT_FORMS,
  isCondition,
  slotOf,
  TEST_FORMS,
  TEST_WORDS,
  type Clause,
  type Clauses,
  type Effect,
  type Slot,
} from './clauses';

/** A stretch of the text that was read, without the spaces around it. */
interface Span {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** An item, a room or a flag that a clause names. */
export interface Mention extends Span {
  readonly role: 'item' | 'room' | 'flag';
  /** `makes`: the item comes to be even if it lay nowhere, or the flag may become more than 0. */
  readonly use: 'tests' | 'makes' | 'changes';
}

export interface WrittenClause extends Span {
  /** Absent if it cannot be read. */
  readonly clause?: Clause;
  /** Why it cannot be read, and what to write. */
  readonly fault?: string;
  /** Its first word is nearly this keyword, and no other. */
  readonly near?: string | undefined;
  readonly mentions: readonly Mention[];
}

/** The conditions, effects and mentions are those of the clauses that can be read. */
export interface ClauseReading extends Clauses {
  readonly written: readonly WrittenClause[];
  readonly mentions: readonly Mention[];
  /** That of the first clause that has one. */
  readonly fault: string | undefined;
}

/** The words that a clause can start with. */
export const CLAUSE_WORDS: readonly string[] = ['if', 'unless', ...Object.keys(EFFECT_FORMS)];

const SPEECH = /^\s*(say|win|lose)(\s|$)/i;
const ROLE_OF_SLOT = { item: 'item', other: 'item', room: 'room', flag: 'flag' } as const;

/** Whether a word can name a flag. One with a sign of comparison could not be tested. */
export function isFlagName(word: string): boolean {
  return /^[^\s;=<>]+$/.test(word) && !word.endsWith('!');
}

function spansIn({ from, text }: Span, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: word, index }) => ({
    from: from + index,
    to: from + index + word.length,
    text: word,
  }));
}

/** What fills each slot of a form, if the words are of that form. */
function fill(form: string, words: readonly Span[], whole: Span): [Slot, Span][] | undefined {
  const parts = form.split(' ');
  const filled: [Slot, Span][] = [];
  for (const [index, part] of parts.entries()) {
    const [slot, word] = [slotOf(part), words[index]];
    if (slot === 'text' || (slot === 'room' && word)) {
      const from = word?.from ?? whole.to;
      return [...filled, [slot, { from, to: whole.to, text: whole.text.slice(from - whole.from) }]];
    }
    if (!word || (!slot && word.text.toLowerCase() !== part)) return undefined;
    if (slot === 'number' && !/^[+-]?\d{1,9}$/.test(word.text)) return undefined;
    if (slot === 'flag' && !isFlagName(word.text)) return undefined;
    if (slot) filled.push([slot, word]);
  }
  return words.length === parts.length ? filled : undefined;
}

function useOf(clause: Clause, slot: Slot): Mention['use'] {
  if (isCondition(clause)) return 'tests';
  if (clause.do === 'set' || clause.do === 'add') return (clause.number ?? 1) > 0 ? 'makes' : 'changes';
  const moves = slot === 'item' && (clause.do === 'give' || clause.do === 'put');
  return moves || slot === 'other' ? 'makes' : 'changes';
}

/** The clause that some words make in the first of the forms that they fit. Each form comes with the start of its clause. */
function readAs(whole: Span, words: readonly Span[], forms: readonly (readonly [object, string])[]) {
  for (const [start, form] of forms) {
    const filled = fill(form, words, whole);
    if (!filled) continue;
    const values = filled.map(([slot, { text }]) => [slot, slot === 'number' ? Number(text) : text]);
    // A spread would give each clause a hidden class of its own, which makes testing them ten times slower.
    const clause = Object.fromEntries([...Object.entries(start), ...values]) as Clause;
    const mentions = filled.flatMap(([slot, span]): Mention | [] =>
      slot === 'number' || slot === 'text'
        ? []
        : { ...span, role: ROLE_OF_SLOT[slot], use: useOf(clause, slot) },
    );
    return { ...whole, clause, mentions };
  }
  return undefined;
}

function unreadable(whole: Span, advice: string, near?: string): WrittenClause {
  return { ...whole, mentions: [], fault: `${quoted(whole.text)} cannot be read. ${advice}`, near };
}

function adviceOn(forms: readonly string[]): string {
  const all = forms.join(' ');
  const limits = [
    ...(all.includes('ITEM') ? ["An item's name is one word."] : []),
    ...(all.includes('FLAG') ? ["A flag's name is one word."] : []),
    ...(/\bN\b/.test(all) ? ['N is a whole number.'] : []),
  ];
  return [`Write ${inWords(forms.map(quoted), 'or')}.`, ...limits].join(' ');
}

function readCondition(whole: Span, keyword: string, words: readonly Span[]): WrittenClause {
  const first = words[0]?.text.toLowerCase() ?? '';
  const isOfFlag = !TEST_WORDS.includes(first) || /^\S+\s+\S+(\s*[=<>]\s*[+-]?\d+)?$/.test(whole.text);
  const forms = Object.entries(TEST_FORMS).flatMap(([test, each]) =>
    (isOfFlag ? !TEST_WORDS.includes(test) : test === first)
      ? each.map((form) => [{ test, ...(keyword === 'unless' && { unless: true }) }, form] as const)
      : [],
  );
  const read = readAs(whole, isOfFlag ? spansIn(whole, /[=<>]|[^\s=<>]+/g).slice(1) : words, forms);
  if (read) return read;
  if (isOfFlag && !/[=<>]/.test(whole.text)) {
    const all = Object.values(TEST_FORMS).flat();
    const near = didYouMean(nearFinder(() => TEST_WORDS)(first));
    return unreadable(whole, near ?? `After "${keyword}", write ${inWords(all.map(quoted), 'or')}.`);
  }
  return unreadable(whole, adviceOn(forms.map(([, form]) => `${keyword} ${form}`)));
}

function readClause(whole: Span): WrittenClause {
  const words = spansIn(whole, /\S+/g);
  const first = words[0]?.text.toLowerCase() ?? '';
  const keyword = CLAUSE_WORDS.find((word) => word === first);
  if (keyword === 'if' || keyword === 'unless') return readCondition(whole, keyword, words.slice(1));
  if (first.startsWith('"') && CLAUSE_WORDS.includes(first.slice(1)))
    return unreadable(whole, 'Remove the quotation marks around it, which a spreadsheet may have added.');
  if (keyword === undefined) {
    const near = nearFinder(() => CLAUSE_WORDS)(first);
    const advice = didYouMean(near) ?? `A clause starts with one of: ${CLAUSE_WORDS.join(', ')}.`;
    return unreadable(whole, advice, near.length === 1 ? near[0] : undefined);
  }
  const forms = EFFECT_FORMS[keyword as Effect['do']];
  const read = readAs(
    whole,
    words,
    forms.map((form) => [{ do: keyword }, form]),
  );
  if (read?.clause && 'do' in read.clause && read.clause.do === 'points' && read.clause.number < 0)
    return unreadable(whole, 'Points cannot be taken away.');
  return read ?? unreadable(whole, adviceOn(forms));
}

function read(text: string): ClauseReading {
  const written: WrittenClause[] = [];
  for (let from = 0; from < text.length;) {
    const cut = text.indexOf(';', from);
    const to = cut < 0 || SPEECH.test(text.slice(from, cut)) ? text.length : cut;
    const field = text.slice(from, to);
    const start = to - field.trimStart().length;
    const bare = field.trim();
    if (bare !== '') written.push(readClause({ from: start, to: start + bare.length, text: bare }));
    from = to + 1;
  }
  const clauses = written.flatMap(({ clause }) => clause ?? []);
  return {
    written,
    conditions: clauses.filter(isCondition),
    effects: clauses.filter((clause): clause is Effect => !isCondition(clause)),
    mentions: written.flatMap(({ mentions }) => mentions),
    fault: written.find(({ fault }) => fault !== undefined)?.fault,
  };
}

/** Every edit asks again for all of a world's rules. Typing leaves old readings behind, so there is a limit. */
const readings = new Map<string, ClauseReading>();
const MOST_READINGS = 200_000;

/** Reads the CLAUSES of a line. Empty ones are passed over. */
export function readClauses(text: string): ClauseReading {
  let reading = readings.get(text);
  if (!reading) {
    if (readings.size >= MOST_READINGS) readings.clear();
    readings.set(text, (reading = read(text)));
  }
  return reading;
}

/** The clauses with each name for which `change` gives a new one replaced, and every other byte as it was. */
export function withMentions(text: string, change: (mention: Mention) => string | undefined): string {
  return readClauses(text).mentions.reduceRight(
    (now, mention) => now.slice(0, mention.from) + (change(mention) ?? mention.text) + now.slice(mention.to),
    text,
  );
}
