import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cleanLines, direction, itemName } from '../testing/arbitraries';
import { playPlainly } from '../testing/plain-front-end';
import { worldOf } from '../testing/worlds';
import { replay, transcriptOf } from './playthrough';

const world = worldOf(
  ...['room;Hall;', 'room;Vault;Cold.', 'exit;Hall;down;Vault', 'exit;Hall;round;Hall'],
  ...['item;Hall;clé', 'item;Hall;{item}', 'lock;Hall;down;clé', 'goal;Vault;clé;Rich!'],
);
const replyTo = (...commands: string[]) =>
  replay(world, commands)
    .at(-1)
    ?.output.map(({ text }) => text);

test('any world plays as it does in a plain front end', () => {
  const command = fc.oneof(
    { weight: 3, arbitrary: direction.map((word) => `go ${word}`) },
    { weight: 2, arbitrary: itemName.map((word) => `take ${word}`) },
    itemName.map((word) => `drop ${word}`),
  );
  fc.assert(
    fc.property(cleanLines, fc.array(command, { maxLength: 60, size: 'max' }), (lines, commands) => {
      const random = worldOf(...lines);
      expect(transcriptOf(random, replay(random, commands))).toBe(playPlainly(lines.join('\n'), commands));
    }),
    { numRuns: 1000 },
  );
});

test.each([
  '',
  'go',
  'Look',
  'look around',
  'go down now',
  'n',
  'help',
  'score',
  'lives',
  'map',
  'clue',
  'dig',
  'talk x',
  'ask x',
  'examine clé',
  'constructor',
])('%j is not understood', (input) => {
  expect(replyTo(input)).toEqual(["I don't understand that."]);
});

test('look, inventory and quit', () => {
  expect(replyTo('  look ')).toEqual(['== Hall ==', '', 'Exits: down, round', 'You see: clé, {item}']);
  expect(replyTo('inventory')).toEqual(['You carry nothing.']);
  expect(replyTo('take {item}', 'take clé', 'inventory')).toEqual(['You carry: {item}, clé']);
  expect(replyTo('quit', 'look')).toEqual(['Goodbye!']);
});

test('a typed word matches in any Unicode form, and a loop is no move', () => {
  expect(replyTo('take cle\u0301', 'go round', 'go down')).toEqual([
    ...['You unlock the way down with the clé.', '== Vault ==', 'Cold.'],
    ...['Rich!', 'You won in 1 move.'],
  ]);
});

test('typed control characters never reach the output', () => {
  expect(transcriptOf(world, replay(world, ['go \u001b[2J']).slice(1))).toBe(
    "> go \ufffd[2J\nYou can't go \ufffd[2J from here.\n",
  );
});
