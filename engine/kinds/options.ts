// Options, each of which turns on one thing.
import { caseless, counted, quoted } from '../base/text';
import { gridOf, lengthOfRange } from '../model/grid';
import { OPTIONS, type Option } from '../model/records';
import { worldKind } from './define';

const GOES_BY_CELLS: Readonly<Record<Option, boolean>> = {
  score: false,
  map: true,
  field: true,
  'choose-start': true,
  'aliases-only': false,
  friendly: false,
};

/** Whether a word names an option under which the rooms' places are part of the game. */
export function goesByCells(word: string): boolean {
  return OPTIONS.some((each) => each === caseless(word) && GOES_BY_CELLS[each]);
}

/** The field is printed whole on every turn. */
const MOST_FIELD_CELLS = 250_000;

export const option = worldKind({
  fields: { option: 'word' },
  identity: ['option'],
  noun: 'option',
  audience: 'game',
  json: ['options', 'The options that are on.'],
  words: OPTIONS,
  faultIn({ option: word }, _settings, rooms) {
    const loose = goesByCells(word) ? rooms.find(({ at }) => !at) : undefined;
    if (loose) {
      const message = `The option "${caseless(word)}" is off, because ${quoted(loose.name)} has no "at" line. Moving any room in the editor writes them all.`;
      return ['needs-positions', message];
    }
    if (caseless(word) !== 'field') return undefined;
    const { row, column } = gridOf(rooms);
    if (lengthOfRange(row) * lengthOfRange(column) <= MOST_FIELD_CELLS) return undefined;
    const message = `The option "field" is off, because the rooms spread over more than ${counted(MOST_FIELD_CELLS, 'cell')}. Move them closer.`;
    return ['field-too-big', message];
  },
  read: ({ option: word }, { options }) => options.add(caseless(word) as Option),
});
