// What a game that starts part of the way in can be given.
import {
  clauseRecords,
  exists,
  flagUses,
  itemUses,
  keyOf,
  type HeadStart,
  type ItemUse,
  type WorldStructure,
} from '../../engine/editor';

const MOST_CHOICES = 500;

/** The items that a player could come to hold, or needs. Those that are `carried` are there in every game. */
export function itemChoices(world: WorldStructure): { name: string; isKey: boolean; carried: boolean }[] {
  const given = new Set(
    [...clauseRecords(world)].flatMap(({ effects }) =>
      effects.flatMap((effect) => (effect.do === 'give' ? keyOf(effect.item) : [])),
    ),
  );
  const opensWay = ({ locks, goals }: ItemUse) => locks.length + goals.length > 0;
  const canBeHeld = (use: ItemUse) =>
    use.scenery.length > 0 ? use.carried > 0 || given.has(keyOf(use.name)) : exists(use) || opensWay(use);
  // First come those that a later part of a game depends on.
  const rank = (use: ItemUse) => (opensWay(use) ? 0 : use.tests.length > 0 ? 1 : 2);
  return [...itemUses(world).values()]
    .filter(canBeHeld)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_CHOICES)
    .map(({ name, locks, carried }) => ({ name, isKey: locks.length > 0, carried: carried > 0 }));
}

/** The flags, with the values of an `earlier` start. One that `counts` is more than on or off. */
export function flagChoices(
  world: WorldStructure,
  earlier: HeadStart | undefined,
): { name: string; counts: boolean; value: number }[] {
  const counters = new Set(
    [...clauseRecords(world)]
      .flatMap(({ conditions, effects }) => [...conditions, ...effects])
      .flatMap((clause) => ('flag' in clause && 'number' in clause ? keyOf(clause.flag) : [])),
  );
  const values = new Map(earlier?.flags?.map(([flag, value]) => [keyOf(flag), value]));
  return [...flagUses(world)].slice(0, MOST_CHOICES).map(([key, { name }]) => {
    const value = values.get(key) ?? 0;
    return { name, counts: counters.has(key) || value > 1, value };
  });
}
