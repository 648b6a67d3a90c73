// F2 in the text: renaming whatever is named at the cursor.
import {
  changeRecord,
  findLink,
  isKind,
  keyOf,
  redirect,
  renameCharacter,
  renameFlag,
  renameItem,
  renameRegion,
  renameRoom,
  roomNamed,
  roomsIn,
  EVERYONE,
  type Edit,
  type Line,
  type LineOf,
  type NameRole,
} from '../../engine/editor';
import type { Editor } from '../editor/editor.svelte';
import { spanAt, tokensIn } from './fields';
import { exitOf } from './subjects';

/** A name, and the edit that changes it everywhere. */
export interface Renamer {
  readonly role: NameRole;
  readonly name: string;
  readonly edit: (to: string) => Edit;
}

/** The word around a place in a text. */
function wordAt(text: string, at: number): string {
  return (
    (/[^\s;|]*$/.exec(text.slice(Math.max(0, at - 200), at))?.[0] ?? '') +
    (/^[^\s;|]*/.exec(text.slice(at))?.[0] ?? '')
  );
}

/** What is named at a place in a line. */
export function namedAt(editor: Editor, line: Line | undefined, at: number): Renamer | undefined {
  const { world, items } = editor;
  const field = line && spanAt(line.text, at);
  if (!line?.entry || !field) return undefined;
  const tokens = field.role === 'clauses' ? tokensIn(line.text, field) : [];
  const span = tokens.find(({ from, to }) => from <= at && at <= to) ?? field;
  const { entry } = line;
  const name = line.text.slice(span.from, span.to).trim();
  const item = (own: string): Renamer | undefined =>
    items.has(keyOf(own))
      ? { role: 'item', name: own, edit: (to) => renameItem(editor.world, own, to) }
      : undefined;
  const character = (own: string): Renamer => ({
    role: 'character',
    name: own,
    edit: (to) => renameCharacter(editor.world, own, to),
  });

  switch (span.role) {
    case 'room': {
      const room = roomNamed(world, name);
      return room && { role: 'room', name, edit: (to) => renameRoom(editor.world, room, to) };
    }
    case 'item':
      return item(name);
    case 'flag':
      return { role: 'flag', name, edit: (to) => renameFlag(editor.world, name, to) };
    case 'direction': {
      const link = findLink(world, exitOf(world, line));
      return link && { role: 'direction', name, edit: (to) => redirect(editor.world, link, to) };
    }
    case 'character':
      return name === '' || name === EVERYONE ? undefined : character(name);
    case 'command': {
      const word = wordAt(line.text, at);
      const people = world.rooms.flatMap(({ characters }) => characters.map((each) => each.name));
      const person = people.find((each) => name.includes(each) && each.split(' ').includes(word));
      if (person !== undefined) return character(person);
      if (item(word) ?? !isKind(entry, 'action')) return item(word);
      const edit = (command: string) => changeRecord(editor.world, line as LineOf<'action'>, { command });
      return { role: 'command', name, edit };
    }
    case 'word':
      return isKind(entry, 'alias')
        ? {
            role: 'alias',
            name,
            edit: (word) => changeRecord(editor.world, line as LineOf<'alias'>, { word }),
          }
        : undefined;
    case 'name':
      return (isKind(entry, 'region') || isKind(entry, 'colour')) && roomsIn(world, name).length > 0
        ? { role: 'region', name, edit: (to) => renameRegion(editor.world, name, to) }
        : undefined;
    case 'kind':
    case 'number':
    case 'prose':
    case 'clauses':
    case 'keyword':
    case 'separator':
    case undefined:
      return undefined;
  }
}
