// The whole world at one character a cell, for `option;field`.
import { gridOf, lengthOfRange, wholeCellOf, type Grid } from '../model/grid';
import { roomAt, type World } from '../world/world';
import { after, type Turn } from './game';
import { shownRoom } from './names';
import { say, type OutputLine } from './say';

const emptyFields = new WeakMap<Grid, readonly OutputLine[]>();

function emptyField(grid: Grid): readonly OutputLine[] {
  const across = <Each>(range: Grid['row'], make: (at: number) => Each) =>
    Array.from({ length: lengthOfRange(range) }, (_, index) => make(range.least + index));
  const lines =
    emptyFields.get(grid) ??
    across<OutputLine>(grid.row, (row) => ({
      key: 'picture',
      text: across(grid.column, (column) => (grid.roomOn(row, column) ? '.' : ' ')).join(''),
    }));
  emptyFields.set(grid, lines);
  return lines;
}

/** The turn under its room's name and the field, in a world that has that option. */
export function onField(world: World, turn: Turn, clears: boolean): Turn {
  if (!world.settings.options.has('field')) return turn;
  const room = roomAt(world, turn.game.room);
  const grid = gridOf(world.rooms);
  const { row, column } = wholeCellOf(room);
  const [y, x] = [row - grid.row.least, column - grid.column.least];
  const lines = emptyField(grid).map((line, index) =>
    index === y ? { ...line, text: `${line.text.slice(0, x)}@${line.text.slice(x + 1)}` } : line,
  );
  return {
    ...after([say(world, 'room', { room: shownRoom(room) }), ...lines], turn),
    ...(clears && { clears }),
  };
}
