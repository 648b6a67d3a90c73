// Dragging an item: to a room, onto an exit, or onto another thing for a rule about the two.
import {
  addItem,
  changeRecord,
  classicCaution,
  clauseRecordsById,
  commandFormer,
  counted,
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
import type { Question } from '../editor/messages.svelte';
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

/**
 * Starts a rule. If there is one for its command already, which would be tried first, that is opened instead. A classic
 * world asks first, and offers the `moves` that may have been meant.
 */
function offerOf(
  { workspace }: MapState,
  rule: Values<'on'>,
  moves: Question['choices'],
): { hint: string; commit: () => void } {
  const { editor, view, messages } = workspace;
  const formsOf = commandFormer(editor.world);
  const key = formsOf(rule.command)[0]?.key;
  const old = editor.world.settings.rules.find(
    ({ room, command }) =>
      (room === undefined || rule.room === '' || sameName(room, rule.room)) &&
      formsOf(command).some((each) => each.key === key),
  );
  return {
    hint: `Let go to ${old ? 'open the' : 'start a'} rule for ${quoted(rule.command)}.`,
    commit() {
      const run = () => startRule(workspace, rule);
      const message = classicCaution(editor.world);
      if (old) {
        editor.select({ rule: old.id });
        view.focus('rule');
      } else if (message === undefined) run();
      else
        messages.question = {
          title: `Write a rule for ${quoted(rule.command)}?`,
          message,
          choices: [...moves, { label: 'Write the Rule', run }],
        };
    },
  };
}

/** What to say of a room's lines that test a piece of scenery, when that leaves it. */
function leftBehind({ world, items }: Editor, name: string, home: Room | undefined): string | undefined {
  const records = clauseRecordsById(world);
  const { length } = items.get(keyOf(name))?.tests.filter((id) => records.get(id)?.room === home?.id) ?? [];
  if (!home || length === 0) return undefined;
  return `${quoted(home.name)} still has ${counted(length, 'rule')} about the ${name}.`;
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
    if (piece)
      return { ...changeRecord(world, piece, { room: room.name }), notice: leftBehind(editor, name, home) };
    if (home && from) return moveItem(home, from.index, room);
    const [edit, [held, second]] = [addItem(room, name), recordsOf(world, 'carry', { item: name })];
    if (!held || 'refused' in edit) return edit;
    return {
      name: 'Move item',
      revisions: [{ remove: held.id }, ...edit.revisions],
      removes: ['carry'],
      notice: `The player ${second ? 'starts with one fewer' : `no longer starts with the ${name}`}.`,
    };
  };
  const moveTo = (room: Room) => {
    editor.apply(putIn(room));
    if (home && editor.selection.item === name && (!piece || editor.selection.copyIn !== undefined))
      editor.select({ item: name, copyIn: room.id });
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
      const moves = room && room !== home ? [{ label: 'Move the Item', run: () => moveTo(room) }] : [];
      const { hint, commit } = offerOf(map, rule, moves);
      const instead = room && room !== home ? ` Beside it, or with Alt, it goes to ${room.name}.` : '';
      return { carried: { name: rule.command, at: client, onto: target.box }, hint: hint + instead, commit };
    }
    if (room && room !== home) {
      return {
        carried,
        targets: new Set([room.id]),
        hint: `Let go to put the ${name} in ${room.name}.`,
        commit: () => moveTo(room),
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
