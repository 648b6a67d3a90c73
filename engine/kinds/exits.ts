// Exits and their locks.
import { caseless, keyOf } from '../base/text';
import type { Exit, roomDraft } from '../model/records';
import type { AnyCondition, Rule, Trigger } from '../model/rule';
import { anchor, roomKind } from './define';

/** Adds to one of a room's exits, if it is there. */
export function extendExit(
  { exits }: ReturnType<typeof roomDraft>,
  direction: string,
  more: (exit: Exit) => Partial<Exit>,
): void {
  const found = exits.get(keyOf(direction));
  if (found) exits.set(keyOf(direction), { ...found, ...more(found) });
}

export const exit = roomKind({
  fields: { room: 'room', direction: 'direction', to: 'room' },
  identity: ['room', 'direction'],
  noun: 'exit',
  audience: 'classic',
  json: ['exits', 'The room that each direction leads to, in the order shown.'],
  read({ direction, to }, { exits }, { id, idOf }) {
    const key = keyOf(direction);
    const first = exits.get(key) ?? { id, direction };
    exits.set(key, { id: first.id, direction: first.direction, to: idOf(to), lock: undefined });
  },
  compile: null,
});

export const lock = roomKind({
  fields: { room: 'room', direction: 'direction', item: 'item' },
  identity: ['room', 'direction'],
  noun: 'lock',
  audience: 'classic',
  json: ['locks', 'The item that each locked direction needs.'],
  hangsOn: { anchors: [anchor(exit, 'room', 'direction')], warning: ['lock-without-exit', 'exit', 'lock'] },
  read: ({ direction, item }, draft) => extendExit(draft, direction, () => ({ lock: item })),
  compile: ({ exits }) =>
    exits.flatMap(({ id: line, direction, lock: item, lockTexts }): Rule[] => {
      if (item === undefined) return [];
      const trigger: Trigger = { on: 'go', subject: keyOf(direction) };
      const shut: AnyCondition = { test: 'passed', line, unless: true };
      return [
        {
          trigger,
          conditions: [shut, { test: 'has', item, unless: true }],
          effects: [{ do: 'message', key: 'locked', values: { direction }, text: lockTexts?.closed }],
        },
        {
          trigger,
          conditions: [shut, { test: 'has', item }],
          effects: [
            { do: 'pass', line },
            { do: 'message', key: 'unlock', values: { direction, item }, text: lockTexts?.open },
            { do: 'continue' },
          ],
        },
      ];
    }),
});

export const locktext = roomKind({
  fields: { room: 'room', direction: 'direction', state: 'word', text: 'prose' },
  identity: ['room', 'direction', 'state'],
  noun: 'lock text',
  audience: 'game',
  json: ['lock_texts', 'By direction, what a lock says when it stays closed and when it opens.'],
  words: ['closed', 'open'],
  hangsOn: {
    anchors: [anchor(lock, 'room', 'direction')],
    warning: ['locktext-without-lock', 'lock', 'text'],
  },
  read: ({ direction, state, text }, draft) =>
    extendExit(draft, direction, ({ lockTexts }) => ({
      lockTexts: { ...lockTexts, [caseless(state)]: text },
    })),
  // Its lock's rules say it.
  compile: null,
});
