import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { printDocument, readDocument } from '../document/document';
import { retypeAll, retypeLines } from '../document/retype';
import { revise } from '../document/revise';
import { messyText, ruleText } from '../testing/arbitraries';
import { richWorld } from '../testing/rich-worlds';
import { worldOf } from '../testing/worlds';
import { readWorld, updateWorld } from './read';
import type { World } from './world';

const anyText = fc.oneof(messyText, ruleText, fc.nat(500).map(richWorld));
const retyped = (world: World, text: string) =>
  updateWorld(world, applyChange(world.document, retypeAll(world.document, text)));

test('after lines are moved, cut short, removed or brought in from elsewhere, a world equals a first reading', () => {
  const change = fc.record({ sort: fc.nat(4), at: fc.nat(), other: fc.nat() });
  fc.assert(
    fc.property(
      anyText,
      anyText,
      fc.array(change, { maxLength: 15, size: 'max' }),
      (text, foreign, changes) => {
        const spare = readDocument(foreign).lines.map((line) => line.text);
        let world = readWorld(readDocument(text));
        for (const { sort, at, other } of changes) {
          const { document } = world;
          // Half of the changes are near the top, where the room lines are.
          const index = at % Math.min(document.lines.length, at % 2 ? 7 : Infinity);
          const [line, target] = [document.lines[index], document.lines[other % document.lines.length]];
          if (!line || !target) throw new Error('A document always has a line.');
          const fresh = spare[other % spare.length] ?? '';
          const edit = [
            () => revise(document, line === target ? [] : [{ move: line.id, before: target.id }]),
            () => revise(document, [{ remove: line.id }]),
            () => retypeLines(document, index, 1, [fresh]),
            () => retypeLines(document, index, 1, [other % 2 ? fresh : target.text, line.text]),
            () => retypeLines(document, index, 1, [line.text.slice(0, other % (line.text.length + 1))]),
          ][sort]?.() ?? { splices: [] };
          world = updateWorld(world, applyChange(document, edit));
          expect(world).toEqual(readWorld(world.document));
        }
      },
    ),
  );
});

test('untouched rooms keep their objects, and the structure lasts until more than prose or a place changes', () => {
  const world = worldOf('room;A;', 'room;B;', 'exit;A;in;B', 'at;A;1;1', 'at;B;2;1', '');
  const edited = (from: string, to: string, start = world) =>
    retyped(start, printDocument(start.document).replace(from, to));
  expect(edited('room;B;', 'room;B;New.').rooms[0]).toBe(world.rooms[0]);
  expect(edited('room;B;', 'room;B;New; warned about.').structureKey).toBe(world.structureKey);
  expect(edited('B;2;1', 'B;3;1').structureKey).toBe(world.structureKey);
  expect(edited(';in;', ';up;').structureKey).not.toBe(world.structureKey);
  const mapped = edited('at;A', 'option;map\nat;A');
  expect(edited('B;2;1', 'B;3;1', mapped).structureKey).not.toBe(mapped.structureKey);
});
