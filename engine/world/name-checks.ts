// Names in clauses that lead nowhere: a flag that is never set or never tested, and an item that never exists.
import { didYouMean, nearFinder } from '../base/near';
import { keyOf, quoted } from '../base/text';
import type { Line } from '../document/document';
import { clausesOf, isKind, valuesOf } from '../document/entry';
import type { LineId } from '../model/records';
import type { Mention } from '../model/read-clauses';
import { clauseRecords } from './clause-records';
import { respellingInClauses } from './line-checks';
import type { Finding } from './problem';
import type { World } from './world';

/** A name on a line that leads nowhere, and the names that may be meant. */
export interface LooseName {
  readonly id: LineId;
  readonly code: 'flag-never-set' | 'flag-never-tested' | 'item-never-exists';
  readonly name: string;
  readonly near: readonly string[];
  /** It is tested as a flag, and is an item's. */
  readonly isItem?: boolean;
}

/** The `keyOf` each item that is in the game at the start. */
function itemsAtStart({ rooms, settings }: Omit<World, 'problems'>): Set<string> {
  const items = new Set([...settings.buried, ...settings.carried].map(keyOf));
  for (const room of rooms) for (const item of room.items) items.add(keyOf(item));
  for (const { room, item } of settings.scenery) if (room !== undefined) items.add(keyOf(item));
  return items;
}

/** The loose names of the usable lines. A line that is left out counts for what it sets, tests and makes, so that one slip is one problem. */
export function looseNames(world: Omit<World, 'problems'>): LooseName[] {
  const records = [...clauseRecords(world)];
  const nowhere = world.settings.scenery.some(({ room }) => room === undefined);
  if (records.length === 0 && !nowhere) return [];
  const [items, set, tested] = [itemsAtStart(world), new Set<string>(), new Set<string>()];
  const skipped = world.reading.skipped.flatMap(({ entry }) => (entry && clausesOf(entry)) ?? []);
  for (const { conditions, effects } of [...records, ...skipped]) {
    for (const each of conditions) if ('flag' in each) tested.add(keyOf(each.flag));
    for (const each of effects) {
      if ((each.do === 'set' || each.do === 'add') && (each.number ?? 1) > 0) set.add(keyOf(each.flag));
      if (each.do === 'give' || each.do === 'put') items.add(keyOf(each.item));
      if (each.do === 'replace') items.add(keyOf(each.other));
    }
  }

  const among = (names: ReadonlySet<string>) => ({ names, near: nearFinder(() => [...names]) });
  const wanted = {
    'flag-never-set': among(set),
    'flag-never-tested': among(tested),
    'item-never-exists': among(items),
  };
  const loose: LooseName[] = [];
  const check = (id: LineId, code: LooseName['code'], name: string) => {
    const { names, near } = wanted[code];
    if (names.has(keyOf(name))) return;
    for (let at = loose.length - 1; loose[at]?.id === id; at--)
      if (loose[at]?.code === code && loose[at]?.name === name) return;
    loose.push({ id, code, name, near: near(name), isItem: items.has(keyOf(name)) });
  };
  for (const { id, conditions, effects } of records) {
    for (const each of conditions) {
      if ('flag' in each) check(id, 'flag-never-set', each.flag);
      if ('item' in each) check(id, 'item-never-exists', each.item);
    }
    for (const each of effects) {
      if ('flag' in each) check(id, 'flag-never-tested', each.flag);
      if ('item' in each) check(id, 'item-never-exists', each.item);
    }
  }
  for (const { id, entry } of nowhere ? world.settings.lines : [])
    if (entry && isKind(entry, 'scenery')) check(id, 'item-never-exists', valuesOf(entry).item);
  return loose;
}

/** What to say of a loose name, with a fix for its line as that is now. */
export function looseNameFinding({ code, name, near, isItem }: LooseName, line: Line): Finding {
  const role: Mention['role'] = code === 'item-never-exists' ? 'item' : 'flag';
  const fix = respellingInClauses(line, role, name, near);
  const finding = (fact: string, advice: string): Finding => ({
    severity: code === 'flag-never-tested' ? 'note' : 'warning',
    code,
    message: `${fact} ${didYouMean(near) ?? advice}`,
    fix,
  });
  switch (code) {
    case 'flag-never-set':
      return finding(
        `No rule sets the flag ${quoted(name)}, so it is always 0.`,
        isItem
          ? `To test the item, write ${quoted(`has ${name}`)}.`
          : 'Set it in a rule, or remove this condition.',
      );
    case 'flag-never-tested':
      return finding(
        `Nothing tests the flag ${quoted(name)}, so it makes no difference.`,
        'Use it in a condition, or remove it.',
      );
    case 'item-never-exists':
      return finding(
        `The item ${quoted(name)} lies nowhere, and no rule brings it into the game.`,
        'Put one in a room.',
      );
  }
}
