// Dragging an item: to a room, onto an exit, or onto another thing for a rule about the two.
import {
  addItem,
  alternativesOf,
  changeRecord,
  commandKey,
  findRoom,
  keyOf,
  lockExit,
  moveItem,
  quoted,
  recordsOf,
  sameName,
  valuesOf,
  type Box,
  type Edit,
  type Point,
  type Room,
  type RoomId,
  type Values,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import { startRule } from '../editor/rules';
import type { Carried } from '../editor/view.svelte';
import { NEAR_MISS, type Gesture } from './gestures';
import { cardAt, exitAt, partAt } from './hit';
import type { MapState } from './map-state.svelte';

/** What an item can be dropped on for a rule, and where it is in the window. */
type Target = { readonly box: Box } & (
  { readonly item: string } | { readonly character: string; readonly room: Room }
);

/** The chip or character's badge at a point of the map. */
function targetOnMap(map: MapState, at: Point): Target | undefined {
  const part = partAt(map, at);
  if (!part) return undefined;
  const { camera } = map.workspace;
  const origin = map.origin();
  const from = camera.toScreen({ x: part.box.left, y: part.box.top });
  const to = camera.toScreen({ x: part.box.right, y: part.box.bottom });
  const box = {
    left: origin.x + from.x,
    top: origin.y + from.y,
    right: origin.x + to.x,
    bottom: origin.y + to.y,
  };
  if (part.item !== undefined) return { box, item: part.item };
  return part.character === undefined ? undefined : { box, character: part.character, room: part.room };
}

/** The chip or character's card that an element of another pane is part of. */
function targetInPane({ world, room }: Editor, under: Element | null): Target | undefined {
  const element = under?.closest<HTMLElement>('[data-item], [data-line]');
  if (!element) return undefined;
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const box = { left, top, right, bottom };
  if (element.dataset.item !== undefined) return { box, item: element.dataset.item };
  const line =
    room &&
    recordsOf(world, 'npc', { room: room.name }).find(({ id }) => id === Number(element.dataset.line));
  return line && { box, character: valuesOf(line.entry).name, room };
}

/** The rule about an item and what it is dropped on. There is none for itself, or for a name that a command cannot hold. */
function ruleFor({ world, items }: Editor, name: string, target: Target): Values<'on'> | undefined {
  const other = 'item' in target ? target.item : target.character;
  if (('item' in target && sameName(name, other)) || `${name}${other}`.includes('|')) return undefined;
  const held = `if ${items.get(keyOf(name))?.scenery.length ? 'near' : 'has'} ${name}`;
  if ('character' in target)
    return {
      room: target.room.name,
      command: `give ${name} to ${other}`,
      clauses: `${held};say ${other} does not want it.`,
    };
  // Scenery that stays in one room keeps its rules there.
  const use = items.get(keyOf(other));
  const stays = use?.scenery.length === 1 && use.rooms.length + use.carried + use.buried === 0 && !use.made;
  return {
    room: (stays ? findRoom(world, use.scenery[0])?.name : undefined) ?? '',
    command: `use ${name} on ${other}`,
    clauses: `${held};if near ${other};say Nothing happens.`,
  };
}

/** Starts a rule. If there is one for its command already, which would be tried first, that is opened instead. */
function offerOf({ workspace }: MapState, rule: Values<'on'>): { hint: string; commit: () => void } {
  const { editor, view } = workspace;
  const key = commandKey(rule.command);
  const old = editor.world.settings.rules.find(
    ({ room, command }) =>
      (room === undefined || rule.room === '' || sameName(room, rule.room)) &&
      alternativesOf(command).some((each) => commandKey(each) === key),
  );
  return {
    hint: `Let go to ${old ? 'open the' : 'start a'} rule for ${quoted(rule.command)}.`,
    commit() {
      if (!old) return startRule(workspace, rule);
      editor.select({ rule: old.id });
      view.focus('rule');
    },
  };
}

/** Carries an item. `sceneryIn` is the room of the piece of scenery that was taken hold of, if that is known. */
export function carrying(map: MapState, { name, from }: Carried, sceneryIn?: RoomId): Gesture {
  const { editor } = map.workspace;
  const { world } = editor;
  const pieces = recordsOf(world, 'scenery', { item: name });
  const wanted = findRoom(world, sceneryIn) ?? editor.room;
  const piece =
    from && sceneryIn === undefined
      ? undefined
      : (pieces.find(({ entry }) => wanted && sameName(valuesOf(entry).room, wanted.name)) ?? pieces[0]);
  const home = findRoom(world, piece ? world.idByName.get(keyOf(valuesOf(piece.entry).room)) : from?.room);
  const putIn = (room: Room): Edit => {
    if (piece) return changeRecord(world, piece, { room: room.name });
    return home && from ? moveItem(home, from.index, room) : addItem(room, name);
  };

  return ({ at, client, inside, alt }) => {
    const carried = { name, at: client };
    const under = inside ? null : document.elementFromPoint(client.x, client.y);
    const target = alt ? undefined : inside ? targetOnMap(map, at) : targetInPane(editor, under);
    const rule = target && ruleFor(editor, name, target);
    const room = inside
      ? cardAt(map, at)?.room
      : findRoom(world, Number(under?.closest<HTMLElement>('[data-room]')?.dataset.room));
    if (rule) {
      const { hint, commit } = offerOf(map, rule);
      const instead = room && room !== home ? ` Beside it, or with Alt, it goes to ${room.name}.` : '';
      return { carried: { name: rule.command, at: client, onto: target.box }, hint: hint + instead, commit };
    }
    if (room && room !== home) {
      return {
        carried,
        targets: new Set([room.id]),
        hint: `Let go to put the ${name} in ${room.name}.`,
        commit() {
          editor.apply(putIn(room));
          if (home && !piece && editor.selection.item === name)
            editor.select({ item: name, copyIn: room.id });
        },
      };
    }
    // Scenery cannot be taken, so it could never open a lock.
    if (pieces.length > 0)
      return { carried, hint: `Drop the ${name} on a room to move it, or on another thing for a rule.` };
    const hit = inside && !room ? exitAt(map, at, NEAR_MISS.exit) : undefined;
    if (!hit)
      return {
        carried,
        hint: `Drop the ${name} on a room to move it, on an exit to lock it, or on another thing for a rule.`,
      };
    const { route, end } = hit;
    const { link } = route;
    const [side, exit] = end === 'to' && link.back ? [link.to, link.back] : [link.from, link.exit];
    return {
      lock: { route, exit, key: name },
      hint: `Let go to lock the way ${exit.direction} from ${side.name} with the ${name}.`,
      commit() {
        const old = exit.lock !== undefined && !sameName(exit.lock, name) ? exit.lock : undefined;
        const notice = old && `That lock needed ${quoted(old)}, and now needs ${quoted(name)}.`;
        editor.apply({ ...lockExit(side, exit, name), notice });
      },
    };
  };
}
