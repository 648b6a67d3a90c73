import { quoted } from '../base/text';
import { directionOf, ownerOf, printEntry, type Entry } from '../document/entry';
import { everyKind } from '../kinds/table';
import { exitToward } from '../model/records';
import { roomNamed, type World } from '../world/world';
import { entriesOf, keeping } from './entries';
import type { Exported } from './format';
import { Notes } from './notes';

const { written } = everyKind({
  written: ['room', 'more', 'exit', 'item', 'lock', 'goal'],
  // prettier-ignore
  leftOut: [
    'needs', 'action', 'locktext', 'npc', 'riddle', 'challenge', 'region', 'note', 'at',
    'title', 'intro', 'help', 'option', 'lives', 'alias', 'message', 'about', 'bury', 'hint',
    'scenery', 'carry', 'called', 'shown', 'while', 'dark', 'gate', 'on', 'onenter', 'onturn',
  ],
});

/** A world as the strictest plain front end wants it. */
export function writeClassic(world: World): Exported {
  const notes = new Notes();
  const roomOf = (entry: Entry) => roomNamed(world, ownerOf(entry) ?? '');
  const holds = (entry: Entry) => {
    const room = entry.kind === 'lock' ? roomOf(entry) : undefined;
    if (room) return exitToward(room, directionOf(entry) ?? '') !== undefined;
    return written.includes(entry.kind);
  };
  const lines = keeping(entriesOf(world, notes), notes, holds).flatMap((entry) => {
    if (entry.kind === 'more') return [];
    const more = entry.kind === 'room' ? (roomOf(entry)?.more ?? []) : [];
    const last = [entry.fields.at(-1), ...more].filter(Boolean).join(' ');
    const where = quoted(ownerOf(entry) ?? '');
    if (more.length > 0) notes.add('Joined the "more" lines to their descriptions', where);
    if (last.includes(';')) notes.add('Changed ";" to "," in the text of', where);
    return `${printEntry({ ...entry, fields: entry.fields.with(-1, last.replaceAll(';', ',')) })}\n`;
  });
  return { text: lines.join(''), notes: notes.sentences };
}
