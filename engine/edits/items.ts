import { commandKey, counted, keyOf, quoted, sameName } from '../base/text';
import { linesOfKind, type LineOf } from '../document/document';
import { namesThing } from '../document/entry';
import { riddleFor, type Goal } from '../model/records';
import { itemUses } from '../world/items';
import type { Room, World } from '../world/world';
import {
  add,
  asProse,
  linesMatching,
  nameRefusal,
  putRecord,
  remove,
  removing,
  set,
  type Edit,
  type Step,
} from './edit';
import { rename } from './rename';
import { without } from './without';

/** Puts an item in a room. */
export function addItem(room: Room, wanted: string): Edit {
  return (
    nameRefusal('item', wanted) ?? {
      name: 'Add item',
      revisions: [add('item', { room: room.name, item: wanted.trim() })],
    }
  );
}

/** The line of a room's item, by its place in the list, and its riddle if no other copy stays to keep it. */
function linesOfItem(room: Room, index: number): LineOf<'item' | 'riddle'>[] {
  const name = room.items[index] ?? '';
  const alone = room.items.filter((item) => sameName(item, name)).length === 1;
  const riddles = alone ? linesMatching(room.lines, 'riddle', { item: name }) : [];
  return [...linesOfKind(room.lines, 'item').slice(index, index + 1), ...riddles];
}

/** Takes one item out of a room. What names it stays. Its riddle and text go with its last copy, unless a rule brings one in. */
export function removeItem(world: World, room: Room, index: number): Step {
  const lines = linesOfKind(room.lines, 'item').slice(index, index + 1);
  return { name: 'Remove item', removes: ['item'], revisions: removing(world, lines) };
}

/** Moves one item to another room. */
export function moveItem(room: Room, index: number, to: Room): Step {
  // Where the other room has a riddle for such an item already, that one stays the only one.
  const guarded = to !== room && riddleFor(to, room.items[index] ?? '');
  const revisions = linesOfItem(room, index).map((line) =>
    guarded && line.entry.kind === 'riddle' ? remove(line) : set(line, { room: to.name }),
  );
  return { name: 'Move item', revisions };
}

/** Renames an item wherever it lies and in every lock, goal and clause. Asks first if that would merge two items. */
export function renameItem(world: World, from: string, wanted: string): Edit {
  const to = wanted.trim();
  const refusal = nameRefusal('item', to);
  if (refusal) return refusal;
  const step: Step = {
    name: 'Rename item',
    ...rename(world, 'item', from, to),
  };
  if (sameName(from, to) || !itemUses(world).has(keyOf(to))) return step;
  return {
    refused: `There is already an item called ${quoted(to)}.`,
    choices: [{ label: 'Merge them', step }],
  };
}

/** Deletes an item wherever it lies, with the locks and goals that need it, and takes it out of every clause. */
export function deleteItem(world: World, name: string): Step {
  const lines = world.document.lines.filter(({ entry }) => entry && namesThing(entry, 'item', name));
  const { gone, rewritten, notice } = without(lines, 'item', (each) => sameName(each, name));
  const copies = (['item', 'scenery', 'carry'] as const).flatMap((kind) => linesOfKind(lines, kind)).length;
  const lost = new Set(gone.map(({ id }) => id));
  const phrase = (text: string) => ` ${commandKey(text.replace(/[-|]/g, ' '))} `;
  const answering = world.settings.rules.filter(
    ({ id, command }) => !lost.has(id) && phrase(command).includes(phrase(name)),
  );
  const sentences = [
    copies > 1 && `Deleted all ${copies} copies of ${quoted(name)}.`,
    notice,
    answering.length > 0 && `It is still named in the command of ${counted(answering.length, 'rule')}.`,
  ];
  return {
    name: 'Delete item',
    revisions: removing(world, gone, rewritten),
    removes: ['item', 'scenery', 'carry'],
    notice: sentences.filter(Boolean).join(' ') || undefined,
  };
}

/** Gives a room a goal, changes it, or removes it. */
export function setGoal(room: Room, goal: Pick<Goal, 'item' | 'message'> | undefined): Edit {
  if (!goal)
    return {
      name: 'Remove goal',
      removes: ['goal'],
      revisions: [...linesOfKind(room.lines, 'goal'), ...linesOfKind(room.lines, 'needs')].map(remove),
    };
  const revisions = [
    putRecord(room.lines, 'goal', {
      room: room.name,
      item: goal.item.trim(),
      message: asProse(goal.message),
    }),
  ];
  return nameRefusal('item', goal.item) ?? { name: room.goal ? 'Edit goal' : 'Add goal', revisions };
}
