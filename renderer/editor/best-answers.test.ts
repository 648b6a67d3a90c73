import { expect, test } from 'vitest';
import { NOTHING_KNOWN, QUESTIONS, type Analysis, type Play } from '../../engine/editor';
import { bestAnswers } from './best-answers';

const playOf = (moves: number): Play => ({ commands: [], moves, rooms: 1, exits: [] });

const KNOWN: Analysis = {
  ...NOTHING_KNOWN,
  verdict: 'winnable',
  walkthrough: playOf(9),
  unreachable: ['Attic'],
  perfect: undefined,
  endings: [
    { id: 1, ending: 'won', play: playOf(9) },
    { id: 2, ending: 'lost', play: 'undecided' },
  ],
  unusedSoFar: { never: [3], doubtful: [2, 4] },
  looked: { trap: 1000, endings: 500 },
  canLookFurther: true,
};

test('a search that has only begun takes nothing away, and leaves nothing pending', () => {
  const begun: Analysis = {
    ...NOTHING_KNOWN,
    verdict: 'winnable',
    walkthrough: playOf(12),
    endings: KNOWN.endings.map((each) => ({ ...each, play: 'undecided' })),
    unusedSoFar: { never: [], doubtful: [1, 2, 3, 4] },
    pending: QUESTIONS.slice(1),
  };
  expect(bestAnswers(KNOWN, begun)).toMatchObject({ ...KNOWN, pending: undefined });
});

test('each answer that it finds is added, with how far it has looked', () => {
  const found: Analysis = {
    ...KNOWN,
    ...{ walkthrough: playOf(7), shortest: true, unused: [2, 3], unusedSoFar: undefined },
    endings: [
      { id: 1, ending: 'won', play: playOf(7) },
      { id: 2, ending: 'lost', play: undefined },
    ],
    looked: { trap: 8000 },
    canLookFurther: false,
  };
  expect(bestAnswers(KNOWN, found)).toMatchObject({
    ...{ walkthrough: { moves: 7 }, shortest: true, trap: 'undecided', unused: [2, 3] },
    endings: [{ play: { moves: 9 } }, { play: undefined }],
    looked: { trap: 8000 },
    canLookFurther: false,
  });
});

test('a verdict comes with its reasons', () => {
  const problems = [{ severity: 'warning', code: 'unwinnable', line: 3, message: 'No.' }] as const;
  const found: Analysis = { ...NOTHING_KNOWN, verdict: 'unwinnable', problems, furthest: playOf(2) };
  expect(bestAnswers(NOTHING_KNOWN, found)).toMatchObject({
    verdict: 'unwinnable',
    problems,
    furthest: { moves: 2 },
  });
});

test('what a longer search has settled is not pending when the first one runs again', () => {
  const again: Analysis = { ...KNOWN, pending: ['trap', 'unused'] };
  expect(bestAnswers(again, { ...KNOWN, trap: undefined })).toMatchObject({
    trap: undefined,
    pending: ['unused'],
  });
});

test('answers about one starting cell are not kept beside a win from another', () => {
  const known: Analysis = {
    ...NOTHING_KNOWN,
    unreachable: ['Attic'],
    assumes: { start: { row: 0, column: 0 } },
  };
  const found: Analysis = { ...KNOWN, unreachable: 'undecided', assumes: { start: { row: 0, column: 1 } } };
  expect(bestAnswers(known, found)).toMatchObject({ unreachable: 'undecided', assumes: found.assumes });
});
