import { expect, test } from 'vitest';
import { start } from '../play/step';
import { worldOf } from '../testing/worlds';
import { tapWordsOf } from './tap-words';
import { lineFor } from './tapped-line';

const WORLD = `room;Hall;A fresco says KLAATU BARADA. Ivy hides an arch.
item;Hall;iron-key
item;Hall;brass-bell
on;;xyzzy|4711|4 7 1 1|klaatu barada|abra cadabra|*;say Magic.
on;;trim ivy|polish brass-bell|say plugh|hum *|roll brass-bell under arch|turn dial left;say Plain.
on;;take key|ring the bell;say Spelt otherwise.
`;

test.each(['', 'option;friendly\n'])('verbs are offered, and secrets are not: %j', (option) => {
  const { verbs, joiners, longer, directed } = tapWordsOf(worldOf(WORLD + option));
  expect(verbs.filter((verb) => verb !== 'examine').join(' ')).toBe(
    'go take drop hum polish ring roll say trim turn',
  );
  expect(joiners).toContain('under');
  expect(['roll', 'turn', 'polish', 'take'].map((verb) => longer.has(verb))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([...directed]).toEqual(['go', 'turn']);
});

test("a tapped thing takes a rule's spelling only where its own gets no answer", () => {
  const world = worldOf(WORLD.replace('|*', ''));
  const lineOf = (verb: string, thing: string) =>
    lineFor(world, start(world).game, [{ text: verb }, { text: thing, is: 'thing' }]);
  expect(lineOf('ring', 'brass-bell')).toBe('ring the bell');
  expect(lineOf('take', 'iron-key')).toBe('take iron-key');
  expect(lineOf('ring', 'iron-key')).toBe('ring iron-key');
});
