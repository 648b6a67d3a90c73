// Commands for any classic world: a tour of its exits, which tries on the way whatever the rules allow there.
import { sameName } from '../base/text';
import type { Exit, LineId, RoomId } from '../model/records';
import { carries, itemsIn, type Game } from '../play/game';
import { start, step } from '../play/step';
import { roomAt, type Room, type World } from '../world/world';
import type { Dice } from './random-world';
import type { Milestone } from './trial';

/** A tour stops after about so many commands, however large the world. */
const LONGEST = 1500;
/** One-way exits can end a tour early. There are at most so many. */
const MOST_TOURS = 3;
/** So many of a room's items are taken, besides those that a lock or a goal needs. */
const SOME_ITEMS = 4;

/** In so many rooms, all is tried. In the later ones a tour takes what it needs and goes on. */
const THOROUGH_ROOMS = 30;

const OTHER_WAYS = ['north', 'south', 'east', 'west', 'up', 'down', 'sideways'];

/** What a milestone's game refuses, or answers without changing anything. */
function idleCommands(milestone: Milestone, { exits, items }: Room): string[] {
  const [way = 'north', item = 'lamp'] = [exits[0]?.direction, items[0]];
  const wrongWays = [...OTHER_WAYS, way.toUpperCase()].filter((word) =>
    exits.every(({ direction }) => !sameName(direction, word)),
  );
  const byMilestone = [
    ['look', 'dance', '', 'LOOK', 'look around', 'quit now'],
    ['go', `go ${way} now`, ...wrongWays.map((word) => `go ${word}`)],
    ['inventory', 'take', 'drop', `take ${item} now`, `drop ${item} now`, 'take moonbeam', 'drop moonbeam'],
  ];
  return byMilestone.slice(0, milestone).flat();
}

/** The exits to the nearest one that `isWanted`, that one included, by way of those that can be passed now. */
export function routeTo(world: World, game: Game, isWanted: (exit: Exit) => boolean): Exit[] {
  const isOpen = ({ id, lock }: Exit) => lock === undefined || game.passed.has(id) || carries(game, lock);
  const arrivals = new Map<RoomId, readonly [from: RoomId, by: Exit] | undefined>([[game.room, undefined]]);
  for (const id of arrivals.keys()) {
    const exits = roomAt(world, id).exits.filter(isOpen);
    const wanted = exits.find(isWanted);
    if (wanted) {
      const route = [wanted];
      for (let came = arrivals.get(id); came; came = arrivals.get(came[0])) route.push(came[1]);
      return route.reverse();
    }
    for (const exit of exits) if (!arrivals.has(exit.to)) arrivals.set(exit.to, [id, exit]);
  }
  return [];
}

/** One game. It adds the exits that it goes through to `used`. */
function tour(world: World, milestone: Milestone, dice: Dice, used: Set<LineId>): string[] {
  const needed = new Set(
    world.rooms.flatMap(({ exits, goal }) => [goal?.item, ...exits.map(({ lock }) => lock)]),
  );
  const commands: string[] = [];
  const seen = new Set<RoomId>();
  /** The locks that have been opened, and not yet passed a second time. */
  const opened = new Set<LineId>();
  let { game } = start(world);
  const type = (...inputs: string[]) => {
    for (const input of inputs) {
      if (game.ending) return;
      commands.push(input);
      game = step(world, game, input).game;
    }
  };

  function lookAbout(): void {
    const room = roomAt(world, game.room);
    const idle = idleCommands(milestone, room);
    const isNew = !seen.has(room.id);
    type(...(seen.size === 0 ? idle : [dice.pick(idle)]));
    seen.add(room.id);
    if (!isNew) return;
    const isThorough = seen.size <= THOROUGH_ROOMS;
    if (isThorough) type(...idle.filter((command) => /^go \S+$/.test(command)).slice(0, 2));
    for (const { direction, lock } of room.exits)
      if (lock !== undefined && !carries(game, lock)) type(`go ${direction}`);
    const items = dice.shuffled(itemsIn(game, room));
    for (const item of items.filter((each, index) => index < SOME_ITEMS || needed.has(each)))
      type(`take ${item}`);
    if (!isThorough || game.inventory.length === 0) return;
    const [one, other] = [dice.pick(game.inventory), dice.pick(game.inventory)];
    type(`drop ${one}`, `drop ${other}`, 'look', `take ${one}`, `take ${other}`, 'inventory');
  }

  function goThrough({ id, direction, lock }: Exit): void {
    used.add(id);
    opened.delete(id);
    if (lock !== undefined && !game.passed.has(id)) {
      // The lock is tried with its key on the floor first.
      const keys = game.inventory.filter((item) => sameName(item, lock));
      type(...keys.map((key) => `drop ${key}`), `go ${direction}`, ...keys.map((key) => `take ${key}`));
      opened.add(id);
    }
    type(`go ${direction}`);
    lookAbout();
  }

  // In a large world, a tour is over long before it would come upon the keys and locks by itself.
  const newItemsBehind = ({ to }: Exit) => (seen.has(to) ? [] : roomAt(world, to).items);
  const aims = [
    (exit: Exit) =>
      opened.has(exit.id) ||
      (exit.lock !== undefined && !used.has(exit.id)) ||
      newItemsBehind(exit).some((item) => needed.has(item)),
    (exit: Exit) => newItemsBehind(exit).length > 0,
    ({ id }: Exit) => !used.has(id),
  ];
  const goesOn = () => !game.ending && commands.length < LONGEST;
  lookAbout();
  for (const aim of aims) {
    for (
      let route = routeTo(world, game, aim);
      route.length > 0 && goesOn();
      route = routeTo(world, game, aim)
    )
      for (const exit of route) if (goesOn()) goThrough(exit);
  }
  type('quit');
  return commands;
}

/** The commands of one game or more, which between them go through as many exits as they can. */
export function toursOf(world: World, milestone: Milestone, dice: Dice, most = MOST_TOURS): string[][] {
  const used = new Set<LineId>();
  const tours = [tour(world, milestone, dice, used)];
  while (tours.length < most) {
    const before = used.size;
    const commands = tour(world, milestone, dice, used);
    if (used.size === before) break;
    tours.push(commands);
  }
  return tours;
}
