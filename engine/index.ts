// The published engine. Programs depend on it, so it may be added to but never changed.
// Its types are its own, so that those inside stay free to change.
import { examine, plainProblem, summaryOf } from './analysis/summary';
import { readDocument } from './document/document';
import * as exporting from './formats/export';
import * as importing from './formats/import';
import { itemsOfGoal } from './model/records';
import { itemsIn, type Turn } from './play/game';
import { possibleCommands } from './play/offers';
import { promptOf } from './play/say';
import { start, step } from './play/step';
import * as reading from './world/read';
import { roomAt, type World as Inner } from './world/world';

export interface Problem {
  readonly severity: 'error' | 'warning' | 'note';
  readonly code: string;
  /** In the world's `text`, counted from 1. */
  readonly line: number;
  readonly message: string;
}

export interface Room {
  readonly name: string;
  /** With its further lines, joined by line feeds. */
  readonly description: string;
  /** `lock` is the item that the way needs. */
  readonly exits: readonly {
    readonly direction: string;
    readonly to: string;
    readonly lock: string | null;
  }[];
  readonly items: readonly string[];
  /** Being here with all of `items` wins. */
  readonly goal: { readonly items: readonly string[]; readonly message: string } | null;
}

/** The outline of a world. Its JSON export has the rest. */
export interface World {
  readonly text: string;
  /** Play starts in the first. */
  readonly rooms: readonly Room[];
  /** Those of the file. `analyse` adds those of the game. */
  readonly problems: readonly Problem[];
}

/** One moment of a game. It never changes, so keeping an earlier one is undo. */
export interface Game {
  /** The lines printed on the way here. */
  readonly output: readonly string[];
  readonly prompt: string;
  readonly room: string;
  /** What lies in the room now. */
  readonly items: readonly string[];
  readonly inventory: readonly string[];
  readonly moves: number;
  readonly ending: 'won' | 'lost' | 'quit' | null;
  /** The inputs that would do something here. */
  readonly commands: readonly string[];
  /** The game after one typed line. Throws once the game has ended. */
  readonly step: (input: string) => Game;
}

/** What `roomwright check --json` prints. */
export interface Analysis {
  readonly problems: readonly Problem[];
  readonly verdict: 'winnable' | 'unwinnable' | 'no-goal' | 'undecided';
  readonly walkthrough: readonly string[] | null;
  readonly moves: number | null;
  readonly shortest: boolean;
  readonly unreachable: readonly string[] | 'undecided';
  readonly trap: readonly string[] | null | 'undecided';
  readonly perfect: readonly string[] | null | 'undecided';
}

export type Format =
  'world' | 'classic' | 'json' | 'csv' | 'html' | 'python' | 'trizbort' | 'trizbort-io' | 'svg';

export interface Exported {
  readonly text: string;
  /** A second file, to be written under the same name with this extension. */
  readonly beside?: { readonly extension: string; readonly text: string };
  /** What was changed or left out. */
  readonly notes: readonly string[];
}

const inners = new WeakMap<World, Inner>();

/** A copy of a world, such as one sent to a worker, is read again from its text. */
const innerOf = (world: World): Inner => inners.get(world) ?? reading.readWorld(readDocument(world.text));

/** Reads the text of a world.txt. It never throws: lines that cannot be used are left out, and listed in `problems`. */
export function readWorld(text: string): World {
  const inner = reading.readWorld(readDocument(text));
  const rooms = inner.rooms.map(({ name, description, more, exits, items, goal }) => ({
    name,
    description: [description, ...more].join('\n'),
    exits: exits.map(({ direction, to, lock }) => ({
      direction,
      to: roomAt(inner, to).name,
      lock: lock ?? null,
    })),
    items: [...items],
    goal: goal ? { items: itemsOfGoal(goal), message: goal.message } : null,
  }));
  const world = { text, rooms, problems: inner.problems.map(plainProblem) };
  inners.set(world, inner);
  return world;
}

/** Reads JSON, CSV, a Trizbort map or a world, as the file's name says. Throws, in words for a user, if it is none. */
export function importWorld(
  text: string,
  fileName: string,
): { readonly world: World; readonly notes: readonly string[] } {
  const imported = importing.importWorld(text, fileName, true);
  return { world: readWorld(imported?.text ?? text), notes: imported?.notes ?? [] };
}

/** A world in another format. `name` stands in for a missing title. Throws if it has no room, or errors that bar the format. */
export function exportWorld(world: World, format: Format, name?: string): Exported {
  return exporting.exportWorld(innerOf(world), format, name);
}

/** The opening of a game. The seed, 0 unless given, decides hints and burials. Throws if the world has no room. */
export function play(world: World, options: { readonly seed?: number } = {}): Game {
  const inner = innerOf(world);
  const gameAt = ({ game, output }: Turn): Game => ({
    output: output.map(({ text }) => text),
    prompt: promptOf(inner),
    room: roomAt(inner, game.room).name,
    items: [...itemsIn(game, roomAt(inner, game.room))],
    inventory: [...game.inventory],
    moves: game.moves,
    ending: game.ending ?? null,
    commands: possibleCommands(inner, game),
    step(input) {
      if (game.ending) throw new Error('The game is over.');
      return gameAt(step(inner, game, input));
    },
  });
  return gameAt(start(inner, { seed: options.seed }));
}

/** Proves whether a world can be won. `course` adds the course rules to its problems. */
export function analyse(
  world: World,
  options: { readonly seed?: number; readonly course?: boolean } = {},
): Analysis {
  return summaryOf(examine(innerOf(world), options));
}
