// The author's own commands: a room's actions, and aliases.
import { caseless, commandKey, quoted } from '../base/text';
import type { RoomRecords } from '../model/records';
import { isShadowed, isVerb, parseCommand } from '../model/verbs';
import { roomKind, worldKind } from './define';

export const action = roomKind({
  fields: { room: 'room', command: 'command', response: 'prose' },
  identity: ['room', 'command'],
  noun: 'command',
  audience: 'game',
  json: ['actions', "The response to each of the room's own commands."],
  cautionIn({ command }, settings, room) {
    if (!isShadowed(settings, room, command)) return undefined;
    const message = `This action can never run, because the game itself answers ${quoted(command)} in ${quoted(room.name)}. Choose other words.`;
    return ['action-never-runs', message];
  },
  read: ({ command, response }, { actions }) => actions.set(commandKey(command), { command, response }),
  compile: ({ actions }) =>
    actions.map(({ command, response }) => ({
      trigger: { on: 'refusal', subject: commandKey(command) },
      conditions: [],
      effects: [{ do: 'say', text: response }],
    })),
});

const knownActions = new WeakMap<readonly RoomRecords[], Set<string>>();

function hasAction(rooms: readonly RoomRecords[], command: string): boolean {
  const keys =
    knownActions.get(rooms) ??
    new Set(rooms.flatMap(({ actions }) => actions.map((each) => commandKey(each.command))));
  knownActions.set(rooms, keys);
  return keys.has(commandKey(command));
}

export const alias = worldKind({
  fields: { word: 'word', command: 'command' },
  identity: ['word'],
  noun: 'alias',
  audience: 'game',
  json: ['aliases', 'The command that each word stands for.'],
  // The other settings decide which words are verbs.
  readLast: true,
  faultIn({ word }, settings) {
    if (!isVerb(settings, caseless(word))) return undefined;
    const message = `${quoted(word)} is a command of this game, so it cannot be an alias. Choose another word.`;
    return ['alias-is-command', message];
  },
  cautionIn({ command }, settings, rooms) {
    if (parseCommand(settings, command) ?? hasAction(rooms, command)) return undefined;
    const message = `This alias stands for ${quoted(command)}, which is no command or action of this game. Write one such as "go north".`;
    return ['alias-without-command', message];
  },
  read: ({ word, command }, { aliases }) => aliases.set(caseless(word), { word, command }),
});
