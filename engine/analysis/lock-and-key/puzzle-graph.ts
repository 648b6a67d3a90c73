// A world cut down to what decides a game, in numbers. A player who never drops anything is a room and an inventory.
import { keyOf } from '../../base/text';
import { itemsOfGoal, riddleFor, type Exit, type Question } from '../../model/records';
import { typedFor } from '../../model/verbs';
import { rightAnswer } from '../../play/questions';
import { burialDraws, burialRooms } from '../../play/treasure';
import type { Room, World } from '../../world/world';
import { covers, emptySet, holds, withItem, type ItemSet } from './item-set';

/** An exit that leads to another room. Rooms and items go by their numbers. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  /** The item that it needs, or -1. */
  readonly key: number;
  readonly exit: Exit;
}

export interface Node {
  readonly room: Room;
  readonly out: readonly Edge[];
  readonly into: readonly Edge[];
  /** The keys and goal items that can be had here, by taking or by digging. */
  readonly items: readonly number[];
  /** The items that together win here. None if it has no goal. */
  readonly goal: readonly number[];
}

export interface Item {
  readonly name: string;
  readonly opens: readonly Edge[];
  /** It helps to win somewhere, so carrying it can end a game sooner than wanted. */
  readonly wins: boolean;
  readonly lies: readonly number[];
}

/** The same again as flat arrays, which the inner loops read several times faster. */
export interface FlatGraph {
  /** A room's exits are those from `first[room]` up to `first[room + 1]`. */
  readonly first: Int32Array;
  readonly edges: readonly Edge[];
  readonly to: Int32Array;
  readonly key: Int32Array;
  /** One item of each room's goal, or -1, and all of them as a set. */
  readonly goal: Int32Array;
  readonly goalItems: readonly ItemSet[];
  /** 1 for a room with items. */
  readonly hasItems: Uint8Array;
  /** Room for `componentsFrom` to work in, which it leaves with the first all zero. */
  readonly scratch: readonly [Int32Array, Int32Array, Int32Array];
}

export interface PuzzleGraph {
  readonly flat: FlatGraph;
  readonly world: World;
  readonly seed: number;
  /** The buried keys and goal items, each with its index among all that is buried, and its room once it has one. */
  readonly buried: readonly { readonly item: number; readonly index: number; readonly room?: number }[];
  /**
   * Two items that matter are buried in one room, so the lower cannot be had without the upper. The graph does not
   * know that, and allows some plays that the game does not.
   */
  readonly hasStackedBurials: boolean;
  /** In the order of the world's rooms. */
  readonly nodes: readonly Node[];
  readonly items: readonly Item[];
  /** The rooms that have a goal. */
  readonly goals: readonly number[];
  readonly start: SearchState;
}

/** Where a player is, and with what. */
export interface SearchState {
  readonly room: number;
  readonly inventory: ItemSet;
}

/** Going through an exit, or taking the item with this number. */
export type Move = Edge | number;

/** Whether a player can give a command, and answer the question that holds it up. */
function canDo(world: World, command: string, question?: Question): boolean {
  return (
    typedFor(world.settings, command) !== undefined &&
    (!question || rightAnswer(world, question) !== undefined)
  );
}

/** Whether an item that lies in a room can be taken. */
export function canTake(world: World, room: Room, item: string): boolean {
  return canDo(world, `take ${item}`, riddleFor(room, item));
}

/** The graph of a world that has a room, with nothing buried yet. */
export function puzzleGraphOf(world: World): PuzzleGraph {
  const numbers = new Map<string, number>();
  const items: { name: string; opens: Edge[]; wins: boolean; lies: number[] }[] = [];
  const numberOf = (name: string | undefined) => {
    if (name === undefined) return -1;
    const number = numbers.get(keyOf(name)) ?? items.push({ name, opens: [], wins: false, lies: [] }) - 1;
    numbers.set(keyOf(name), number);
    return number;
  };
  const nodes = world.rooms.map((room) => ({
    room,
    out: [] as Edge[],
    into: [] as Edge[],
    items: [] as number[],
    goal: [...new Set(itemsOfGoal(room.goal).map(numberOf))],
  }));
  for (const item of items) item.wins = true;

  nodes.forEach(({ room, out }, from) => {
    for (const exit of room.exits) {
      const to = world.indexById.get(exit.to) ?? from;
      if (to === from || !canDo(world, `go ${exit.direction}`, exit.challenge)) continue;
      const edge = { from, to, key: numberOf(exit.lock), exit };
      out.push(edge);
      nodes[to]?.into.push(edge);
      if (edge.key >= 0) items[edge.key]?.opens.push(edge);
    }
  });
  const lay = (name: string, index: number) => {
    const number = numbers.get(keyOf(name));
    const lies = items[number ?? -1]?.lies;
    if (number === undefined || !lies || lies.at(-1) === index) return;
    nodes[index]?.items.push(number);
    lies.push(index);
  };
  const buried = (canDo(world, 'dig') ? world.settings.buried : []).flatMap((name, index) => {
    const item = numbers.get(keyOf(name));
    return item === undefined ? [] : { item, index };
  });
  nodes.forEach(({ room }, index) => {
    for (const name of room.items) if (canTake(world, room, name)) lay(name, index);
  });

  const inventory = emptySet(items.length);
  return {
    world,
    seed: 0,
    buried,
    hasStackedBurials: false,
    nodes,
    flat: flatten(nodes, inventory),
    items,
    goals: nodes.flatMap(({ goal }, room) => (goal.length > 0 ? [room] : [])),
    start: { room: 0, inventory },
  };
}

