// The published engine. Programs depend on it, so it may be added to but never changed.
// Its types are its own, so that those inside stay free to change.
import { examine, plainProblem, summaryOf } from './analysis/summary';
import { keyOf } from './base/text';
import { lineNumbers } from './document/difference';
import { readDocument } from './document/document';
import * as exporting from './formats/export';
import * as importing from './formats/import';
import { hasScore, itemsOfGoal } from './model/records';
import { scoreOf } from './play/commands';
import { isDark } from './play/conditions';
import { situationOf } from './play/effects';
import type { Turn } from './play/game';
import { isScenery, shownItem, shownRoom } from './play/names';
import { inSight, possibleCommands } from './play/offers';
import { promptOf } from './play/say';
import { start, step } from './play/step';
import { flagUses } from './world/flags';
import { itemUses } from './world/items';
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
  /** The name that players see, which several rooms may share. */
  readonly shownName: string;
  /** With its further lines, joined by line feeds. */
  readonly description: string;
  /** `lock` is the item that the way needs. */
  readonly exits: readonly {
    readonly direction: string;
    readonly to: string;
    readonly lock: string | null;
    /** While its conditions fail, a `secret` exit is not listed, and a `barred` one is listed but refused. */
    readonly gate: 'secret' | 'barred' | null;
  }[];
  /** What lies here at the start, apart from the `scenery`, which is not listed and cannot be taken. */
  readonly items: readonly string[];
  readonly scenery: readonly string[];
  /** It is dark, always or under some conditions. */
  readonly canBeDark: boolean;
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
  /** It has the friendly parser. */
  readonly friendly: boolean;
  /** It has `on`, `onenter` or `onturn` rules, so winning may take more than a game's `commands`. */
  readonly hasRules: boolean;
  /** What the player starts with. */
  readonly carried: readonly string[];
  /** The names of its flags. */
  readonly flags: readonly string[];
  /** Every item, with the name that players see. */
  readonly items: readonly { readonly name: string; readonly shownName: string }[];
}

/** One moment of a game. It never changes, so keeping an earlier one is undo. */
export interface Game {
  /** The lines printed on the way here. */
  readonly output: readonly string[];
  readonly prompt: string;
  readonly room: string;
  /** The room's name as players see it. */
  readonly shownRoom: string;
  /** It is too dark to see, so that `exits`, `items`, `scenery` and `characters` are empty. */
  readonly dark: boolean;
  /** The directions that the room lists now. */
  readonly exits: readonly string[];
  /** What lies in the room now, apart from the `scenery`. */
  readonly items: readonly string[];
  readonly scenery: readonly string[];
  readonly characters: readonly string[];
  readonly inventory: readonly string[];
  readonly moves: number;
  /** Each of the world's flags, by name. */
  readonly flags: Readonly<Record<string, number>>;
  /** Null in a game that keeps no score. */
  readonly score: { readonly points: number; readonly total: number } | null;
  /** A rule can end a game in its opening. */
  readonly ending: 'won' | 'lost' | 'quit' | null;
  /** The inputs that would do something here, as far as the player can see. Those of the author's rules are left out. */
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
  /** Each goal and each rule that wins or loses, in file order, with a play that ends there. Null: none does. */
  readonly endings: readonly {
    readonly line: number;
    readonly ending: 'won' | 'lost';
    readonly commands: readonly string[] | null | 'undecided';
  }[];
  /** The lines of the rules that run in no play. */
  readonly unused: readonly number[] | 'undecided';
}

export type Format =
  'world' | 'classic' | 'json' | 'csv' | 'html' | 'python' | 'starter' | 'trizbort' | 'trizbort-io' | 'svg';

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
  const { settings } = inner;
  const placed = new Map<string, string[]>();
  for (const { room = '', item } of settings.scenery)
    if (!placed.get(keyOf(room))?.push(item)) placed.set(keyOf(room), [item]);
  const rooms = inner.rooms.map(({ name, shown, description, more, exits, items, dark, goal }): Room => ({
    name,
    shownName: shownRoom({ name, shown }),
    description: [description, ...more].join('\n'),
    exits: exits.map(({ direction, to, lock, gate }) => ({
      direction,
      to: roomAt(inner, to).name,
      lock: lock ?? null,
      gate: gate ? (gate.text === undefined ? 'secret' : 'barred') : null,
    })),
    items: items.filter((item) => !isScenery(inner, item)),
    scenery: [...items.filter((item) => isScenery(inner, item)), ...(placed.get(keyOf(name)) ?? [])],
    canBeDark: dark !== undefined,
    goal: goal ? { items: itemsOfGoal(goal), message: goal.message } : null,
  }));
  const world = {
    text,
    rooms,
    problems: inner.problems.map(plainProblem),
    friendly: settings.options.has('friendly'),
    hasRules: settings.rules.length > 0,
    carried: [...settings.carried],
    flags: [...flagUses(inner).values()].map(({ name }) => name),
    items: [...itemUses(inner).values()].map(({ name }) => ({ name, shownName: shownItem(inner, name) })),
  };
  inners.set(world, inner);
  return world;
}

/** Reads JSON, YAML, Python, CSV, a Trizbort map or a world, as the file's name says. Throws, in words for a user, if it is none. */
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
  const flags = [...flagUses(inner)];
  const gameAt = ({ game, output }: Turn): Game => {
    const situation = situationOf({ world: inner, game });
    const { exits, items, scenery, characters } = inSight(situation);
    const { score, total } = scoreOf(inner, game);
    return {
      output: output.map(({ text }) => text),
      prompt: promptOf(inner),
      room: situation.room.name,
      shownRoom: shownRoom(situation.room),
      dark: isDark(situation),
      ...{ exits, items: [...items], scenery, characters },
      inventory: [...game.inventory],
      moves: game.moves,
      flags: Object.fromEntries(flags.map(([key, { name }]) => [name, game.flags.get(key) ?? 0])),
      score: hasScore(inner.settings) ? { points: score, total } : null,
      ending: game.ending ?? null,
      commands: possibleCommands(inner, game),
      step(input) {
        if (game.ending) throw new Error('The game is over.');
        return gameAt(step(inner, game, input));
      },
    };
  };
  return gameAt(start(inner, { seed: options.seed }));
}

/** Proves whether a world can be won. `course` adds the course rules to its problems, and `effort` multiplies how far it looks. */
export function analyse(
  world: World,
  options: { readonly seed?: number; readonly course?: boolean; readonly effort?: number } = {},
): Analysis {
  const [inner, { seed, course, effort }] = [innerOf(world), options];
  return summaryOf(examine(inner, { seed, course, effort }), (id) => lineNumbers(inner.document)[id] ?? 0);
}
