// What the author adds to the map, besides rooms. The game knows nothing of it.
import { keyOf, quoted } from '../base/text';
import { COLOURS, readColour } from '../model/colours';
import { worldKind } from './define';

export const label = worldKind({
  fields: { column: 'number', row: 'number', text: 'prose' },
  noun: 'label',
  audience: 'author',
  json: ['labels', 'Words on the map, each with the place of its centre.'],
  caution: ({ text }) =>
    text === '' ? ['empty-label', 'This label has no words. Write some, or remove it.'] : undefined,
  read: ({ column, row, text }, { labels }, id) =>
    labels.push({ id, at: { column: Number(column), row: Number(row) }, text }),
});

export const colour = worldKind({
  fields: { region: 'name', colour: 'word' },
  identity: ['region'],
  noun: 'colour',
  audience: 'author',
  json: ['colours', "Each region's colour, as a name or as #rrggbb."],
  fault: ({ colour: word }) =>
    readColour(word) === undefined
      ? [
          'unknown-word',
          `${quoted(word)} is no colour. Write one such as #4d8fdb, or one of: ${Object.keys(COLOURS).join(', ')}.`,
        ]
      : undefined,
  read: ({ region, colour: word }, { colours }) => colours.set(keyOf(region), readColour(word) as string),
});
