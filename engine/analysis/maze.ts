// A world cut down to what decides a game, in numbers. A player who never drops anything is a room and a bag.
import { keyOf } from '../document/text';
import type { Burial } from '../play/game';
import { rightAnswer } from '../play/questions';
import { burialsOf } from '../play/treasure';
import { typedFor } from '../world/verbs';
import { itemsOfGoal, riddleFor, type Exit, type Question, type Room, type World } from '../world/world';
import { adding, covers, emptyBag, holds, type Bag } from './bag';

/** An exit that leads to another room. Rooms and items go by their numbers. */
export interface Way {
  readonly from: number;
  readonly to: number;
  /** The item that it needs, or -1. */
  readonly key: number;
  readonly exit: Exit;
}

export interface Place {
  readonly room: Room;
  readonly out: readonly Way[];
  readonly into: readonly Way[];
  /** The keys and goal items that can be had here, by taking or by digging. */
  readonly items: readonly number[];
  /** The items that together win here. None if it has no goal. */
  readonly goal: readonly number[];
}

export interface Item {
  readonly name: string;
  readonly opens: readonly Way[];
  /** It helps to win somewhere, so carrying it can end a game sooner than wanted. */
  readonly wins: boolean;
  readonly lies: readonly number[];
}

/** The same again as flat arrays, which the inner loops read several times faster. */
export interface Flat {
  /** A room's exits are those from `first[room]` up to `first[room + 1]`. */
  readonly first: Int32Array;
  readonly ways: readonly Way[];
  readonly to: Int32Array;
  readonly key: Int32Array;
  /** One item of each room's goal, or -1, and all of them as a bag. */
  readonly goal: Int32Array;
  readonly prizes: readonly Bag[];
  /** 1 for a room with items. */
  readonly stocked: Uint8Array;
  /** Room for `zonesFrom` to work in, which it leaves with the first all zero. */
  readonly scratch: readonly [Int32Array, Int32Array, Int32Array];
}

export interface Maze {
  readonly flat: Flat;
  readonly world: World;
  readonly seed: number;
  /**
   * Two items that matter are buried in one room, so the lower cannot be had without the upper. The maze does not
   * know that, and allows some plays that the game does not.
   */
  readonly stacked: boolean;
  /** In the order of the world's rooms. */
  readonly places: readonly Place[];
  readonly items: readonly Item[];
  /** The rooms that have a goal. */
  readonly goals: readonly number[];
  readonly start: Stand;
}

/** Where a player is, and with what. */
export interface Stand {
  readonly room: number;
  readonly bag: Bag;
}

/** Going through an exit, or taking the item with this number. */
export type Move = Way | number;

/** Whether a player can give a command, and answer the question that holds it up. */
function canDo(world: World, command: string, question?: Question): boolean {
  return (
    typedFor(world.rules, command) !== undefined && (!question || rightAnswer(world, question) !== undefined)
  );
}

/** Whether an item that lies in a room can be taken. */
export function canTake(world: World, room: Room, item: string): boolean {
  return canDo(world, `take ${item}`, riddleFor(room, item));
}

