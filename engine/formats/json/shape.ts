// Where each kind of line goes in the JSON format. Writing, reading and the schema all work from this.
import type { Field } from '../../kinds/define';
import { everyKind, isOptionalRoom, KINDS, type Kind } from '../../kinds/table';

export const JSON_FORMAT = 'roomwright';
/** Raised only for a change that an older reader would get wrong. New keys do not raise it. */
export const JSON_VERSION = 1;

// Every kind has a key, which it gives itself. They are written in this order.
const ORDER = everyKind({
  // prettier-ignore
  inRoom: [
    'room', 'more', 'exit', 'item', 'lock', 'goal', 'needs', 'locktext', 'action', 'npc', 'riddle', 'challenge',
    'at', 'region', 'note', 'shown', 'while', 'dark', 'gate',
  ],
  // prettier-ignore
  inWorld: [
    'title', 'intro', 'help', 'option', 'lives', 'alias', 'about', 'hint', 'bury', 'message',
    'scenery', 'carry', 'called', 'on', 'onenter', 'onturn', 'colour', 'label',
  ],
});

// The keys that came after the first files of this version were written.
// prettier-ignore
const LATER: readonly Kind[] = [
  'shown', 'while', 'dark', 'gate', 'scenery', 'carry', 'called', 'on', 'onenter', 'onturn', 'colour', 'label',
];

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
  /** The value's first field is a room, or null for none. */
  readonly roomIsOptional: boolean;
  /** Files of earlier releases lack the key, and a dictionary written by hand may mean something else by it. */
  readonly isLater: boolean;
}

function slotOf(kind: Kind): Slot {
  const { fields, identity = fields.length, scope, json } = KINDS[kind];
  const many = identity === fields.length;
  const roomIsOptional = isOptionalRoom(kind, 0);
  // One list keeps the order of records, whatever their rooms or places.
  const cut = roomIsOptional || kind === 'label' ? 0 : many ? fields.length - 1 : identity;
  const [key, meaning] = json;
  return {
    key,
    meaning,
    kind,
    many,
    roomIsOptional,
    isLater: LATER.includes(kind),
    path: fields.slice(Number(scope === 'room'), cut),
    value: fields.slice(cut),
  };
}

export const ROOM_SLOTS: readonly Slot[] = ORDER.inRoom.map(slotOf);
export const WORLD_SLOTS: readonly Slot[] = ORDER.inWorld.map(slotOf);

const OTHER_NAMES = new Map(
  Object.entries({ desc: 'description', item: 'items', start_room: 'start', startroom: 'start' }),
);

/** A key as the format spells it. */
export function usualKey(key: string): string {
  return OTHER_NAMES.get(key.toLowerCase()) ?? key.toLowerCase();
}

/** The slot that a key stands for, in any letter case. */
export function slotFor(slots: readonly Slot[], key: string): Slot | undefined {
  const usual = usualKey(key);
  return slots.find((slot) => slot.key === usual);
}
