// Moving items as effects do, from wherever they are.
import { sameName } from '../base/text';
import type { Room, World } from '../world/world';
import { roomAt } from '../world/world';
import { itemsIn, type Game } from './game';

/** A list that holds items. */
type Holder = Room | 'inventory' | 'ground';

interface Place {
  readonly holder: Holder;
  readonly index: number;
  /** As it is spelt there. */
  readonly item: string;
}

function itemsOf(game: Game, holder: Holder): readonly string[] {
  if (holder === 'inventory') return game.inventory;
  return holder === 'ground' ? game.buried.map(({ item }) => item) : itemsIn(game, holder);
}

/** The first such item in the inventory, else in this room, else in the first room that has one, else in the ground. */
function placeOf(world: World, game: Game, name: string): Place | undefined {
  for (const holders of [['inventory', roomAt(world, game.room)], world.rooms, ['ground']] as const) {
    for (const holder of holders) {
      const items = itemsOf(game, holder);
      const index = items.findIndex((item) => sameName(item, name));
      if (index >= 0) return { holder, index, item: items[index] as string };
    }
  }
  return undefined;
}

/** The game with the item at an index of a list taken out, and these put there. Past the end, nothing is taken out. */
function spliced(game: Game, holder: Holder, index: number, ...items: string[]): Game {
  if (holder === 'ground') {
    const buried = game.buried.flatMap((burial, at) =>
      at === index ? items.map((item) => ({ ...burial, item })) : burial,
    );
    return { ...game, buried };
  }
  const list = itemsOf(game, holder).toSpliced(index, 1, ...items);
  return holder === 'inventory'
    ? { ...game, inventory: list }
    : { ...game, contents: new Map(game.contents).set(holder.id, list) };
}

/** Takes an item out of the game, if there is one. */
export function withoutItem(world: World, game: Game, name: string): Game {
  const place = placeOf(world, game, name);
  return place ? spliced(game, place.holder, place.index) : game;
}

/** Moves an item to the end of the inventory or of a room's list, and makes one if there is none. */
export function withItemMoved(world: World, game: Game, name: string, to: Room | 'inventory'): Game {
  const place = placeOf(world, game, name);
  const without = place ? spliced(game, place.holder, place.index) : game;
  return spliced(without, to, Infinity, place?.item ?? name);
}

/** Takes `other` from wherever it is, and puts it in an item's place. Nothing happens if there is no such item. */
export function withItemReplaced(world: World, game: Game, name: string, other: string): Game {
  if (sameName(name, other)) return game;
  const without = withoutItem(world, game, other);
  const place = placeOf(world, without, name);
  return place ? spliced(without, place.holder, place.index, other) : game;
}
