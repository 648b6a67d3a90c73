// What the game says outside its rooms.
import { caseless, quoted } from '../base/text';
import { MESSAGE_KEYS, PLACEHOLDER, placeholdersOf, type MessageKey } from '../model/messages';
import { worldKind } from './define';

export const title = worldKind({
  fields: { text: 'prose' },
  identity: [],
  noun: 'title',
  audience: 'game',
  json: ['title', 'Shown first.'],
  read: ({ text }, draft) => (draft.title = text || undefined),
});

export const intro = worldKind({
  fields: { text: 'prose' },
  noun: 'intro line',
  audience: 'game',
  json: ['intro', 'Shown after the title.'],
  read: ({ text }, draft) => draft.intro.push(text),
});

export const help = worldKind({
  fields: { text: 'prose' },
  noun: 'help line',
  audience: 'game',
  json: ['help', 'Shown after the intro, and by the help command.'],
  read: ({ text }, draft) => draft.help.push(text),
});

export const message = worldKind({
  fields: { key: 'word', text: 'prose' },
  identity: ['key'],
  noun: 'message',
  audience: 'game',
  json: ['messages', "Every text of the engine's own, with {placeholders}."],
  words: MESSAGE_KEYS,
  fault: ({ key, text }) =>
    caseless(key) === 'prompt' && text === ''
      ? ['empty-field', 'The prompt cannot be empty, since it marks the commands in a transcript.']
      : undefined,
  caution({ key, text }) {
    const known = placeholdersOf(caseless(key) as MessageKey);
    const unknown = text.match(PLACEHOLDER)?.find((each) => !known.includes(each));
    if (unknown === undefined) return undefined;
    const advice = `This message fills in ${known.join(', ') || 'nothing'}.`;
    return ['unknown-placeholder', `${quoted(unknown)} will be printed as it stands. ${advice}`];
  },
  read: ({ key, text }, { messages }) => messages.set(caseless(key) as MessageKey, text),
});
