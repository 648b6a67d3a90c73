import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectedTurns } from './expected';
import { judge } from './failure';
import { NOTHING_PRINTED, withMore, withoutEcho } from './replies';
import { fieldsOf } from './trial';

// The description looks like a prompt.
const TRIAL = { lines: fieldsOf('room;Hall;> Mind the step.'), commands: ['', 'look', 'quit'] };
const TURNS = expectedTurns(TRIAL);
const ROOM = '== Hall ==\n> Mind the step.\n';
const RIGHT = `${ROOM}> I don't understand that.\n> ${ROOM}> Goodbye!\n`;
const ECHOED = `${ROOM}> \nI don't understand that.\n> look\n${ROOM}> quit\nGoodbye!\n`;

/** The summary of what is wrong with an output that comes in pieces of some sizes. */
function faultIn(output: string, sizes = [output.length], echoes = false): string | undefined {
  let printed = NOTHING_PRINTED;
  for (let [at, piece] = [0, 0]; at < output.length; piece++)
    printed = withMore(printed, output.slice(at, (at += sizes[piece % sizes.length])), TURNS, echoes);
  const rest = withoutEcho(printed.rest, TURNS[printed.replies.length], echoes);
  const end = { by: 'exit', status: 0, signal: null, leftChildren: false } as const;
  return judge(TRIAL, TURNS, { ...printed, rest, end, errors: '' })?.run.summary;
}

test('line ends and trailing spaces are forgiven, however the output is cut into pieces', () => {
  const ending = fc.constantFrom('\n', '\r\n', '\r\r\n', '  \n', ' \t\r\n', '\r');
  const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
  fc.assert(
    fc.property(ending, sizes, fc.boolean(), fc.boolean(), (end, cuts, echoes, hasLastEnd) => {
      const output = (echoes ? ECHOED : RIGHT).slice(0, hasLastEnd ? undefined : -1).replaceAll('\n', end);
      expect(faultIn(output, cuts, echoes)).toBeUndefined();
    }),
  );
});

test('any other change of one character is a fault', () => {
  for (let at = 0; at < RIGHT.length - 1; at++) {
    for (const changed of [
      RIGHT.slice(0, at) + RIGHT.slice(at + 1),
      `${RIGHT.slice(0, at)}\n${RIGHT.slice(at)}`,
    ])
      expect(faultIn(changed), JSON.stringify(changed)).toBeDefined();
  }
});

test.each([
  [
    RIGHT.replace('> Goodbye', '>  Goodbye'),
    'After "quit", it printed " Goodbye!" where it should have printed "Goodbye!"',
  ],
  [
    `${ROOM}I don't understand that.\n> `,
    `At the opening, it printed "I don't understand that." where it should have printed the prompt "> ".`,
  ],
  [`${ROOM}I don't understand that.\n`, 'At the opening, it did not print the prompt "> ".'],
  [`${RIGHT}\n`, 'After "quit", it printed an empty line when the game was over.'],
  [
    `${ROOM}> `,
    `After an empty line, the program ended where it should have printed "I don't understand that."`,
  ],
  [
    RIGHT.replace('== H', '==\u00a0H'),
    'At the opening, it printed "==\\u{a0}Hall ==" where it should have printed "== Hall ==".',
  ],
])('the summary names the first difference: %j', (output, summary) => {
  expect(faultIn(output)).toBe(summary);
});
