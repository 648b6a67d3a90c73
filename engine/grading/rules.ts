// The classic rules of play, in the words that a student is told them.
import type { Milestone } from './trial';

interface RuleText {
  readonly milestone: Milestone;
  /** What it is about, for a list. */
  readonly name: string;
  readonly text: string;
}

const rule = (milestone: Milestone, name: string, text: string): RuleText => ({ milestone, name, text });

// prettier-ignore
const TABLE = {
  opening: rule(1, 'the opening', 'The game opens by showing the first room of world.txt: "== NAME ==", and on the next line its description.'),
  'empty-description': rule(1, 'an empty description', 'A room with an empty description shows an empty line in its place.'),
  prompt: rule(1, 'the prompt', 'Until the game ends, each reply is followed at once by the prompt "> ", and the next command is typed on the prompt\'s own line.'),
  'no-gaps': rule(1, 'no empty lines', 'The game prints no empty line of its own, neither within a reply nor before the prompt. Mind that a line read from a file still has its line end.'),
  look: rule(1, 'look', '"look" shows the room that the player is in, as it is now.'),
  unknown: rule(1, 'an unknown command', 'Whatever is not a command of the game prints "I don\'t understand that.", and changes nothing.'),
  'empty-line': rule(1, 'an empty line', 'An empty line prints "I don\'t understand that."'),
  'letter-case': rule(1, 'a command in capitals', 'Commands are case-sensitive: "LOOK" is not "look", and prints "I don\'t understand that."'),
  'word-count': rule(1, 'too many or too few words', 'A command must have exactly its own words. With more or fewer it prints "I don\'t understand that."'),
  quit: rule(1, 'quit', '"quit" prints "Goodbye!", and the game ends.'),
  end: rule(1, 'the end of the game', 'When the game ends, the program stops. It prints nothing more, and answers no further command, such as "look".'),

  exits: rule(2, 'the list of exits', 'After the description comes "Exits: a, b": the directions of all the room\'s exits, in the order of world.txt.'),
  'no-exits': rule(1, 'a room without exits', 'A room that has no exit in world.txt has no "Exits:" line.'),
  go: rule(2, 'go', '"go D" follows the room\'s exit D, and shows the room that it leads to. D may be any word.'),
  'no-exit': rule(2, 'a missing exit', '"go D" where the room has no exit D prints "You can\'t go D from here.", and the player stays.'),
  'one-way': rule(2, 'a one-way exit', 'An exit leads one way only. There is no way back unless world.txt has a line for it.'),
  'self-exit': rule(2, 'an exit into the same room', 'An exit may lead back into its own room. Going through it shows that room again, and is not a move.'),
  'name-case': rule(2, 'a name in other letters', 'Directions and items are case-sensitive: "North" is not "north". A refusal repeats the word as it was typed.'),

  items: rule(3, 'the list of items', 'A room\'s last line is "You see: a, b": its items, in the order of world.txt, with those dropped there at the end.'),
  'no-items': rule(1, 'a room without items', 'A room without items has no "You see:" line.'),
  take: rule(3, 'take', '"take I" moves I from the room to the end of the inventory, and prints "You take the I."'),
  'no-item': rule(3, 'taking what is not there', '"take I" where no I lies in the room prints "There is no I here.", even if one is carried.'),
  drop: rule(3, 'drop', '"drop I" moves I from the inventory to the end of the room\'s list, and prints "You drop the I."'),
  'not-carried': rule(3, 'dropping what is not carried', '"drop I" without an I in the inventory prints "You don\'t have the I."'),
  'same-name': rule(3, 'two items of one name', 'Several items may have one name. "take" and "drop" move only the first of them in the list.'),
  inventory: rule(3, 'inventory', '"inventory" prints "You carry: a, b", in the order in which the items were taken.'),
  'inventory-empty': rule(3, 'an empty inventory', '"inventory" with nothing carried prints "You carry nothing."'),

  locked: rule(4, 'a lock without its key', '"go D" at a locked exit, without its key in the inventory, prints "The way D is locked.", and the player stays.'),
  unlock: rule(4, 'unlocking', '"go D" at a locked exit, with its key K in the inventory, prints "You unlock the way D with the K." and goes on to show the new room. The key is kept, and only that lock is gone.'),
  opened: rule(4, 'an opened lock', 'A lock that has been opened is gone for good. That exit then needs no key, and prints no message.'),
  'one-side': rule(4, 'the other side of a lock', 'A lock bars one exit, from one side only. Any other exit, the way back included, is free unless it has a lock of its own.'),
  'locked-listed': rule(4, 'locked exits in the list', '"Exits: a, b" lists all of a room\'s exits in the order of world.txt, the locked ones too.'),

  'win-arriving': rule(5, 'winning on arrival', 'After every command, if the room has a goal and its item is carried, the game prints the goal\'s message. So entering the room with the item wins, once the room has been shown.'),
  'win-taking': rule(5, 'winning by taking the item', 'After every command, if the room has a goal and its item is carried, the game prints the goal\'s message. So taking the item in that room wins at once.'),
  'not-won': rule(5, 'a goal that is not met', 'A goal wins only while the player is in its room and has its own item in the inventory.'),
  moves: rule(5, 'the count of moves', 'A win ends with "You won in N moves.", for none too. A move is a "go" that ends in another room: refused commands, other commands and exits into the same room do not count.'),
  'one-move': rule(5, 'a win in one move', 'A win after exactly one move ends with "You won in 1 move." A move is a "go" that ends in another room.'),
} as const satisfies Record<string, RuleText>;

export type RuleId = keyof typeof TABLE;
export const RULES: Readonly<Record<RuleId, RuleText>> = TABLE;
export const RULE_IDS = Object.keys(TABLE) as readonly RuleId[];
