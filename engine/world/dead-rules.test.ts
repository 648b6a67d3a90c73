import fc from 'fast-check';
import { expect, test } from 'vitest';
import { alternativesOf } from '../model/records';
import { start, step } from '../play/step';
import { ruleText } from '../testing/arbitraries';
import { worldOf } from '../testing/worlds';
import { deadRules } from './dead-rules';

const BASE = ['room;Hall;', 'room;Loft;', 'exit;Hall;up;Loft', 'exit;Loft;exit;Hall', 'item;Hall;lamp'];
const FRIENDLY = 'option;friendly';

const deadIn = (lines: readonly string[]) =>
  worldOf(...BASE, ...lines).problems.filter(({ code }) => code.startsWith('rule-'));

test.each([
  [['on;;rub lamp;say A', 'on;Hall;RUB  lamp;if has lamp;say B']],
  [['on;;rub *;say A', 'on;;rub lamp|rub old *;say B']],
  [['on;Hall;*;say A', 'on;;sing;if in Hall;say B']],
  [['on;;sing;if near lamp;say A', 'on;;sing;if has lamp;say B']],
  [['on;;sing;unless has lamp;say A', 'on;;sing;unless near lamp;say B']],
  [['on;;sing;if n;say A', 'on;;sing;if n > 2;add n 1']],
  [['on;;sing;continue;win A', 'on;;sing;say B']],
  [['on;;sing;if a;say A', 'on;;*;set b;continue', 'on;;sing;if a;say B']],
  [[FRIENDLY, 'on;;x the lamp;say A', 'on;;look at lamp;say B']],
  [[FRIENDLY, 'on;;walk *;say A', 'on;;n|go up;say B']],
])('the last rule of %j is hidden', (lines) => {
  expect(deadIn(lines)).toMatchObject([{ code: 'rule-hidden', line: BASE.length + lines.length }]);
});

test.each([
  [['on;;sing;continue;say A', 'on;;sing;say B']],
  [['on;Hall;sing;say A', 'on;;sing;say B']],
  [['on;;sing;say A', 'on;;sing|hum;say B']],
  [['on;;rub *;say A', 'on;;rub;say B']],
  [['on;;sing;if has lamp;say A', 'on;;sing;if near lamp;say B']],
  [['on;;sing;if n > 2;say A', 'on;;sing;if n;add n 1']],
  [['on;;sing;if a;say A', 'on;;*;set a;continue', 'on;;sing;if a;say B']],
  [['on;Loft;sing;say A', 'on;;sing;go Loft;continue', 'on;Loft;sing;say B']],
  [['on;;x lamp;say A', 'on;;examine lamp;say B', 'on;;undo;say C', 'on;;take all;say D']],
  [[FRIENDLY, 'on;;look *;say A', 'on;;look at lamp;say B']],
  [[FRIENDLY, 'on;;go out;say A', 'on;;exit;say B']],
  [[FRIENDLY, 'dark;Loft', 'on;;take all;say A']],
])('every rule of %j can run', (lines) => {
  expect(deadIn(lines)).toEqual([]);
});

test('the message names the earlier lines, or the reason', () => {
  const lines = [
    ...['on;;sing;say A', 'on;;hum;say B', 'on;;hum|sing;say C', 'on;;Quit;say D', 'on;;g;say E'],
    ...['on;;get all;say F', 'onturn;;if n > 3;if n < 4;add n 1', 'onenter;Hall;if in Loft;say G', FRIENDLY],
  ];
  expect(deadIn(lines).map(({ message }) => /because (.*?)\.( |$)/.exec(message)?.[1])).toEqual([
    'the rules at lines 6 and 7 always answer first',
    'the game itself answers "Quit", before any rule',
    'the game itself answers "g", before any rule',
    '"get all" is played as one command for each item',
    '"if n < 4" can never hold along with the rest of it',
    '"if in Loft" can never hold along with the rest of it',
  ]);
});

test('a rule that is said never to run does not, in any of many plays', () => {
  let seen = 0;
  fc.assert(
    fc.property(ruleText, fc.array(fc.nat(), { minLength: 40, maxLength: 40 }), (text, picks) => {
      const world = worldOf(text);
      const dead = deadRules(world).map(({ id }) => id);
      const commands = [
        ...world.settings.rules.flatMap(({ command }) => alternativesOf(command)),
        'go north',
        'take key',
      ];
      seen += dead.length;
      let turn = start(world);
      for (const pick of picks) {
        turn = turn.game.ending
          ? start(world)
          : step(world, turn.game, commands[pick % commands.length] ?? '');
        expect(turn.trace?.filter(({ line, failed }) => !failed && dead.includes(line)) ?? []).toEqual([]);
      }
    }),
    { numRuns: 200 },
  );
  expect(seen).toBeGreaterThan(20);
});