/** The maze of a world that has a room, with its items buried by a seed. */
export function mazeOf(world: World, seed: number): Maze {
  const numbers = new Map<string, number>();
  const items: { name: string; opens: Way[]; wins: boolean; lies: number[] }[] = [];
  const numberOf = (name: string | undefined) => {
    if (name === undefined) return -1;
    const number = numbers.get(keyOf(name)) ?? items.push({ name, opens: [], wins: false, lies: [] }) - 1;
    numbers.set(keyOf(name), number);
    return number;
  };
  const places = world.rooms.map((room) => ({
    room,
    out: [] as Way[],
    into: [] as Way[],
    items: [] as number[],
    goal: [...new Set(itemsOfGoal(room.goal).map(numberOf))],
  }));
  for (const item of items) item.wins = true;

  places.forEach(({ room, out }, from) => {
    for (const exit of room.exits) {
      const to = world.indexById.get(exit.to) ?? from;
      if (to === from || !canDo(world, `go ${exit.direction}`, exit.challenge)) continue;
      const way = { from, to, key: numberOf(exit.lock), exit };
      out.push(way);
      places[to]?.into.push(way);
      if (way.key >= 0) items[way.key]?.opens.push(way);
    }
  });
  const lay = (name: string, index: number) => {
    const number = numbers.get(keyOf(name));
    const lies = items[number ?? -1]?.lies;
    if (number === undefined || !lies || lies.at(-1) === index) return;
    places[index]?.items.push(number);
    lies.push(index);
  };
  const buried = new Map<Burial['room'], string[]>();
  for (const { item, room } of canDo(world, 'dig') ? burialsOf(world, seed) : [])
    if (numbers.has(keyOf(item)) && !buried.get(room)?.push(item)) buried.set(room, [item]);
  places.forEach(({ room }, index) => {
    for (const name of room.items) if (canTake(world, room, name)) lay(name, index);
    for (const name of buried.get(room.id) ?? []) lay(name, index);
  });

  const bag = emptyBag(items.length);
  return {
    world,
    seed,
    stacked: [...buried.values()].some(({ length }) => length > 1),
    places,
    flat: flatten(places, bag),
    items,
    goals: places.flatMap(({ goal }, room) => (goal.length > 0 ? [room] : [])),
    start: { room: 0, bag },
  };
}

function flatten(places: readonly Place[], empty: Bag): Flat {
  const ways = places.flatMap(({ out }) => out);
  let count = 0;
  return {
    first: Int32Array.from([0, ...places.map(({ out }) => (count += out.length))]),
    ways,
    to: Int32Array.from(ways.map(({ to }) => to)),
    key: Int32Array.from(ways.map(({ key }) => key)),
    goal: Int32Array.from(places.map(({ goal }) => goal[0] ?? -1)),
    prizes: places.map(({ goal }) => goal.reduce(adding, empty)),
    stocked: Uint8Array.from(places.map(({ items }) => Math.sign(items.length))),
    scratch: [new Int32Array(places.length), new Int32Array(places.length), new Int32Array(places.length)],
  };
}

/** Where a room's exits end in the flat arrays. A room that wins with this bag ends the game, so it has none. */
export function endOfWays({ first, goal, prizes }: Flat, room: number, bag: Bag): number {
  const item = goal[room] as number;
  return first[item >= 0 && holds(bag, item) && covers(bag, prizes[room] as Bag) ? room : room + 1] as number;
}

/** Whether a player with this bag can take the exit at an index of the flat arrays. */
export function opens({ key }: Flat, index: number, bag: Bag): boolean {
  const item = key[index] as number;
  return item < 0 || holds(bag, item);
}

/** The place with a number that came from this maze. */
export function placeAt(maze: Maze, room: number): Place {
  return maze.places[room] as Place;
}

/** The item with a number that came from this maze. */
export function itemAt(maze: Maze, item: number): Item {
  return maze.items[item] as Item;
}

/** Whether a player with this bag can go this way. */
export function isOpen({ key }: Way, bag: Bag): boolean {
  return key < 0 || holds(bag, key);
}

/** Whether being here with this bag wins. */
export function winsAt({ goal }: Place, bag: Bag): boolean {
  return goal.length > 0 && goal.every((item) => holds(bag, item));
}

/**
 * How a search treats an item. `always`: carrying it can only help, so it is taken on sight. `maybe`: both
 * taking and leaving it must be tried.
 */
export type Greed = (item: Item) => 'always' | 'maybe' | 'never';

/** For winning, everything helps. */
export const TAKE_ALL: Greed = () => 'always';

/** For getting about, a key helps, unless it can also end the game. */
export const TAKE_KEYS: Greed = ({ opens, wins }) =>
  opens.length === 0 ? 'never' : wins ? 'maybe' : 'always';
