// What a problem advises, and what its fix does.
import { expect, test } from 'vitest';
import { replay } from '../play/playthrough';
import { worldOf } from '../testing/worlds';

const HALL = ['room;Hall;', 'exit;Hall;in;Hall', 'item;Hall;idol', 'lock;Hall;in;idol'];

test.each([
  ['option;scroe', 'option;score'],
  ['riddle;Hall;idol;nubmer;1;One; or two?', 'riddle;Hall;idol;number;1;One; or two?'],
  ['challenge;Hall;in;bolean;true;Sure?', 'challenge;Hall;in;boolean;true;Sure?'],
  ['locktext;Hall;in;closd;Shut.', 'locktext;Hall;in;closed;Shut.'],
  ['message;unknwon;What?', 'message;unknown;What?'],
  ['about;idle;Gold.', undefined],
  ['about;idoll;Gold.', 'about;idol;Gold.'],
])('%s has the fix %s', (line, text) => {
  const [{ message, fix }] = worldOf(...HALL, line).problems;
  expect(message.includes('Did you mean')).toBe(text !== undefined);
  expect(fix?.revisions).toEqual([text === undefined ? { remove: 4 } : { rewrite: 4, text }]);
});

test('names that are equally near are all offered, and none is picked', () => {
  const problemWith = (...names: string[]) =>
    worldOf(...names.map((name) => `room;${name};`), 'item;Room 3;key').problems[0];
  expect(problemWith('Room 1', 'Room 2')).toMatchObject({
    message: 'There is no room called "Room 3". Did you mean "Room 1" or "Room 2"?',
    fix: undefined,
  });
  expect(problemWith('Room 1', 'room 3', 'Room 2')?.fix?.label).toBe('Change to "room 3"');
  expect(problemWith('Room 1', 'Room 2', 'Room 4', 'Room 5')?.message).toMatch(
    /Add it, or remove this line\.$/,
  );
});

test('an action that the game answers while its item lies there is warned of', () => {
  const codesWith = (...lines: string[]) => worldOf(...HALL, ...lines).problems.map(({ code }) => code);
  const world = worldOf(...HALL, 'action;Hall;Take idol;It is too heavy.');
  expect(world.problems).toMatchObject([
    {
      code: 'action-runs-late',
      line: 5,
      message: expect.stringContaining('runs only once the idol has been taken'),
    },
  ]);
  const replies = replay(world, ['take idol', 'take idol']).map(({ output }) => output[0]?.text);
  expect(replies.slice(1)).toEqual(['You take the idol.', 'It is too heavy.']);
  expect(codesWith('alias;t;take idol', 'action;Hall;t;No.')).toEqual(['action-runs-late']);
  expect(codesWith('action;Hall;examine idol;Gold.', 'about;idol;Old.')).toEqual(['action-runs-late']);
  expect(
    codesWith('action;Hall;examine idol;Gold.', 'action;Hall;take altar;No.', 'action;Hall;drop idol;No.'),
  ).toEqual([]);
});

test.each([
  ['color;Wing;teal', 'unknown-kind', [{ rewrite: 2, text: 'colour;Wing;teal' }]],
  ['lable;0;1;Upstairs', 'unknown-kind', [{ rewrite: 2, text: 'label;0;1;Upstairs' }]],
  ['colour;wing;teal', 'colour-without-region', [{ rewrite: 2, text: 'colour;Wing;teal' }]],
  ['colour;Garden;teal', 'colour-without-region', [{ remove: 2 }]],
  ['colour;Wing;#12345', 'unknown-word', undefined],
  [
    'colour;Wing;red\ncolour;Wing;Gray',
    'repeated-colour',
    [{ rewrite: 2, text: 'colour;Wing;Gray' }, { remove: 3 }],
  ],
  ['label;0;1; ', 'empty-label', undefined],
  ['label;Hall;1;Upstairs', 'not-a-number', undefined],
])('%j is the one warning %s', (lines, code, revisions) => {
  const { problems } = worldOf('room;Hall;', 'region;Hall;Wing', lines);
  expect(problems.map((each) => [each.severity, each.code, each.fix?.revisions])).toEqual([
    ['warning', code, revisions],
  ]);
});
