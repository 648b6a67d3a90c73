// Recognising renames in a change that came as new text: from Replace All, a recovery copy or another program.
import { keyOf } from '../base/text';
import { applyChange, type Change } from '../document/change';
import { clausesOf } from '../document/entry';
import { alternativesOf, type RoomId } from '../model/records';
import { parseCommand } from '../model/verbs';
import type { Renaming } from '../play/renaming';
import { flagUses } from '../world/flags';
import { itemUses } from '../world/items';
import { updateWorld } from '../world/read';
import { findRoom, lineIn, roomNamed, type Room, type World } from '../world/world';

const peopleIn = ({ characters }: Room) => characters.map(({ name }) => name);
const sceneryOf = ({ settings }: World) => settings.scenery.map(({ item }) => item);

/** The names that have gone from a list, each with the new one that stands in its place. */
function replaced(old: readonly string[], fresh: readonly string[]): [from: string, to: string][] {
  const [before, after] = [new Set(old), new Set(fresh)];
  return old.flatMap((from, index) => {
    const to = fresh[index];
    return to === undefined || after.has(from) || before.has(to) ? [] : [[from, to]];
  });
}

/** The items or flags that have been replaced in the clauses of the lines that a change rewrites. */
function replacedInClauses({ splices }: Change, after: World, role: 'item' | 'flag'): [string, string][] {
  return splices.flatMap(({ removed }) =>
    removed.flatMap((line) => {
      const [old = [], fresh = []] = [line, lineIn(after, line.id)].map(
        (each) =>
          each?.entry &&
          clausesOf(each.entry)?.mentions.flatMap((name) => (name.role === role ? name.text : [])),
      );
      return old.length === fresh.length ? replaced(old, fresh) : [];
    }),
  );
}

/** The alternatives of `on` rules that have been reworded, where no rule answers the old words any more. */
function rewordedRules(before: World, after: World): Renaming[] {
  const now = new Map(after.settings.rules.map((rule) => [rule.id, rule]));
  const answered = new Set(after.settings.rules.flatMap(({ command }) => alternativesOf(command)));
  return before.settings.rules.flatMap(({ id, command }) => {
    const fresh = now.get(id);
    if (!fresh || fresh.command === command) return [];
    const room = roomNamed(after, fresh.room ?? '')?.id;
    // The game still answers its own commands, so those stay as they were typed.
    return replaced(alternativesOf(command), alternativesOf(fresh.command)).flatMap(
      ([from, to]): Renaming | [] =>
        answered.has(from) || parseCommand(after.settings, from)
          ? []
          : { role: 'command', from, to, ...(room !== undefined && { room }) },
    );
  });
}

/** The renames that a change amounts to. An item, a flag or a character counts only if its old name has gone and its new one is new. */
export function renamingsIn(before: World, change: Change): Renaming[] {
  const after = updateWorld(before, applyChange(before.document, change));
  const pairs = before.rooms.flatMap((old) => {
    const fresh = findRoom(after, old.id);
    return fresh && fresh !== old ? { old, fresh } : [];
  });

  const everywhere = (role: 'item' | 'character' | 'flag', found: [string, string][]): Renaming[] => {
    if (found.length === 0) return [];
    const [had, has] = [before, after].map((world) =>
      role === 'character'
        ? new Set(world.rooms.flatMap(peopleIn).map(keyOf))
        : (role === 'item' ? itemUses : flagUses)(world),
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
      ...replaced(before.settings.carried, after.settings.carried),
      ...replaced(sceneryOf(before), sceneryOf(after)),
      ...replacedInClauses(change, after, 'item'),
    ]),
    ...everywhere('flag', replacedInClauses(change, after, 'flag')),
    ...rewordedRules(before, after),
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
