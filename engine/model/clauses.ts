// The conditions and effects that an author can write, and how each is spelt.

export type Test =
  | { readonly test: 'has' | 'here' | 'near'; readonly item: string }
  | { readonly test: 'lies'; readonly item: string; readonly room: string }
  | { readonly test: 'in'; readonly room: string }
  | { readonly test: 'flag'; readonly flag: string }
  | { readonly test: '=' | '<' | '>'; readonly flag: string; readonly number: number };

export type Condition = Test & { readonly unless?: true };

/** An effect that takes the rest of its line, so that it is the last. */
export interface Speech {
  readonly do: 'say' | 'win' | 'lose';
  readonly text: string;
}

export type Effect =
  /** Without a number, to 1. */
  | { readonly do: 'set'; readonly flag: string; readonly number?: number }
  | { readonly do: 'clear'; readonly flag: string }
  | { readonly do: 'add'; readonly flag: string; readonly number: number }
  | { readonly do: 'give' | 'remove'; readonly item: string }
  /** Without a room, in the player's. */
  | { readonly do: 'put'; readonly item: string; readonly room?: string }
  | { readonly do: 'replace'; readonly item: string; readonly other: string }
  | { readonly do: 'go'; readonly room: string }
  | { readonly do: 'points'; readonly number: number }
  /** The command goes on, to later rules and to the game's own answer. */
  | { readonly do: 'continue' }
  | Speech;

export type Clause = Condition | Effect;

/** What a line's clauses come to. Conditions are tested first, wherever they stand. */
export interface Clauses {
  readonly conditions: readonly Condition[];
  readonly effects: readonly Effect[];
}

/** A flag stays between 0 and this. */
export const MOST_IN_FLAG = 999;

/** The key of a clause that each word in capitals stands for. A room and a text take the rest of their clause. */
const SLOTS = {
  ITEM: 'item',
  OTHER: 'other',
  ROOM: 'room',
  FLAG: 'flag',
  N: 'number',
  TEXT: 'text',
} as const;

export type Slot = (typeof SLOTS)[keyof typeof SLOTS];

/** What may follow `if` or `unless`. */
export const TEST_FORMS: Readonly<Record<Test['test'], readonly string[]>> = {
  has: ['has ITEM'],
  here: ['here ITEM'],
  near: ['near ITEM'],
  lies: ['lies ITEM in ROOM'],
  in: ['in ROOM'],
  flag: ['FLAG'],
  '=': ['FLAG = N'],
  '<': ['FLAG < N'],
  '>': ['FLAG > N'],
};

/** Each effect's spellings, the shortest first. */
export const EFFECT_FORMS: Readonly<Record<Effect['do'], readonly string[]>> = {
  set: ['set FLAG', 'set FLAG N'],
  clear: ['clear FLAG'],
  add: ['add FLAG N'],
  give: ['give ITEM'],
  put: ['put ITEM', 'put ITEM in ROOM'],
  remove: ['remove ITEM'],
  replace: ['replace ITEM with OTHER'],
  go: ['go ROOM'],
  points: ['points N'],
  continue: ['continue'],
  say: ['say TEXT'],
  win: ['win TEXT'],
  lose: ['lose TEXT'],
};

/** The words that start a test. One that stands alone, or before a comparison, is a flag like any other. */
export const TEST_WORDS: readonly string[] = ['has', 'here', 'near', 'lies', 'in'] satisfies Test['test'][];

/** The key of a clause that a word of a form stands for, unless it stands for itself. */
export function slotOf(word: string): Slot | undefined {
  return Object.hasOwn(SLOTS, word) ? SLOTS[word as keyof typeof SLOTS] : undefined;
}

/** Whether a clause is a condition. */
export function isCondition(clause: Clause): clause is Condition {
  return 'test' in clause;
}

/** Whether a clause is `say`, `win` or `lose`. */
export function isSpeech(clause: Clause): clause is Speech {
  return 'text' in clause;
}

/** One clause as a line spells it. */
export function printClause(clause: Clause): string {
  const values: Partial<Record<Slot, string | number>> = { text: undefined, ...clause };
  const isFilled = (word: string) => values[slotOf(word) ?? 'text'] !== undefined || !slotOf(word);
  const forms = isCondition(clause) ? TEST_FORMS[clause.test] : EFFECT_FORMS[clause.do];
  const form = forms.map((each) => each.split(' ')).findLast((words) => words.every(isFilled)) ?? [];
  const words = form.map((word) => {
    const slot = slotOf(word);
    return slot ? values[slot] : word;
  });
  return [...(isCondition(clause) ? [clause.unless ? 'unless' : 'if'] : []), ...words].join(' ').trimEnd();
}

/** The CLAUSES of a line. At most one effect may be a `Speech`, and it must be the last. */
export function printClauses({ conditions, effects }: Clauses): string {
  return [...conditions, ...effects].map(printClause).join(';');
}
