import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { applyChange } from '../document/change';
import { revise } from '../document/revise';
import { worldOf } from '../testing/worlds';
import { MESSAGES } from '../model/messages';
import { readWorld } from './read';

const BASE = [
  'room;Hall;',
  'room;Loft;',
  'exit;Hall;north;Loft',
  'item;Hall;sword',
  'npc;Hall;Sailor;Ahoy.',
  'at;Hall;0;0',
];

test.each([
  ['unknown-word', 'option;scroe', 'Did you mean "score"?'],
  ['unknown-word', 'message;unkown;Eh?', 'Did you mean "unknown"?'],
  ['unknown-word', 'riddle;Hall;sword;essay;x;Why?', 'text, boolean, number, json, python'],
  ['unknown-word', 'locktext;Hall;north;shut;No.', 'closed, open'],
  ['bad-answer', 'riddle;Hall;sword;boolean;yes;Is it?', 'true or false'],
  ['bad-answer', 'challenge;Hall;north;number;6*7;What?', 'a number'],
  ['bad-answer', "challenge;Hall;north;json;{'a': 1};What?", 'JSON'],
  ['bad-answer', 'challenge;Hall;north;python;len("a");What?', 'Python'],
  ['not-a-number', 'lives;0', 'from 1 up'],
  ['not-a-number', 'lives;2.5', 'whole number'],
  ['empty-field', 'message;prompt;', 'cannot be empty'],
  ['unknown-placeholder', 'message;take;Got {thing}.', 'fills in {item}'],
  ['alias-is-command', 'alias;Talk;look', 'is a command'],
  ['alias-without-command', 'alias;n;north', '"north"'],
  ['needs-positions', 'option;map', '"Loft" has no "at" line'],
  ['field-too-big', 'at;Loft;600;600\noption;field', '250,000 cells'],
  ['action-never-runs', 'action;Hall;go north;No.', '"go north"'],
  ['action-never-runs', 'action;Hall;LOOK;No.', '"LOOK"'],
  ['action-never-runs', 'action;Hall;talk to sailor;No.', 'answers'],
  ['repeated-action', 'action;Hall;sing;La.\naction;Hall;SING;Lo.', 'line 7'],
  ['repeated-title', 'title;A\ntitle;B', 'line 7'],
  ['challenge-without-exit', 'challenge;Hall;nroth;number;1;One?', 'Did you mean "north"?'],
  ['locktext-without-lock', 'locktext;Hall;north;open;Yes.', 'no lock "north"'],
  ['riddle-without-item', 'riddle;Loft;sword;number;1;One?', '"Loft" has no item "sword"'],
  ['needs-without-goal', 'needs;Hall;sword', 'no goal'],
  ['hint-without-character', 'hint;sailor;Psst.', 'Did you mean "Sailor"?'],
  ['about-without-item', 'about;swrod;Sharp.', 'Did you mean "sword"?'],
])('%s: %j', (code, added, words) => {
  const world = worldOf(...BASE, added);
  const line = BASE.length + added.split('\n').length;
  expect(world.problems).toMatchObject([
    { severity: 'warning', code, line, message: expect.stringContaining(words) },
  ]);
  const { fix } = world.problems[0];
  if (fix)
    expect(readWorld(applyChange(world.document, revise(world.document, fix.revisions))).problems).toEqual(
      [],
    );
});

test('added lines read the same in any order, letter case and spacing', () => {
  const clean = [
    'option;score',
    'alias;map;look',
    'riddle;Hall;sword;boolean;true;Is it; really?',
    'hint;*;Psst.',
    'lives;3',
  ];
  const messy = [
    'Lives; 3 ;;',
    'HINT;*;Psst.;;',
    'riddle; Hall;sword;Boolean;true;Is it; really?;;',
    'alias;map; look',
    'Option;SCORE;;;',
  ];
  const meaning = (lines: string[]) => {
    const { settings, rooms, problems } = worldOf(...lines);
    expect(problems).toEqual([]);
    return [{ ...settings, lines: [] }, rooms[0].riddles.map((riddle) => ({ ...riddle, id: 0 }))];
  };
  expect(meaning([...messy, ...BASE])).toEqual(meaning([...BASE, ...clean]));
});

const source = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');

test('the manual lists every message with its text, and every problem code', () => {
  const rows = source('../../docs/messages.md').replace(/ +\|/g, ' |');
  for (const [key, text] of Object.entries(MESSAGES)) expect(rows).toContain(`| \`${key}\` | \`${text}\` |`);
  const codes = [...source('../model/problem-codes.ts').matchAll(/^ {2}\| '([\w-]+)'/gm)].map(
    ([, code]) => code,
  );
  expect(codes.length).toBeGreaterThan(30);
  for (const code of codes) expect(source('../../docs/problems.md')).toContain(`| \`${code}\``);
});
