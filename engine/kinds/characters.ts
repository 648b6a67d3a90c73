// Characters and their hints.
import { keyOf } from '../base/text';
import { EVERYONE } from '../model/records';
import { anchor, roomKind, worldKind } from './define';

export const npc = roomKind({
  fields: { room: 'room', name: 'character', greeting: 'prose' },
  identity: ['room', 'name'],
  noun: 'character',
  audience: 'game',
  json: ['characters', "Each character's greeting."],
  read: ({ name, greeting }, { characters }) => characters.set(keyOf(name), { name, greeting }),
  compile: null,
});

export const hint = worldKind({
  fields: { name: 'character', text: 'prose' },
  noun: 'hint',
  audience: 'game',
  json: ['hints', "Each character's hints. Those under * are shared by all."],
  hangsOn: {
    anchors: [anchor(npc, 'name')],
    warning: ['hint-without-character', 'character', 'hint'],
    except: ({ name }) => name === EVERYONE,
  },
  read({ name, text }, { hints }) {
    if (!hints.get(keyOf(name))?.push(text)) hints.set(keyOf(name), [text]);
  },
});
