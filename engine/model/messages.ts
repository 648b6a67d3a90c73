/** Every text that the engine shows a player, by the key that a `message` line replaces it by. `{word}` is filled in. */
export const MESSAGES = {
  prompt: '>',
  title: '*** {title} ***',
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
  'nothing-special': 'You see nothing special.',
  quit: 'Goodbye!',
  unknown: "I don't understand that.",
  won: 'You won in {moves} moves.',
  'won-one': 'You won in 1 move.',
  score: 'Score: {score} of {rooms}.',
  characters: 'Here: {characters}',
  says: '{name} says: {text}',
  nobody: 'There is nobody called {name} here.',
  'no-more-hints': '{name} has nothing more to tell you.',
  right: "That's right.",
  wrong: "That's wrong.",
  unworkable: "I can't work that out.",
  lives: 'You have {lives} lives left.',
  'lives-one': 'You have 1 life left.',
  'game-over': 'You have no lives left. Game over.',
  clue: 'The {item} is {moves} moves away. Try going {direction}.',
  'clue-one': 'The {item} is 1 move away. Try going {direction}.',
  'clue-here': 'The {item} is right here.',
  'clue-none': 'There is nothing left to find.',
  dig: 'You dig up the {item}.',
  'dig-nothing': 'You find nothing.',
  'ask-row': 'Starting row ({least}-{most})?',
  'ask-column': 'Starting column ({least}-{most})?',
  'out-of-range': 'Enter a whole number from {least} to {most}.',
  'empty-cell': 'There is no room there.',
  'map-exit': '{room}: {direction} to {to}',
  dark: 'It is too dark to see.',
  scenery: "You can't take the {item}.",
  lost: 'Game over.',
  wait: 'Time passes.',
  'nothing-happens': 'That does nothing here.',
  'unknown-word': 'I don\'t know the word "{word}".',
  which: 'Which do you mean: {choices}?',
  'no-it': 'I don\'t know what "{word}" stands for yet.',
  'no-object': 'Say what to {verb}.',
  'no-direction': 'Say which way to go.',
  'no-again': 'There is no command to repeat.',
  'already-carried': 'You already have the {item}.',
  'nothing-to-take': 'There is nothing here to take.',
  'not-locked': 'The way {direction} is not locked.',
  undo: 'You take back your last turn.',
  'no-undo': 'There is no turn to take back.',
  help: 'Type a direction (n, s, e, w, u, d) to move, or try: look, examine, take, drop, inventory, wait, again, undo, restart, quit.',
} as const;

export type MessageKey = keyof typeof MESSAGES;

export const MESSAGE_KEYS = Object.keys(MESSAGES) as readonly MessageKey[];

/** What fills a message's placeholders, by their names. */
export type Placeholders = Readonly<Record<string, string | number>>;

export const PLACEHOLDER = /\{(\w+)\}/g;

/** The placeholders that a message can fill. One for a count of one has those of its plural. */
export function placeholdersOf(key: MessageKey): string[] {
  return MESSAGES[key.replace(/-one$/, '') as MessageKey].match(PLACEHOLDER) ?? [];
}
