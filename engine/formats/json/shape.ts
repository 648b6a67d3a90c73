// Where each kind of line goes in the JSON format. Writing, reading and the schema all work from this.
import { KINDS, roleOf, type Kind, type Role } from '../../document/kinds';

export const JSON_FORMAT = 'roomwright';
/** Raised only for a change that an older reader would get wrong. New keys do not raise it. */
export const JSON_VERSION = 1;

// Students' programs read these keys, so they may be added to but never changed.
const KEYS: Readonly<Record<Kind, readonly [key: string, meaning: string]>> = {
  room: ['description', 'What the player reads on entering.'],
  more: ['more', 'Further lines of the description.'],
  exit: ['exits', 'The room that each direction leads to, in the order shown.'],
  item: ['items', 'What lies here at the start. A name may occur many times.'],
  lock: ['locks', 'The item that each locked direction needs.'],
  goal: ['goal', 'Being here with the item wins.'],
  needs: ['needs', 'Further items that the goal needs.'],
  locktext: ['lock_texts', 'By direction, what a lock says when it stays closed and when it opens.'],
  action: ['actions', "The response to each of the room's own commands."],
  npc: ['characters', "Each character's greeting."],
  riddle: ['riddles', 'The question asked before each item is taken.'],
  challenge: ['challenges', 'The question asked before each direction is taken.'],
  at: ['at', "The room's place on the map. Rows grow southward."],
  region: ['region', 'The group that the room is drawn in.'],
  note: ['notes', "The author's notes."],
  title: ['title', 'Shown first.'],
  intro: ['intro', 'Shown after the title.'],
  help: ['help', 'Shown after the intro, and by the help command.'],
  option: ['options', 'The options that are on.'],
  lives: ['lives', 'How many wrong answers end the game.'],
  alias: ['aliases', 'The command that each word stands for.'],
  about: ['about', 'What examining each item prints.'],
  hint: ['hints', "Each character's hints. Those under * are shared by all."],
  bury: ['buried', 'Items hidden in random rooms.'],
  message: ['messages', "Every text of the engine's own, with {placeholders}."],
};

export interface Field {
  readonly name: string;
  readonly role: Role;
}

/** How one kind's records are held under one key of a room or of the world. */
export interface Slot {
  readonly key: string;
  readonly meaning: string;
  readonly kind: Kind;
  /** The fields that are keys of nested dictionaries, outermost first. */
  readonly path: readonly Field[];
  /** The other fields: one is a plain value, and several are a dictionary by their names. */
  readonly value: readonly Field[];
  /** The values are in a list. */
  readonly many: boolean;
}

function slots(inRoom: boolean): Slot[] {
  return (Object.keys(KEYS) as Kind[])
    .filter((kind) => (roleOf(kind, 0) === 'room') === inRoom)
    .map((kind) => {
      const all = KINDS[kind].fields.map(([name, role]) => ({ name: name.toLowerCase(), role }));
      const { identity = all.length } = KINDS[kind];
      const many = identity === all.length;
      const cut = many ? all.length - 1 : identity;
      const [key, meaning] = KEYS[kind];
      return { key, meaning, kind, many, path: all.slice(Number(inRoom), cut), value: all.slice(cut) };
    });
}

export const ROOM_SLOTS: readonly Slot[] = slots(true);
export const WORLD_SLOTS: readonly Slot[] = slots(false);
