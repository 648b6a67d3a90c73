// Names and lines that the friendly parser's own words and habits could get in the way of.
import { expect, test } from 'vitest';
import { worldOf } from '../../testing/worlds';
import { replay } from '../playthrough';

/** What the last of some inputs prints, in a world of two rooms with some more lines. */
function lastReply(lines: string, ...inputs: string[]): string[] | undefined {
  const world = worldOf('option;friendly', 'room;A;', 'room;B;', 'exit;A;north;B', lines);
  return replay(world, inputs)
    .at(-1)
    ?.output.map(({ text }) => text);
}

test('"take and" is answered', () => {
  expect(lastReply('', 'take and')).toHaveLength(1);
});

test('"use it" names the key that is not carried', () => {
  expect(lastReply('item;A;key\nlock;A;north;key', 'x key', 'use it')).toEqual(["You don't have the key."]);
});

test('an item or an exit may be named by a small word, or by a mark alone', () => {
  expect(lastReply('item;A;up', 'take up')).toEqual(['You take the up.']);
  expect(lastReply('item;A;?\non;;take *;remove ?;continue', 'take ?')).toHaveLength(1);
  expect(lastReply('exit;A;?;B', '')).toEqual(["I don't understand that."]);
});

test('"take" in the dark does not list what lies there', () => {
  expect(lastReply('dark;A;\nitem;A;iron-key\nitem;A;brass-key', 'take key')).toEqual([
    'It is too dark to see.',
  ]);
});

test('a command that goes on after a rule has moved the player means the exits of the new room', () => {
  expect(lastReply('on;B;go north;go A;continue', 'n', 'n')).toContain('== B ==');
  const moved = 'carry;key\nlock;A;north;key\non;A;unlock north;go B;continue';
  expect(lastReply(moved, 'unlock north')).toContain("You can't go north from here.");
});

test('"undo" at the end of a line leaves the line before alone', () => {
  expect(lastReply('item;A;gem\nitem;A;key', 'take gem', 'take key then undo', 'i')).toEqual([
    'You carry: gem',
  ]);
});
