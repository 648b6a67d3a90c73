// Worlds for tests and benchmarks.
import { readDocument } from '../document/document';
import { sceneIn, type Scene } from '../drawing/scene';
import { gridText } from '../edits/grid';
import { boxAround, centreOf } from '../layout/geometry';
import { NO_PLACEMENT, place } from '../layout/placement';
import { readWorld } from '../world/read';
import type { World } from '../world/world';
import { dice } from './puzzles';

/** The world of some lines. */
export function worldOf(...lines: string[]): World {
  return readWorld(readDocument(lines.join('\n')));
}

/** A grid of rooms joined both ways, with or without `at` lines. */
export function gridWorld(rows: number, columns: number, positions = true): string {
  const text = gridText({ rows, columns, exits: 'compass' }, 'A plain room, much like the last.');
  return positions ? text : text.slice(0, text.indexOf('\nat;') + 1);
}

/**
 * Rooms on a grid, each joined to a neighbour as in a maze. One in five also has a long exit to anywhere at all, of which
 * half are one-way. There are regions, 20 locks with their keys, and a goal.
 */
export function tangledWorld(rows: number, columns: number, positions = true): string {
  const roll = dice(rows * columns);
  const name = (row: number, column: number) => `Room ${row}-${column}`;
  const anywhere = () => name(1 + roll(rows), 1 + roll(columns));
  const lines = { room: [] as string[], exit: [] as string[], rest: [] as string[], at: [] as string[] };
  for (let row = 1; row <= rows; row++) {
    for (let column = 1; column <= columns; column++) {
      const here = name(row, column);
      const join = (out: string, there: string, back?: string) =>
        lines.exit.push(`exit;${here};${out};${there}`, ...(back ? [`exit;${there};${back};${here}`] : []));
      lines.room.push(`room;${here};A twisty room, not quite like the last.`);
      if (row > 1 && (column === 1 || roll(2) === 0)) join('north', name(row - 1, column), 'south');
      else if (column > 1) join('west', name(row, column - 1), 'east');
      if (roll(5) === 0) join('down', anywhere(), roll(2) === 0 ? `up-${row}-${column}` : undefined);
      if (roll(10) === 0) lines.rest.push(`item;${here};coin`);
      if (row <= rows / 4) lines.rest.push(`region;${here};Wing ${Math.ceil((4 * column) / columns)}`);
      lines.at.push(`at;${here};${column};${row}`);
    }
  }
  const ways = new Set(
    Array.from({ length: 20 }, () => lines.exit[roll(lines.exit.length)]?.split(';', 3).slice(1).join(';')),
  );
  for (const [key, way] of [...ways].entries())
    lines.rest.push(`lock;${way};key${key}`, `item;${anywhere()};key${key}`);
  lines.rest.push(`item;${anywhere()};gem`, `goal;${name(rows, columns)};gem;Won.`);
  return `${[...lines.room, ...lines.exit, ...lines.rest, ...(positions ? lines.at : [])].join('\n')}\n`;
}

/** A world without a problem that has a line of every kind. */
export const EVERY_KIND = `room;Hall;Cold.
room;Study;
exit;Hall;north;Study
exit;Study;down;Hall
item;Hall;key
lock;Hall;north;key
goal;Study;key;Home.
needs;Study;gem
more;Hall;Very cold.
title;The House
intro;You wake.
help;Look about.
option;score
lives;2
alias;n;go north
message;unknown;Pardon?
action;Hall;sing;It echoes.
about;key;Brass.
bury;gem
locktext;Hall;north;closed;It is bolted.
npc;Hall;Old Sailor;Ahoy.
hint;Old Sailor;Dig.
riddle;Hall;key;number;1;One?
challenge;Hall;north;boolean;true;Sure?
scenery;Hall;mat
carry;lamp
called;lamp;brass lantern|light
shown;Study;Den
while;Hall;if lifted;say The mat is crooked.
dark;Study;unless near lamp
gate;Study;down;unless in Hall;say Not yet.
on;Hall;lift mat|move mat;unless lifted;set lifted;points 1;say Dust; only dust.
onenter;;if lifted;put coin in Study
onturn;Study;add turns 1
region;Hall;Wing
note;Hall;Draughty?
at;Hall;0;1
at;Study;0;0
colour;Wing;teal
label;1;0.5;The old wing
`;

/** The whole map of a world. */
export function sceneOf(world: World): Scene {
  const { cells } = place(world, NO_PLACEMENT);
  const centres = world.rooms.map(({ id }) => centreOf(cells.get(id)));
  return sceneIn(world, centres, boxAround(centres));
}
