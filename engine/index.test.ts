// What programs rely on. A later release may add to these expectations, but not change them.
import { expect, test } from 'vitest';
import * as engine from './index';

const TEXT =
  'room;Hall;Cold.\nroom;Study;\nexit;Hall;up;Study\nitem;Hall;key\nlock;Hall;up;key\ngoal;Study;key;Home.\nmore;Hall;Very.\n';

test('a world is read, analysed, played and converted', () => {
  const world = engine.readWorld(TEXT);
  expect(world).toMatchObject({
    text: TEXT,
    problems: [],
    rooms: [
      {
        name: 'Hall',
        description: 'Cold.\nVery.',
        exits: [{ direction: 'up', to: 'Study', lock: 'key' }],
        items: ['key'],
        goal: null,
      },
      { name: 'Study', description: '', exits: [], items: [], goal: { items: ['key'], message: 'Home.' } },
    ],
  });
  const walkthrough = ['take key', 'go up'];
  expect(engine.analyse(structuredClone(world))).toMatchObject({
    ...{
      verdict: 'winnable',
      walkthrough,
      moves: 1,
      shortest: true,
      unreachable: [],
      trap: null,
      perfect: walkthrough,
    },
  });
  expect(engine.analyse(world, { course: true }).problems.map(({ code }) => code)).toContain('course');

  const opening = engine.play(world);
  const end = walkthrough.reduce((game, command) => game.step(command), opening);
  expect(opening).toMatchObject({
    prompt: '> ',
    room: 'Hall',
    items: ['key'],
    ending: null,
    commands: ['go up', 'take key', 'look', 'inventory'],
  });
  expect(end).toMatchObject({ room: 'Study', inventory: ['key'], moves: 1, ending: 'won' });
  expect(end.output.at(-1)).toBe('You won in 1 move.');
  expect(() => end.step('look')).toThrow('over');

  expect(engine.importWorld(engine.exportWorld(world, 'json').text, 'a.json')).toEqual({ world, notes: [] });
  expect(engine.readWorld('room;A;\nitem;B;x').problems).toMatchObject([
    { severity: 'error', code: 'unknown-room', line: 2 },
  ]);
});

test('a front end is told what the player can see of a world with rules', () => {
  const world = engine.readWorld(`room;Shed;
room;Maze 1;
shown;Maze 1;Tunnels
exit;Shed;down;Maze 1
exit;Maze 1;up;Shed
gate;Shed;down;if hatch
dark;Maze 1;unless lit
item;Maze 1;gem
item;Shed;oil-can
scenery;Shed;mat
carry;map
option;friendly
on;Shed;lift mat;set hatch;points 5
`);
  expect(world).toMatchObject({
    ...{ friendly: true, hasRules: true, carried: ['map'], flags: ['hatch', 'lit'] },
    items: expect.arrayContaining([{ name: 'oil-can', shownName: 'oil can' }]) as unknown,
    rooms: [
      {
        shownName: 'Shed',
        items: ['oil-can'],
        scenery: ['mat'],
        canBeDark: false,
        exits: [{ gate: 'secret' }],
      },
      { shownName: 'Tunnels', scenery: [], canBeDark: true, exits: [{ gate: null }] },
    ],
  });
  const opening = engine.play(world);
  expect(opening).toMatchObject({
    ...{ items: ['oil-can'], scenery: ['mat'], exits: [], dark: false },
    ...{ flags: { hatch: 0 }, score: { points: 0, total: 5 } },
  });
  const lifted = opening.step('lift the mat');
  expect(lifted).toMatchObject({ exits: ['down'], flags: { hatch: 1 }, score: { points: 5 } });
  expect(lifted.step('d')).toMatchObject({
    room: 'Maze 1',
    shownRoom: 'Tunnels',
    dark: true,
    exits: [],
    items: [],
  });
  expect(engine.play(engine.readWorld('room;Pit;\nonenter;Pit;lose Ow.'))).toMatchObject({
    ending: 'lost',
    score: null,
    commands: [],
  });
});

test('a world with rules has its endings and its unused rules, by their lines', () => {
  const rules = ['# Rules', 'on;;jump;lose Ouch.', 'on;;fly;if wings;win Up.', 'onenter;Study;say Warm.'];
  const world = engine.readWorld(`${TEXT}${rules.join('\n')}\n`);
  expect(engine.analyse(world)).toMatchObject({
    verdict: 'winnable',
    trap: null,
    endings: [
      { line: 6, ending: 'won', commands: ['take key', 'go up'] },
      { line: 9, ending: 'lost', commands: ['jump'] },
      { line: 10, ending: 'won', commands: null },
    ],
    unused: [10],
  });
  expect(engine.analyse(world, { effort: 1e-9 })).toMatchObject({
    verdict: 'undecided',
    unused: 'undecided',
  });
});
