// A room itself, and what the author notes about it.
import { keyOf } from '../base/text';
import { roomKind } from './define';

export const room = roomKind({
  fields: { name: 'room', description: 'prose' },
  identity: ['name'],
  noun: 'room',
  audience: 'classic',
  json: ['description', 'What the player reads on entering.'],
  read({ name, description }, draft) {
    draft.name ||= name;
    draft.description = description;
  },
  compile: null,
});

export const more = roomKind({
  fields: { room: 'room', text: 'prose' },
  noun: 'further line',
  audience: 'game',
  json: ['more', 'Further lines of the description.'],
  read: ({ text }, draft) => draft.more.push(text),
  compile: null,
});

export const shown = roomKind({
  fields: { room: 'room', name: 'name' },
  identity: ['room'],
  noun: 'shown name',
  audience: 'game',
  json: ['shown', 'The name that players see, which rooms may share.'],
  read: ({ name }, draft) => (draft.shown = name),
  compile: null,
});

export const region = roomKind({
  fields: { room: 'room', name: 'name' },
  identity: ['room'],
  noun: 'region',
  audience: 'author',
  json: ['region', 'The group that the room is drawn in.'],
  // All the Unicode spellings of a name are one region, wherever rooms are grouped by it.
  read: ({ name }, draft) => (draft.region = keyOf(name)),
  compile: null,
});

export const note = roomKind({
  fields: { room: 'room', text: 'prose' },
  noun: 'note',
  audience: 'author',
  json: ['notes', "The author's notes."],
  read: ({ text }, draft) => draft.notes.push(text),
  compile: null,
});

export const at = roomKind({
  fields: { room: 'room', column: 'number', row: 'number' },
  identity: ['room'],
  noun: 'position',
  audience: 'author',
  json: ['at', "The room's place on the map. Rows grow southward."],
  read: ({ column, row }, draft) => (draft.at = { column: Number(column), row: Number(row) }),
  compile: null,
});
