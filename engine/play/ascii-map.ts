// The `map` command: the rooms around the player as boxes of plain characters.
import { wordsOf } from '../base/text';
import { gridOf, wholeCellOf } from '../model/grid';
import type { RoomRecords } from '../model/records';
import { roomAt } from '../world/world';
import { listedExits } from './conditions';
import type { Situation } from './game';
import { shownRoom } from './names';
import { say, type OutputLine } from './say';
import { hasVisited } from './visits';
import { widthOf } from './width';

const COLUMNS = 80;
/** The most rooms shown each way. Five boxes across still have space for a name. */
const REACH = 5;
const GAP = 2;
const WIDEST = 30;

/** The text, cut short with `~` if it is wider than so many columns. */
function clipped(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let kept = '';
  for (const letter of text) {
    if (widthOf(kept + letter) >= width) break;
    kept += letter;
  }
  return `${kept}~`;
}

/** A label on one line, or on two if it is too wide. */
function wrapped(label: string, width: number): string[] {
  const words = wordsOf(label);
  let count = label.startsWith('@ ') ? 2 : 1;
  while (count < words.length && widthOf(words.slice(0, count + 1).join(' ')) <= width) count++;
  return [words.slice(0, count), words.slice(count)].flatMap((line) =>
    line.length > 0 ? clipped(line.join(' '), width) : [],
  );
}

/** Those of the occupied rows or columns that are shown, around one of them. Empty ones take no space. */
function around(all: readonly number[], middle: number) {
  const first = Math.max(0, Math.min(all.indexOf(middle) - (REACH >> 1), all.length - REACH));
  return { shown: all.slice(first, first + REACH), placeOf: (at: number) => all.indexOf(at) - first };
}

/** Draws the map. The exits of visited rooms that no straight line can show are listed under it. */
export function drawMap({ world, game, room: here }: Situation): OutputLine[] {
  const grid = gridOf(world.rooms);
  const home = wholeCellOf(here);
  const [rows, columns] = [around(grid.rows, home.row), around(grid.columns, home.column)];
  const roomOn = (x: number, y: number) => grid.roomOn(rows.shown[y] ?? NaN, columns.shown[x] ?? NaN);
  const seen = (room: RoomRecords) => hasVisited(game.visits, room.id);
  const exitsOf = ({ id }: RoomRecords) => listedExits({ world, game, room: roomAt(world, id) });
  const boxes = rows.shown.flatMap((row, y) =>
    columns.shown.flatMap((column, x) => {
      const room = roomOn(x, y);
      const mark = row === home.row && column === home.column ? '@ ' : '';
      return room ? { room, x, y, label: mark + (seen(room) ? shownRoom(room) : '') } : [];
    }),
  );

  // One column at each side is kept for lines that lead out of the picture.
  const most = Math.min(WIDEST, Math.floor((COLUMNS - 2 + GAP) / columns.shown.length) - GAP);
  const width = Math.min(most, Math.max(...boxes.map(({ room }) => widthOf(shownRoom(room)))) + 6);
  const labels = boxes.map(({ label }) => wrapped(label, width - 2));
  const height = 2 + Math.max(...labels.map(({ length }) => length));
  const canvas = Array.from({ length: rows.shown.length * (height + 1) + 1 }, () =>
    Array<string>(columns.shown.length * (width + GAP)).fill(' '),
  );
  const [leftOf, topOf] = [(x: number) => 1 + x * (width + GAP), (y: number) => 1 + y * (height + 1)];
  const put = (column: number, line: number, mark: string) => {
    const old = canvas[line]?.[column];
    if (old === undefined) return;
    const crossing =
      old + mark === '-|' || old + mark === '|-'
        ? '+'
        : old + mark === '/\\' || old + mark === '\\/'
          ? 'X'
          : mark;
    (canvas[line] as string[])[column] = old === '+' || old === 'X' ? old : crossing;
  };

  /** Draws a straight line from a box to a room, unless there is none or another box is in its way. */
  const join = (x: number, y: number, to: RoomRecords, oneWay: boolean): boolean => {
    const cell = wholeCellOf(to);
    const [endX, endY] = [columns.placeOf(cell.column), rows.placeOf(cell.row)];
    const [dx, dy] = [Math.sign(endX - x), Math.sign(endY - y)];
    const steps = Math.max(Math.abs(endX - x), Math.abs(endY - y));
    if (steps === 0 || grid.roomOn(cell.row, cell.column) !== to || (dx !== 0 && dy !== 0 && steps > 1))
      return false;
    for (let step = 1; step < Math.min(steps, REACH); step++)
      if (roomOn(x + dx * step, y + dy * step)) return false;

    if (dx !== 0 && dy !== 0) {
      put(
        dx > 0 ? leftOf(x) + width : Math.max(0, leftOf(x) - GAP),
        topOf(Math.max(y, endY)) - 1,
        dx === dy ? '\\' : '/',
      );
    } else if (dx !== 0) {
      const [from, until] = [leftOf(Math.min(x, endX)) + width, leftOf(Math.max(x, endX)) - 1];
      for (let at = Math.max(0, from); at <= Math.min(until, COLUMNS); at++) put(at, topOf(y) + 1, '-');
      if (oneWay) put(dx > 0 ? until : from, topOf(y) + 1, dx > 0 ? '>' : '<');
    } else {
      const [from, until] = [topOf(Math.min(y, endY)) + height, topOf(Math.max(y, endY)) - 1];
      for (let at = Math.max(0, from); at <= Math.min(until, canvas.length); at++)
        put(leftOf(x) + (width >> 1), at, '|');
      if (oneWay) put(leftOf(x) + (width >> 1), dy > 0 ? until : from, dy > 0 ? 'v' : '^');
    }
    return true;
  };

  const listed: string[] = [];
  boxes.forEach(({ room, x, y }, index) => {
    for (let line = 0; line < height; line++) {
      const text = labels[index]?.[line - 1] ?? '';
      const spare = width - 2 - widthOf(text);
      const inside = ' '.repeat(spare >> 1) + text + ' '.repeat(spare - (spare >> 1));
      // The whole line of a box goes in its first cell, since a letter is not always one column wide.
      const cells = canvas[topOf(y) + line]?.fill('', leftOf(x), leftOf(x) + width) ?? [];
      cells[leftOf(x)] = line === 0 || line === height - 1 ? `+${'-'.repeat(width - 2)}+` : `|${inside}|`;
    }
    for (const { to: id, direction } of exitsOf(room)) {
      const to = roomAt(world, id);
      if (join(x, y, to, !exitsOf(to).some((back) => back.to === room.id)) || !seen(room)) continue;
      listed.push(
        say(world, 'map-exit', { room: shownRoom(room), direction, to: seen(to) ? shownRoom(to) : '?' }).text,
      );
    }
  });

  const drawn = canvas.map((cells) => cells.join('').trimEnd());
  const lines = drawn.slice(drawn.findIndex(Boolean), drawn.findLastIndex(Boolean) + 1);
  return [...lines, ...listed.map((text) => clipped(text, COLUMNS))].map((text) => ({
    key: 'picture',
    text,
  }));
}
