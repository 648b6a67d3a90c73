// Items, and the goals that they win.
import { keyOf } from '../base/text';
import type { Condition } from '../model/clauses';
import { alternativesOf, itemsOfGoal } from '../model/records';
import { anchor, roomKind, worldKind } from './define';

export const item = roomKind({
  fields: { room: 'room', item: 'item' },
  noun: 'item',
  audience: 'classic',
  json: ['items', 'What lies here at the start. A name may occur many times.'],
  read: ({ item: name }, draft) => draft.items.push(name),
  compile: null,
});

export const bury = worldKind({
  fields: { item: 'item' },
  noun: 'buried item',
  audience: 'game',
  json: ['buried', 'Items hidden in random rooms.'],
  read: ({ item: name }, draft) => draft.buried.push(name),
});

export const scenery = worldKind({
  fields: { room: 'room', item: 'item' },
  noun: 'scenery item',
  audience: 'game',
  json: ['scenery', 'Items that are not listed and cannot be taken, with where each lies at the start.'],
  read: ({ room, item: name }, draft) => draft.scenery.push({ room: room || undefined, item: name }),
});

export const carry = worldKind({
  fields: { item: 'item' },
  noun: 'carried item',
  audience: 'game',
  json: ['carried', 'What the player starts with.'],
  read: ({ item: name }, draft) => draft.carried.push(name),
});

/** Every way in which an item comes to be in a game. */
const ANY_ITEM = {
  anchors: [anchor(item, 'item'), anchor(bury, 'item'), anchor(scenery, 'item'), anchor(carry, 'item')],
  orMade: true,
} as const;

export const called = worldKind({
  fields: { item: 'item', names: 'name' },
  identity: ['item'],
  noun: 'item nickname',
  audience: 'game',
  json: [
    'called',
    'For the friendly parser, each item\'s other names, with "|" between them. The first is shown.',
  ],
  hangsOn: { ...ANY_ITEM, warning: ['called-without-item', 'item', 'name'] },
  read: ({ item: name, names }, draft) => draft.called.set(keyOf(name), alternativesOf(names)),
});

export const about = worldKind({
  fields: { item: 'item', text: 'prose' },
  identity: ['item'],
  noun: 'item text',
  audience: 'game',
  json: ['about', 'What examining each item prints.'],
  hangsOn: { ...ANY_ITEM, warning: ['about-without-item', 'item', 'text'] },
  read: ({ item: name, text }, draft) => draft.about.set(keyOf(name), text),
});

export const goal = roomKind({
  fields: { room: 'room', item: 'item', message: 'prose' },
  identity: ['room'],
  noun: 'goal',
  audience: 'classic',
  json: ['goal', 'Being here with the item wins.'],
  read: ({ item: name, message }, draft, { id }) => (draft.goal = { id, item: name, needs: [], message }),
  compile({ goal: own }) {
    if (!own) return [];
    const conditions = itemsOfGoal(own).map((name): Condition => ({ test: 'has', item: name }));
    return [{ trigger: { on: 'goal' }, conditions, effects: [{ do: 'win', text: own.message }] }];
  },
});

export const needs = roomKind({
  fields: { room: 'room', item: 'item' },
  identity: ['room', 'item'],
  noun: 'further item',
  audience: 'game',
  json: ['needs', 'Further items that the goal needs.'],
  hangsOn: { anchors: [anchor(goal, 'room')], warning: ['needs-without-goal', 'goal', 'further item'] },
  read: ({ item: name }, draft) => (draft.needs ??= new Map()).set(keyOf(name), name),
  // Its goal's rule tests it.
  compile: null,
});
