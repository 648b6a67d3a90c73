// Labels and colours in the formats that are no maps.
import { expect, test } from 'vitest';
import { exported, imported, linesOf } from '../testing/conversions';

const PLAIN = 'room;Hall;\nregion;Hall;=Wing\n';
const LABELS = ['-1.5;0.25;=1+1', '0;2;#fff', '0;2;Upper; "old", wing', '3;-4;007', '1;1;'];
const WORLD = `${PLAIN}colour;=Wing;001122\n${LABELS.map((label) => `label;${label}\n`).join('')}`;

test.each(['json', 'csv'] as const)('they come back from %s to the letter', (format) => {
  expect(imported(exported(WORLD, format).text, format).text).toBe(WORLD);
});

test('a spreadsheet is given them as text, and places as numbers', () => {
  expect(exported(WORLD, 'csv').text).toContain(
    "colour,'=Wing,'001122\r\nlabel,-1.5,0.25,'=1+1\r\nlabel,0,2,#fff\r\n",
  );
});

test('the apostrophe comes off after a space too', () => {
  expect(linesOf(imported("room, Hall,\nlabel, 0, 1, '=1+1\n", 'csv').text, 'label')).toEqual(['0;1;=1+1']);
});

test('JSON has them under keys of their own, and a label of several lines stays one label', () => {
  const { colours, labels } = JSON.parse(exported(WORLD, 'json').text);
  expect([colours, labels[0]]).toEqual([{ '=Wing': '001122' }, { column: -1.5, row: 0.25, text: '=1+1' }]);
  const byHand = {
    rooms: { Hall: { description: '' } },
    labels: [{ column: 1, row: 2, text: 'Old\nwing' }, 'Attic'],
  };
  const { text, notes } = imported(JSON.stringify(byHand), 'json');
  expect(linesOf(text, 'label')).toEqual(['1;2;Old wing']);
  expect(notes.join()).toContain('Left out what does not fit "labels"');
});

test.each(['classic', 'html'] as const)(
  '%s is the same without them, and says that they are left out',
  (format) => {
    const { text, notes } = exported(WORLD, format);
    expect(text).toBe(exported(PLAIN, format).text);
    expect(notes).toEqual(expect.arrayContaining(['Left out 1 colour.', 'Left out 5 labels.']));
  },
);