/** A graph that has nothing buried yet, with each of its `buried` in one of these rooms. */
export function withBurials(bare: PuzzleGraph, rooms: readonly number[]): PuzzleGraph {
  const buried = bare.buried.map((each, at) => ({ ...each, room: rooms[at] ?? 0 }));
  const [inRoom, ofItem] = [new Map<number, Set<number>>(), new Map<number, Set<number>>()];
  for (const { item, room } of buried) {
    inRoom.set(room, (inRoom.get(room) ?? new Set(nodeAt(bare, room).items)).add(item));
    ofItem.set(item, (ofItem.get(item) ?? new Set(itemAt(bare, item).lies)).add(room));
  }
  const [nodes, items, hasItems] = [bare.nodes.slice(), bare.items.slice(), bare.flat.hasItems.slice()];
  for (const [room, here] of inRoom) {
    nodes[room] = { ...nodeAt(bare, room), items: [...here] };
    hasItems[room] = 1;
  }
  for (const [item, lies] of ofItem)
    items[item] = { ...itemAt(bare, item), lies: [...lies].sort((a, b) => a - b) };
  const hasStackedBurials = inRoom.size < buried.length;
  return { ...bare, buried, nodes, items, hasStackedBurials, flat: { ...bare.flat, hasItems } };
}

/** The same, with its items buried by a seed. */
export function seeded(bare: PuzzleGraph, seed: number): PuzzleGraph {
  if (bare.buried.length === 0) return { ...bare, seed };
  const rooms = burialRooms(bare.world);
  const draws = burialDraws(seed, bare.world.settings.buried.length, rooms.length);
  return {
    ...withBurials(
      bare,
      bare.buried.map(({ index }) => rooms[draws[index] ?? 0] ?? 0),
    ),
    seed,
  };
}

function flatten(nodes: readonly Node[], empty: ItemSet): FlatGraph {
  const edges = nodes.flatMap(({ out }) => out);
  let count = 0;
  return {
    first: Int32Array.from([0, ...nodes.map(({ out }) => (count += out.length))]),
    edges,
    to: Int32Array.from(edges.map(({ to }) => to)),
    key: Int32Array.from(edges.map(({ key }) => key)),
    goal: Int32Array.from(nodes.map(({ goal }) => goal[0] ?? -1)),
    goalItems: nodes.map(({ goal }) => goal.reduce(withItem, empty)),
    hasItems: Uint8Array.from(nodes.map(({ items }) => Math.sign(items.length))),
    scratch: [new Int32Array(nodes.length), new Int32Array(nodes.length), new Int32Array(nodes.length)],
  };
}

/** Where a room's exits end in the flat arrays. A room that wins with this inventory ends the game, so it has none. */
export function endOfEdges({ first, goal, goalItems }: FlatGraph, room: number, inventory: ItemSet): number {
  const item = goal[room] as number;
  return first[
    item >= 0 && holds(inventory, item) && covers(inventory, goalItems[room] as ItemSet) ? room : room + 1
  ] as number;
}

/** Whether a player with this inventory can take the exit at an index of the flat arrays. */
export function opens({ key }: FlatGraph, index: number, inventory: ItemSet): boolean {
  const item = key[index] as number;
  return item < 0 || holds(inventory, item);
}

/** The node with a number that came from this graph. */
export function nodeAt(graph: PuzzleGraph, room: number): Node {
  return graph.nodes[room] as Node;
}

/** The item with a number that came from this graph. */
export function itemAt(graph: PuzzleGraph, item: number): Item {
  return graph.items[item] as Item;
}

/** Whether a player with this inventory can take this edge. */
export function isOpen({ key }: Edge, inventory: ItemSet): boolean {
  return key < 0 || holds(inventory, key);
}

/** Whether being here with this inventory wins. */
export function winsAt({ goal }: Node, inventory: ItemSet): boolean {
  return goal.length > 0 && goal.every((item) => holds(inventory, item));
}

/**
 * How a search treats an item. `always`: carrying it can only help, so it is taken on sight. `maybe`: both
 * taking and leaving it must be tried.
 */
export type TakePolicy = (item: Item) => 'always' | 'maybe' | 'never';

/** For winning, everything helps. */
export const TAKE_ALL: TakePolicy = () => 'always';

/** For getting about, a key helps, unless it can also end the game. */
export const TAKE_KEYS: TakePolicy = ({ opens, wins }) =>
  opens.length === 0 ? 'never' : wins ? 'maybe' : 'always';

/** The graph in which no room but one has a goal. */
export function withOnlyGoal(graph: PuzzleGraph, end: number): PuzzleGraph {
  return {
    ...graph,
    goals: [end],
    nodes: graph.nodes.map((node, room) =>
      room === end || node.goal.length === 0 ? node : { ...node, goal: [] },
    ),
    flat: { ...graph.flat, goal: graph.flat.goal.map((item, room) => (room === end ? item : -1)) },
  };
}
