// The added lines whose fields must be one of a few words, or a value of some kind.
import { ANSWER_KINDS, ANSWERS, type AnswerKind } from '../answers/judge';
import { nearFinder } from '../base/near';
import { caseless } from '../base/text';
import type { Entry } from '../document/entry';
import { KINDS, type Kind } from '../document/kinds';
import { MESSAGE_KEYS, PLACEHOLDER, placeholdersOf, type MessageKey } from './messages';
import { quoted, warning, type Finding } from './problem';
import { OPTIONS } from './world';

/** The words that a kind's `word` field may be, where they are fixed. Letter case does not count. */
export const FIXED_WORDS: Partial<Record<Kind, readonly string[]>> = {
  option: OPTIONS,
  message: MESSAGE_KEYS,
  locktext: ['closed', 'open'],
  riddle: ANSWER_KINDS,
  challenge: ANSWER_KINDS,
};

/** Why the values in a line of the right shape cannot be used, if they cannot. */
export function valueFault({ kind, fields }: Entry): Finding | undefined {
  if (kind === 'lives' && !(Number.isInteger(Number(fields[0])) && Number(fields[0]) > 0))
    return warning(
      'not-a-number',
      `The lives must be a whole number from 1 up, not ${quoted(fields[0] ?? '')}.`,
    );
  const words = FIXED_WORDS[kind];
  if (!words) return undefined;

  const index = KINDS[kind].fields.findIndex(([, role]) => role === 'word');
  const [written = '', next = ''] = fields.slice(index);
  const word = caseless(written);
  if (!words.includes(word)) {
    const near = nearFinder(() => words)(word);
    const advice = near ? `Did you mean "${near}"?` : `Use one of: ${words.join(', ')}.`;
    return warning(
      'unknown-word',
      `${quoted(written)} is no ${KINDS[kind].fields[index]?.[0] ?? ''} of "${kind}" lines. ${advice}`,
    );
  }
  if (kind === 'message' && word === 'prompt' && next === '')
    return warning('empty-field', 'The prompt cannot be empty, since it marks the commands in a transcript.');
  const judge = words === ANSWER_KINDS ? ANSWERS[word as AnswerKind] : undefined;
  if (judge?.samples(next).length !== 0) return undefined;
  return warning('bad-answer', `A ${word} answer must be ${judge.wants}, not ${quoted(next)}.`);
}

/** A warning for a usable message with a placeholder that will not be filled. */
export function placeholderFault({ kind, fields: [key = '', text = ''] }: Entry): Finding | undefined {
  if (kind !== 'message') return undefined;
  const known = placeholdersOf(caseless(key) as MessageKey);
  const stray = text.match(PLACEHOLDER)?.find((each) => !known.includes(each));
  if (stray === undefined) return undefined;
  return warning(
    'unknown-placeholder',
    `${quoted(stray)} will be printed as it stands. This message fills in ${known.join(', ') || 'nothing'}.`,
  );
}
