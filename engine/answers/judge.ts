// The kinds of answer that a riddle or a challenge can ask for.
import { keyOf, withPlainQuotes, wordingKey } from '../base/text';
import { pythonForm } from './python';

/** `unclear` is neither right nor wrong: the question is asked again at no cost. */
export type Judgement = 'right' | 'wrong' | 'unclear';

interface Judge {
  /** What an ANSWER of this kind must be, for messages. */
  readonly wants: string;
  /** Right answers to type, best first. None if the ANSWER is not valid. */
  readonly samples: (answer: string) => readonly string[];
  readonly judge: (answer: string, typed: string) => Judgement;
}

const YES = ['true', 'yes', 't', 'y'];
const NO = ['false', 'no', 'f', 'n'];
const TOLERANCE = 1e-9;

const rightIf = (right: boolean): Judgement => (right ? 'right' : 'wrong');
const choicesOf = (answer: string) =>
  answer
    .split('|')
    .map((choice) => choice.trim())
    .filter(Boolean);

function numberOf(text: string): number {
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

function jsonForm(text: string): string | undefined {
  try {
    return JSON.stringify(JSON.parse(text), (_key, value: unknown) => {
      if (typeof value === 'number' && !Number.isFinite(value))
        throw new RangeError('It would print as null.');
      if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
      return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
    });
  } catch {
    return undefined;
  }
}

function byForm(wants: string, formOf: (text: string) => string | undefined, unreadable: Judgement): Judge {
  return {
    wants,
    samples: (answer) => (formOf(answer) === undefined ? [] : [answer]),
    judge(answer, typed) {
      // A phone curls the quotation marks of a string, and then it is none.
      const form = formOf(keyOf(typed)) ?? formOf(keyOf(withPlainQuotes(typed)));
      return form === undefined ? unreadable : rightIf(form === formOf(keyOf(answer)));
    },
  };
}

const JUDGES = {
  text: {
    wants: 'one or more choices with | between them',
    // A choice such as "quit" is a command at any question, but only in small letters.
    samples: (answer) => choicesOf(answer).flatMap((choice) => [choice, choice.toUpperCase()]),
    judge: (answer, typed) => rightIf(choicesOf(answer).map(wordingKey).includes(wordingKey(typed))),
  },
  boolean: {
    wants: 'true or false',
    samples: (answer) => [YES, NO].find(([word]) => word === answer.toLowerCase()) ?? [],
    judge(answer, typed) {
      const words = [YES, NO].find((each) => each.includes(typed.toLowerCase()));
      return words ? rightIf(words[0] === answer.toLowerCase()) : 'unclear';
    },
  },
  number: {
    wants: 'a number such as 42 or -0.5',
    samples: (answer) => (Number.isFinite(numberOf(answer)) ? [answer] : []),
    judge: (answer, typed) => rightIf(Math.abs(numberOf(typed) - numberOf(answer)) <= TOLERANCE),
  },
  json: byForm('JSON such as {"a": [1, 2]}', jsonForm, 'wrong'),
  python: byForm("a Python value such as [1, 'a'] or 2 ** 8", pythonForm, 'unclear'),
} as const satisfies Record<string, Judge>;

export type AnswerKind = keyof typeof JUDGES;

export const ANSWERS: Readonly<Record<AnswerKind, Judge>> = JUDGES;
export const ANSWER_KINDS = Object.keys(JUDGES) as readonly AnswerKind[];
