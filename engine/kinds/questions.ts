// Questions that hold up a command: a riddle on an item, and a challenge on an exit.
import { ANSWER_KINDS, ANSWERS, type AnswerKind } from '../answers/judge';
import { caseless, keyOf, quoted } from '../base/text';
import type { LineId, Question } from '../model/records';
import type { Rule } from '../model/rule';
import { anchor, roomKind, worldKind, type Fault, type Named } from './define';
import { exit, extendExit } from './exits';
import { item } from './items';

const QUESTION = { kind: 'word', answer: 'name', question: 'prose' } as const;
type QuestionFields = Named<keyof typeof QUESTION>;

function questionOf(id: LineId, { kind, answer, question }: QuestionFields): Question {
  return { id, kind: caseless(kind) as AnswerKind, answer, text: question };
}

function answerFault({ kind, answer }: QuestionFields): Fault | undefined {
  const { samples, wants } = ANSWERS[caseless(kind) as AnswerKind];
  if (samples(answer).length > 0) return undefined;
  return ['bad-answer', `A ${caseless(kind)} answer must be ${wants}, not ${quoted(answer)}.`];
}

/** The rule that puts a question before a command, until it has been answered. */
function askingBefore(verb: 'go' | 'take', word: string, question: Question): Rule {
  return {
    trigger: { on: verb, subject: keyOf(word) },
    conditions: [{ test: 'passed', line: question.id, unless: true }],
    effects: [{ do: 'ask', question, command: { verb, word } }],
  };
}

export const riddle = roomKind({
  fields: { room: 'room', item: 'item', ...QUESTION },
  identity: ['room', 'item'],
  noun: 'riddle',
  audience: 'game',
  json: ['riddles', 'The question asked before each item is taken.'],
  words: ANSWER_KINDS,
  hangsOn: {
    anchors: [anchor(item, 'room', 'item')],
    orMade: true,
    warning: ['riddle-without-item', 'item', 'riddle'],
  },
  fault: answerFault,
  read: (values, { riddles }, { id }) =>
    riddles.set(keyOf(values.item), { ...questionOf(id, values), item: values.item }),
  compile: ({ riddles }) => riddles.map((each) => askingBefore('take', each.item, each)),
});

export const challenge = roomKind({
  fields: { room: 'room', direction: 'direction', ...QUESTION },
  identity: ['room', 'direction'],
  noun: 'challenge',
  audience: 'game',
  json: ['challenges', 'The question asked before each direction is taken.'],
  words: ANSWER_KINDS,
  hangsOn: {
    anchors: [anchor(exit, 'room', 'direction')],
    warning: ['challenge-without-exit', 'exit', 'challenge'],
  },
  fault: answerFault,
  read: (values, draft, { id }) =>
    extendExit(draft, values.direction, () => ({ challenge: questionOf(id, values) })),
  compile: ({ exits }) =>
    exits.flatMap((each) => (each.challenge ? askingBefore('go', each.direction, each.challenge) : [])),
});

export const lives = worldKind({
  fields: { n: 'number' },
  identity: [],
  noun: 'lives',
  audience: 'game',
  json: ['lives', 'How many wrong answers end the game.'],
  fault: ({ n }) =>
    Number.isInteger(Number(n)) && Number(n) > 0
      ? undefined
      : ['not-a-number', `The lives must be a whole number from 1 up, not ${quoted(n)}.`],
  read: ({ n }, draft) => (draft.lives = Number(n)),
});
