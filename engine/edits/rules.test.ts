import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { printDocument, readDocument } from '../document/document';
import { revise } from '../document/revise';
import { readWorld } from '../world/read';
import type { World } from '../world/world';
import type { Step } from './edit';
import { setCarried, setScenery } from './game';
import { addRule, clauseLines, moveRule, type ClauseLine } from './rules';

function after(text: string, edit: (world: World) => Step): string {
  const world = readWorld(readDocument(text));
  return printDocument(applyChange(world.document, revise(world.document, edit(world).revisions)));
}

test("a rule moves below a file's unended last line, and the lines between keep their order", () => {
  const moved = after('room;A;\non;;a;\n# b\non;;c;', (world) =>
    moveRule(world, ...(clauseLines(world, [1, 3]) as [ClauseLine, ClauseLine])),
  );
  expect(moved).toBe('room;A;\n# b\non;;c;\non;;a;\n');
});

test.each([
  ['on;;rub *;say No.', 'A', true],
  ['on;A;*;say No.', '', true],
  ['on;B;*;say No.', 'A', false],
  ['on;;pull *;say No.', 'A', false],
  ['on;;rub lamp;say No.', 'A', false],
  ['on;A;*;if asleep;say No.', 'A', false],
  ['on;;*;continue', 'A', false],
])('beside %j, a new rule for "rub lamp" in %j goes first: %s', (old, room, isFirst) => {
  const text = after(
    `room;A;\nroom;B;\n${old}\n`,
    (world) => addRule(world, 'on', { room, command: 'rub lamp', clauses: 'say Yes.' }) as Step,
  );
  const rules = [old, `on;${room};rub lamp;say Yes.`];
  expect(text.match(/^on;.*/gm)).toEqual(isFirst ? rules.toReversed() : rules);
});

test('an item that becomes scenery keeps its text and its rooms, and loses its riddle', () => {
  const text = 'room;A;\nroom;B;\nitem;A;mat\nitem;B;mat\nabout;mat;Worn.\n';
  const scenery = after(`${text}riddle;A;mat;text;yes;Sure?\n`, (world) => setScenery(world, 'mat', true));
  expect(scenery).toBe(text.replaceAll('item;', 'scenery;'));
  expect(after(scenery, (world) => setScenery(world, 'mat', false))).toBe(text);
});

test.each([
  ['item;A;hat\n', true, 'carry;hat\n'],
  ['item;A;hat\nitem;A;hat\n', true, 'item;A;hat\nitem;A;hat\ncarry;hat\n'],
  ['carry;hat\n', false, 'item;A;hat\n'],
  ['carry;hat\non;;beg;give hat\n', false, 'on;;beg;give hat\n'],
])('with %j, carrying the item at the start set to %s gives %j', (lines, on, wanted) => {
  expect(after(`room;A;\n${lines}`, (world) => setCarried(world, 'hat', on))).toBe(`room;A;\n${wanted}`);
});
