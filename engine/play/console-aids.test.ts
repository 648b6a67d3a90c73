// What the editor's console tells and offers the author.
import { expect, test } from 'vitest';
import { worldOf } from '../testing/worlds';
import { authorCommands } from './author-offers';
import { reasonsFor } from './explain';
import type { Game } from './game';
import { replay, type PlayedTurn } from './playthrough';
import { draftRule } from './rule-draft';

const SHED = [
  ...['room;Shed;', 'room;Yard;', 'room;Cellar;', 'exit;Shed;down;Cellar', 'exit;Shed;east;Yard'],
  ...['exit;Cellar;up;Shed', 'item;Shed;oil-lamp', 'item;Yard;rake', 'scenery;Shed;mat', 'carry;match'],
  ...['gate;Shed;down;if hatch', 'on;Shed;lift mat|move mat;unless hatch;set hatch;say A hatch!'],
  ...['dark;Cellar;unless near oil-lamp', 'on;Yard;sing;say La.', 'on;;sing;if ticks > 5;say Late.'],
  ...['on;;kick *;say Ouch.', 'onturn;;add ticks 1', 'onturn;;if has rake;lose Tripped.'],
];

function played(lines: readonly string[], ...commands: string[]) {
  const world = worldOf(...lines);
  const turns = replay(world, commands);
  return { world, before: turns.at(-2)?.game as Game, turn: turns.at(-1) as PlayedTurn };
}

test('a turn is explained by what was the case when each rule was tried', () => {
  const told = (...commands: string[]) => {
    const { world, turn } = played(SHED, ...commands);
    return reasonsFor(world, turn).flatMap(({ label, outcome, minor }) =>
      minor ? [] : `${label} ${outcome}`,
    );
  };
  expect(told('look', 'sing')).toEqual([
    'sing runs only if the player is in Yard, but they were elsewhere.',
    'sing runs only if ticks is more than 5, but it was 1.',
  ]);
  expect(told('go down')).toContain('the gate down opens only if hatch is set, but it was 0.');
  expect(told('move mat')).toContain('move mat answered.');
  expect(told('move mat', 'go down')).toContain(
    'the darkness lasts while the oil-lamp is neither carried nor here.',
  );
});

test('the author is offered the rules that would run, and the way out of the dark', () => {
  const offers = (...commands: string[]) => {
    const { world, turn } = played([...SHED, 'option;friendly'], ...commands);
    return authorCommands(world, turn.game, 3);
  };
  expect(offers()).toEqual(['go east', 'lift mat', 'take oil lamp']);
  expect(offers('lift mat')).toEqual(['go down', 'go east', 'take oil lamp']);
  expect(offers('lift mat', 'd')[0]).toBe('go up');
  expect(offers('e')).toEqual(['sing', 'take rake', 'drop match']);
  expect(offers('e', 'take rake')).toEqual(['undo', 'restart']);
});

function drafted(lines: readonly string[], ...commands: string[]) {
  const { world, before, turn } = played(lines, ...commands);
  return draftRule(world, before, { ...turn, unanswered: turn.unanswered ?? '' });
}

test.each([
  ['Light the lamp with my match', 'Shed;light oil-lamp with match;if near oil-lamp;if has match'],
  ['get mat', 'Shed;take mat;if here mat'],
  ['take rake', 'Shed;take rake;unless near rake'],
  ['drop lamp', 'Shed;drop oil-lamp;unless has oil-lamp'],
  ['d', 'Shed;go down;unless hatch'],
  ['e then lean on rake', 'Yard;lean on rake;if near rake'],
])('the rule drafted for "%s" answers it', (typed, expected) => {
  const lines = [...SHED, 'option;friendly'];
  const draft = drafted(lines, typed);
  const fields = 'values' in draft ? Object.values(draft.values).join(';') : draft.refused;
  expect(fields).toBe(`${expected};say Nothing happens.`);
  expect(played([...lines, `on;${fields}`], typed).turn.output.at(-1)?.text).toBe('Nothing happens.');
});

test('a draft is for the room where the command was typed, though a rule then moved the player', () => {
  expect(drafted([...SHED, 'onturn;Shed;go Yard'], 'take mat')).toMatchObject({ values: { room: 'Shed' } });
});

test('what a line cannot hold is refused, and what would surprise is said first', () => {
  expect(drafted(SHED, 'say a;b')).toHaveProperty('refused');
  expect(drafted(SHED, 'say a|b')).toHaveProperty('refused');
  expect(drafted(SHED, 'rub *')).toMatchObject({ cautions: [expect.stringContaining('any words')] });
  expect(drafted(['room;Hall;'], 'sing')).toMatchObject({ cautions: [expect.stringContaining('classic')] });
});
