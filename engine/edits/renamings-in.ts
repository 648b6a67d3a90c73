// Recognising renames in a change that came as new text: from Replace All, a recovery copy or another program.
import { keyOf } from '../base/text';
import { applyChange, type Change } from '../document/change';
import type { RoomId } from '../model/records';
import type { Renaming } from '../play/renaming';
import { itemUses } from '../world/items';
import { updateWorld } from '../world/read';
import { findRoom, type Room, type World } from '../world/world';

const peopleIn = ({ characters }: Room) => characters.map(({ name }) => name);

/** The names that have gone from a list, each with the new one that stands in its place. */
function replaced(old: readonly string[], fresh: readonly string[]): [from: string, to: string][] {
  const [before, after] = [new Set(old), new Set(fresh)];
  return old.flatMap((from, index) => {
    const to = fresh[index];
    return to === undefined || after.has(from) || before.has(to) ? [] : [[from, to]];
  });
}

/** The renames that a change amounts to. An item or a character counts only if its old name has gone and its new one is new. */
export function renamingsIn(before: World, change: Change): Renaming[] {
  const after = updateWorld(before, applyChange(before.document, change));
  const pairs = before.rooms.flatMap((old) => {
    const fresh = findRoom(after, old.id);
    return fresh && fresh !== old ? { old, fresh } : [];
  });

  const everywhere = (role: 'item' | 'character', found: [string, string][]): Renaming[] => {
    if (found.length === 0) return [];
    const [had, has] = [before, after].map((world) =>
      role === 'item' ? itemUses(world) : new Set(world.rooms.flatMap(peopleIn).map(keyOf)),
    );
    return [...new Map(found)].flatMap(([from, to]) =>
      has?.has(keyOf(from)) || had?.has(keyOf(to)) ? [] : { role, from, to },
    );
  };
  const within = (room: RoomId, role: 'direction' | 'command', found: [string, string][]) =>
    found.map(([from, to]): Renaming => ({ role, room, from, to }));

  return [
    ...everywhere('item', [
      ...pairs.flatMap(({ old, fresh }) => replaced(old.items, fresh.items)),
      ...replaced(before.settings.buried, after.settings.buried),
    ]),
    ...everywhere(
      'character',
      pairs.flatMap(({ old, fresh }) => replaced(peopleIn(old), peopleIn(fresh))),
    ),
    ...pairs.flatMap(({ old, fresh }): Renaming[] => {
      const directions = ({ exits }: Room) => exits.map(({ direction }) => direction);
      const commands = ({ actions }: Room) => actions.map(({ command }) => command);
      const leadsAlike = old.exits.every(({ to }, index) => to === fresh.exits[index]?.to);
      return [
        ...(old.name === fresh.name ? [] : [{ role: 'room', from: old.name, to: fresh.name } as const]),
        ...within(old.id, 'direction', leadsAlike ? replaced(directions(old), directions(fresh)) : []),
        ...within(old.id, 'command', replaced(commands(old), commands(fresh))),
      ];
    }),
  ];
}
