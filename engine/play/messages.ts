/** Every text that the engine shows a player, by key. `{word}` is filled in. */
const MESSAGES = {
  prompt: '> ',
  room: '== {room} ==',
  exits: 'Exits: {exits}',
  items: 'You see: {items}',
  'no-exit': "You can't go {direction} from here.",
  locked: 'The way {direction} is locked.',
  unlock: 'You unlock the way {direction} with the {item}.',
  take: 'You take the {item}.',
  'no-item': 'There is no {item} here.',
  drop: 'You drop the {item}.',
  'not-carried': "You don't have the {item}.",
  inventory: 'You carry: {items}',
  'inventory-empty': 'You carry nothing.',
  quit: 'Goodbye!',
  unknown: "I don't understand that.",
  won: 'You won in {moves} moves.',
  'won-one': 'You won in 1 move.',
} as const;

export type MessageKey = keyof typeof MESSAGES;

/** One line of the game's output. The key tells a front end what sort it is; the author's own prose has none. */
export interface Said {
  readonly text: string;
  readonly key?: MessageKey;
}

/** A message with its placeholders filled, in one pass so that braces in the values stay as they are. */
export function say(key: MessageKey, values: Readonly<Record<string, string | number>> = {}): Said {
  return {
    key,
    text: MESSAGES[key].replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole)),
  };
}
