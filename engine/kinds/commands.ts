// The author's own commands: a room's actions, and aliases.
import { caseless, commandKey, quoted, sameName } from '../base/text';
import { startsWithItem, type RoomRecords, type SettingsRecords } from '../model/records';
import { isShadowed, isVerb, understand } from '../model/verbs';
import { roomKind, worldKind } from './define';

/** The item that lies in a room at the start, and that the game itself answers a command about for as long as it is there. */
function answeredFor(settings: SettingsRecords, room: RoomRecords, command: string) {
  const isThere = (word: string) =>
    startsWithItem(room, word) ||
    settings.scenery.some((each) => sameName(each.item, word) && sameName(each.room ?? '', room.name));
  return [command, command.toLowerCase()]
    .map((input) => understand(settings, input))
    .find((own) => (own?.verb === 'take' || own?.verb === 'examine') && isThere(own.word));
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
    const isMoved = settings.rules.some(({ effects }) =>
      effects.some((each) => 'item' in each && sameName(each.item, own.word)),
    );
    if (isMoved || settings.scenery.some(({ item }) => sameName(item, own.word))) {
      const advice = "Write a rule for it, which comes before the game's own answer.";
      return [
        'action-runs-late',
        `While the ${own.word} is there, ${answers()}, and this action does not run. ${advice}`,
      ];
    }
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
  read: ({ word, command }, { aliases }) => aliases.set(caseless(word), { word, command }),
});
