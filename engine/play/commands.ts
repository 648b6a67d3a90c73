import { sameName } from '../document/text';
import { exitToward, roomAt, type Room, type World } from '../world/world';
import { itemsIn, type Game, type Turn } from './game';
import { say, type Said } from './messages';

interface Situation {
  readonly world: World;
  readonly game: Game;
  readonly room: Room;
}

interface Command {
  /** What the word after the verb names. Absent: the verb stands alone. */
  readonly takes?: 'direction' | 'item';
  readonly run: (situation: Situation, word: string) => Turn;
}

/** The lines that show a room. */
export function showRoom(game: Game, room: Room): Said[] {
  const output: Said[] = [
    say('room', { room: room.name }),
    ...[room.description, ...room.more].map((text) => ({ text })),
  ];
  const items = itemsIn(game, room);
  if (room.exits.length > 0)
    output.push(say('exits', { exits: room.exits.map((exit) => exit.direction).join(', ') }));
  if (items.length > 0) output.push(say('items', { items: items.join(', ') }));
  return output;
}

/** Whether the player has this item. */
export function carries(game: Game, item: string): boolean {
  return game.inventory.some((each) => sameName(each, item));
}

function go({ world, game, room }: Situation, word: string): Turn {
  const exit = exitToward(room, word);
  if (!exit) return { game, output: [say('no-exit', { direction: word })] };
  const { direction } = exit;
  const output: Said[] = [];
  let { unlocked } = game;
  if (exit.lock !== undefined && !unlocked.has(exit.id)) {
    if (!carries(game, exit.lock)) return { game, output: [say('locked', { direction })] };
    output.push(say('unlock', { direction, item: exit.lock }));
    unlocked = new Set(unlocked).add(exit.id);
  }
  const next = { ...game, room: exit.to, unlocked, moves: game.moves + (exit.to === room.id ? 0 : 1) };
  return { game: next, output: [...output, ...showRoom(next, roomAt(world, exit.to))] };
}

/** Moves the first item of that name from one list to the end of another. */
function transfer(from: readonly string[], to: readonly string[], word: string) {
  const index = from.findIndex((item) => sameName(item, word));
  const item = from[index];
  return item === undefined ? undefined : { item, from: from.toSpliced(index, 1), to: [...to, item] };
}

function take({ game, room }: Situation, word: string): Turn {
  const moved = transfer(itemsIn(game, room), game.inventory, word);
  if (!moved) return { game, output: [say('no-item', { item: word })] };
  const contents = new Map(game.contents).set(room.id, moved.from);
  return { game: { ...game, contents, inventory: moved.to }, output: [say('take', { item: moved.item })] };
}

function drop({ game, room }: Situation, word: string): Turn {
  const moved = transfer(game.inventory, itemsIn(game, room), word);
  if (!moved) return { game, output: [say('not-carried', { item: word })] };
  const contents = new Map(game.contents).set(room.id, moved.to);
  return { game: { ...game, contents, inventory: moved.from }, output: [say('drop', { item: moved.item })] };
}

function inventory({ game }: Situation): Turn {
  const items = game.inventory.join(', ');
  return { game, output: [items ? say('inventory', { items }) : say('inventory-empty')] };
}

/** The game's commands, by verb. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map<string, Command>([
  ['look', { run: ({ game, room }) => ({ game, output: showRoom(game, room) }) }],
  ['go', { takes: 'direction', run: go }],
  ['take', { takes: 'item', run: take }],
  ['drop', { takes: 'item', run: drop }],
  ['inventory', { run: inventory }],
  ['quit', { run: ({ game }) => ({ game: { ...game, ending: 'quit' }, output: [say('quit')] }) }],
]);

/** The commands that would do something here, exits first. */
export function possibleCommands(world: World, game: Game): string[] {
  const room = roomAt(world, game.room);
  const words = {
    go: room.exits.map(({ direction }) => direction),
    take: itemsIn(game, room),
    drop: game.inventory,
  };
  const withWords = Object.entries(words).flatMap(([verb, names]) => names.map((name) => `${verb} ${name}`));
  return game.ending ? [] : [...new Set(withWords), 'look', 'inventory'];
}
