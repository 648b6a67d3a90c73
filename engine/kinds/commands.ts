// The author's own commands: a room's actions, and aliases.
import { caseless, commandKey, quoted } from '../base/text';
import { startsWithItem, type RoomRecords, type SettingsRecords } from '../model/records';
import { isShadowed, isVerb, parseCommand, understand } from '../model/verbs';
import { roomKind, worldKind } from './define';

/** The item that lies in a room at the start, and that the game itself answers a command about for as long as it is there. */
function answeredFor(settings: SettingsRecords, room: RoomRecords, command: string) {
  return [command, command.toLowerCase()]
    .map((input) => understand(settings, input))
    .find((own) => (own?.verb === 'take' || own?.verb === 'examine') && startsWithItem(room, own.word));
}

export const action = roomKind({
  fields: { room: 'room', command: 'command', response: 'prose' },
  identity: ['room', 'command'],
  noun: 'command',
  audience: 'game',
  json: ['actions', "The response to each of the room's own commands."],
  cautionIn({ command }, settings, room) {
    const answers = () => `the game itself answers ${quoted(command)} in ${quoted(room.name)}`;
    if (isShadowed(settings, room, command))
      return ['action-never-runs', `This action can never run, because ${answers()}. Choose other words.`];
    const own = answeredFor(settings, room, command);
    if (!own) return undefined;
    const gone = own.verb === 'take' ? 'has been taken' : 'has been left in another room';
    const message = `This action runs only once the ${own.word} ${gone}. Until then ${answers()}. Choose other words, or remove the item.`;
    return ['action-runs-late', message];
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
