import { commandKey, printable, sameName } from '../base/text';
import type { RoomId } from '../model/records';
import { aliased, understand } from '../model/verbs';
import { findRoom, roomAt, type World } from '../world/world';
import { enter, perform, scoreLine } from './commands';
import { onField } from './field';
import { after, refuse, type Game, type Turn } from './game';
import { askForCell, reply } from './questions';
import { runRules } from './run-rules';
import { promptOf, prose, say } from './say';
import { burialsOf } from './treasure';
import { noVisits } from './visits';

/** A start other than the world's own, for testing a later part of a game. */
export interface HeadStart {
  readonly room: RoomId;
  /** Carried from the outset. Each is taken from the first room that has one, or else out of the ground. */
  readonly items: readonly string[];
}

/** What decides a game before anything is typed. */
export interface Setup {
  /** Absent: 0. */
  readonly seed?: number | undefined;
  readonly headStart?: HeadStart | undefined;
}

/** The opening of a game. The world must have a room. */
export function start(world: World, { seed = 0, headStart }: Setup = {}): Turn {
  const room = findRoom(world, headStart?.room) ?? world.rooms[0];
  if (!room) throw new Error('A world without a room cannot be played.');
  const inventory = headStart?.items ?? [];
  const contents = new Map<RoomId, readonly string[]>();
  const buried = burialsOf(world, seed);
  for (const name of inventory) {
    const isIt = (item: string) => sameName(item, name);
    const home = world.rooms.find(({ items }) => items.some(isIt));
    const items = home && (contents.get(home.id) ?? home.items);
    const burial = buried.findIndex(({ item }) => isIt(item));
    if (items) contents.set(home.id, items.toSpliced(items.findIndex(isIt), 1));
    else if (burial >= 0) buried.splice(burial, 1);
  }

  const { title, intro, help, lives, options } = world.settings;
  const game: Game = {
    ...{ seed, room: room.id, inventory, contents, buried, lives, visits: noVisits(), told: [], moves: 0 },
    ...{ flags: new Set(), asking: undefined, ending: undefined },
  };
  const opening = [
    ...(title === undefined ? [] : [say(world, 'title', { title })]),
    ...prose([...intro, ...help]),
  ];
  const choosing = options.has('choose-start') && !headStart;
  return after(
    opening,
    choosing ? askForCell(world, game, { for: 'row' }) : onField(world, enter(world, game, room), false),
  );
}

function obey(world: World, game: Game, typed: string): Turn {
  const situation = { world, game, room: roomAt(world, game.room) };
  const command = understand(world.settings, typed);
  const own = command ? perform(world, game, command) : refuse(situation, 'unknown');
  if (own.refused) {
    const meant = [typed, aliased(world.settings, typed) ?? typed].map(commandKey);
    const { turn, answered } = runRules(situation, 'refusal', ...meant);
    if (answered) return onField(world, turn, true);
  }
  return command && command.verb !== 'quit' ? onField(world, own, true) : own;
}

function withGoal(world: World, before: Turn): Turn {
  const { game } = before;
  if (game.ending) return before;
  const { turn } = runRules({ world, game, room: roomAt(world, game.room) }, 'goal');
  return { ...before, ...after(before.output, turn) };
}

/** Plays one typed line in a game that has not ended. Every front end goes through here. */
export function step(world: World, game: Game, input: string): Turn {
  // Some control characters are white space too, and those separate words.
  const typed = input.trim().replace(/\S+/g, printable);
  const turn = withGoal(
    world,
    game.asking ? reply(world, game, game.asking, typed) : obey(world, game, typed),
  );
  if (!turn.game.ending || !world.settings.options.has('score')) return turn;
  return { ...turn, output: [...turn.output, scoreLine(world, turn.game)] };
}

/** A typed line as a transcript shows it, after the prompt. */
export function echo(world: World, input: string): string {
  return promptOf(world) + printable(input);
}
