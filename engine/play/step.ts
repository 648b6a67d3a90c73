import { keyOf, printable, sameName } from '../base/text';
import { MOST_IN_FLAG } from '../model/clauses';
import { hasScore, holdsItem, type RoomId } from '../model/records';
import { aliased } from '../model/verbs';
import { findRoom, roomNamed, type World } from '../world/world';
import { enter, obey, scoreLine } from './commands';
import { situationOf } from './effects';
import { playFriendly, type MetaCommand } from './friendly/lines';
import { after, notUnderstood, type Game, type HeadStart, type Turn } from './game';
import { playPlain } from './plain';
import { askForCell, reply } from './questions';
import { promptOf, prose, say } from './say';
import { burialsOf } from './treasure';
import { openingTurn, unseenTurn, type TimedTurn } from './turn';
import { noVisits } from './visits';

/** What decides a game before anything is typed. */
export interface Setup {
  /** Absent: 0. */
  readonly seed?: number | undefined;
  readonly headStart?: HeadStart | undefined;
}

/** Where the items are at the start. */
function itemsAtStart(world: World, seed: number, { items: extras = [], without = [] }: Partial<HeadStart>) {
  const { scenery } = world.settings;
  const carried = world.settings.carried.filter((item) => !holdsItem(without, item));
  const contents = new Map<RoomId, string[]>();
  for (const { room: name, item } of scenery) {
    const room = name === undefined ? undefined : roomNamed(world, name);
    if (room && !contents.get(room.id)?.push(item)) contents.set(room.id, [...room.items, item]);
  }
  const buried = burialsOf(world, seed);
  const fetched = extras.filter((name) => !holdsItem(carried, name));
  for (const name of fetched) {
    const isIt = (item: string) => sameName(item, name);
    const home = world.rooms.find(({ id, items }) => (contents.get(id) ?? items).some(isIt));
    const items = home && (contents.get(home.id) ?? home.items);
    const burial = buried.findIndex(({ item }) => isIt(item));
    if (items) contents.set(home.id, items.toSpliced(items.findIndex(isIt), 1));
    else if (burial >= 0) buried.splice(burial, 1);
  }
  return { inventory: [...carried, ...fetched], contents, buried };
}

/** The turn with the score after it, if it ends a game that has one. */
function withScore(world: World, turn: Turn): Turn {
  if (!turn.game.ending || !hasScore(world.settings)) return turn;
  return { ...turn, output: [...turn.output, scoreLine(world, turn.game)] };
}

function opening(world: World, { seed = 0, headStart }: Setup): Turn {
  const room = findRoom(world, headStart?.room) ?? world.rooms[0];
  if (!room) throw new Error('A world without a room cannot be played.');
  const { title, intro, help, lives, options } = world.settings;
  const flags = (headStart?.flags ?? []).filter(([, value]) => value > 0);
  const game: Game = {
    ...{ seed, room: room.id, lives, visits: noVisits(), told: [], moves: 0 },
    ...itemsAtStart(world, seed, headStart ?? {}),
    flags: new Map(flags.map(([flag, value]) => [keyOf(flag), Math.min(MOST_IN_FLAG, value)])),
    ...{ passed: new Set(), scored: new Set(), points: 0, asking: undefined, ending: undefined },
    memory: { headStart },
  };
  const texts = [
    ...(title === undefined ? [] : [say(world, 'title', { title })]),
    ...prose([...intro, ...help]),
  ];
  const choosing = options.has('choose-start') && !headStart;
  return after(
    texts,
    choosing ? askForCell(world, game, { for: 'row' }) : openingTurn(world, enter(world, game, room)),
  );
}

/** The opening of a game, which an `onenter` rule may already have ended. The world must have a room. */
export function start(world: World, setup: Setup = {}): Turn {
  return withScore(world, opening(world, setup));
}

function playMeta(world: World, game: Game, command: MetaCommand): TimedTurn {
  const { before, headStart } = game.memory;
  if (command === 'restart') return { ...opening(world, { seed: game.seed, headStart }), took: true };
  if (!before) return unseenTurn(world, notUnderstood(situationOf({ world, game }), 'no-undo'));
  const look = obey(situationOf({ world, game: before }), { verb: 'look', word: '' });
  return unseenTurn(world, { ...after([say(world, 'undo')], look), field: 'cleared', free: true });
}

function played(world: World, game: Game, typed: string): TimedTurn {
  if (game.asking) return unseenTurn(world, reply(world, game, game.asking, typed));
  const { settings } = world;
  const isBarred = settings.options.has('aliases-only') && aliased(settings, typed) === undefined;
  return settings.options.has('friendly') && !isBarred
    ? playFriendly(world, game, typed, (now, command) => playMeta(world, now, command))
    : playPlain(world, game, typed);
}

/** Plays one typed line in a game that has not ended. Every front end goes through here. */
export function step(world: World, game: Game, input: string): Turn {
  // Some control characters are white space too, and those separate words.
  const { took, ...turn } = played(world, game, input.trim().replace(/\S+/g, printable));
  // A question is taken back together with the command that it held up.
  if (!took || game.asking || !world.settings.options.has('friendly')) return withScore(world, turn);
  const before = { ...game, memory: { ...game.memory, which: undefined } };
  return withScore(world, { ...turn, game: { ...turn.game, memory: { ...turn.game.memory, before } } });
}

/** A typed line as a transcript shows it, after the prompt. */
export function echo(world: World, input: string): string {
  return promptOf(world) + printable(input);
}
