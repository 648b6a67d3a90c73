// The conditions and effects that a card offers, each as words with blanks to fill in.
import {
  conditionInWords,
  effectInWords,
  isCondition,
  MOST_IN_FLAG,
  nameRefusal,
  quoted,
  slotOf,
  type Clause,
  type Condition,
  type Effect,
  type Speech,
  type Test,
} from '../../../engine/editor';
import type { Blank, Filling } from '../../editor/view.svelte';

export interface Phrase {
  /** With a noun for each blank: `the player has the item`. No two phrases share one. */
  readonly label: string;
  readonly parts: readonly (string | { readonly blank: Blank })[];
  readonly blanks: readonly Blank[];
  /** A clause of this shape, with stand-ins in its blanks. */
  readonly model: Clause;
}

export const NOUNS: Readonly<Record<Blank, string>> = {
  item: 'item',
  other: 'other item',
  room: 'room',
  flag: 'flag',
  number: 'number',
};

// The engine words a model, and its stand-ins mark the blanks, so that a card says what every other pane says.
const [item, other, room, flag, number] = ['ITEM', 'OTHER', 'ROOM', 'FLAG', MOST_IN_FLAG];
const STAND_IN = new RegExp(`(${[item, other, room, flag, number].join('|')})`);

/** A clause in plain words. */
export function clauseInWords(clause: Clause): string {
  return isCondition(clause) ? conditionInWords(clause) : effectInWords(clause);
}

function phrase(model: Clause): Phrase {
  const parts = clauseInWords(model)
    .split(STAND_IN)
    .map((piece, at) => (at % 2 === 0 ? piece.trim() : { blank: (slotOf(piece) ?? 'number') as Blank }))
    .filter((part) => part !== '');
  return {
    label: parts.map((part) => (typeof part === 'string' ? part : NOUNS[part.blank])).join(' '),
    parts,
    blanks: parts.flatMap((part) => (typeof part === 'string' ? [] : part.blank)),
    model,
  };
}

const TESTS: Readonly<Record<Test['test'], Test>> = {
  has: { test: 'has', item },
  here: { test: 'here', item },
  near: { test: 'near', item },
  lies: { test: 'lies', item, room },
  in: { test: 'in', room },
  flag: { test: 'flag', flag },
  '=': { test: '=', flag, number },
  '<': { test: '<', flag, number },
  '>': { test: '>', flag, number },
};

const EFFECTS: Readonly<Record<Exclude<Effect, Speech>['do'], readonly Effect[]>> = {
  give: [{ do: 'give', item }],
  put: [
    { do: 'put', item },
    { do: 'put', item, room },
  ],
  remove: [{ do: 'remove', item }],
  replace: [{ do: 'replace', item, other }],
  set: [
    { do: 'set', flag },
    { do: 'set', flag, number },
  ],
  clear: [{ do: 'clear', flag }],
  add: [
    { do: 'add', flag, number },
    { do: 'add', flag, number: -number },
  ],
  go: [{ do: 'go', room }],
  points: [{ do: 'points', number }],
  continue: [{ do: 'continue' }],
};

/** Every condition, and every effect but those with a text. */
export const PHRASES = {
  conditions: Object.values(TESTS)
    .flatMap((test): Condition[] => [test, { ...test, unless: true }])
    .map(phrase),
  effects: Object.values(EFFECTS).flat().map(phrase),
} as const;

const BY_LABEL = new Map([...PHRASES.conditions, ...PHRASES.effects].map((each) => [each.label, each]));

/** The phrase that a filling is of. */
export function phraseOf({ label }: Filling): Phrase {
  return BY_LABEL.get(label) as Phrase;
}

/** "Take 2 from" is an `add` of -2, so its blank shows the number without its sign. */
const signOf = (clause: Clause) => ('do' in clause && clause.do === 'add' && clause.number < 0 ? -1 : 1);

/** A clause as a phrase and what is in its blanks. It must not be a `Speech`. */
export function fillingOf(clause: Clause): Filling {
  const standIns = { item, other, room, flag, number: number * signOf(clause) };
  const held = Object.entries(clause).filter(([key]) => key in standIns) as [Blank, string | number][];
  const model = { ...clause, ...Object.fromEntries(held.map(([blank]) => [blank, standIns[blank]])) };
  const shown = (value: string | number) =>
    String(typeof value === 'number' ? value * signOf(clause) : value);
  return {
    label: phrase(model).label,
    values: Object.fromEntries(held.map(([blank, value]) => [blank, shown(value)])),
  };
}

/** The clause that a filling makes, once none of its blanks is empty. */
export function clauseOf(filling: Filling): Clause | undefined {
  const { model, blanks } = phraseOf(filling);
  const { values } = filling;
  if (blanks.some((blank) => !values[blank])) return undefined;
  const valueIn = (blank: Blank) =>
    blank === 'number' ? Number(values.number) * signOf(model) : values[blank];
  return { ...model, ...Object.fromEntries(blanks.map((blank) => [blank, valueIn(blank)])) };
}

/** Why a text cannot go in one of a phrase's blanks, if it cannot. */
export function blankRefusal({ blanks }: Phrase, blank: Blank, text: string): string | undefined {
  const refusal = nameRefusal(blank === 'other' ? 'item' : blank, text)?.refused;
  if (refusal !== undefined || blank !== 'number') return refusal;
  const most = blanks.includes('flag') ? MOST_IN_FLAG : 999_999_999;
  return /^\d+$/.test(text) && Number(text) <= most
    ? undefined
    : `${quoted(text)} is not a whole number from 0 to ${most.toLocaleString('en')}.`;
}
