import { printEntry, type Entry } from '../document/entry';
import { KINDS } from '../document/kinds';
import { quoted } from '../world/problem';
import { exitToward, roomNamed, type World } from '../world/world';
import { entriesOf, keeping } from './entries';
import type { Exported } from './format';
import { Notes } from './notes';

/** A world as the strictest plain front end wants it. */
export function writeClassic(world: World): Exported {
  const notes = new Notes();
  const roomOf = ({ fields }: Entry) => roomNamed(world, fields[0] ?? '');
  const holds = (entry: Entry) => {
    const room = entry.kind === 'lock' ? roomOf(entry) : undefined;
    if (room) return exitToward(room, entry.fields[1] ?? '') !== undefined;
    return KINDS[entry.kind].classic ?? entry.kind === 'more';
  };
  const lines = keeping(entriesOf(world, notes), notes, holds).flatMap((entry) => {
    if (entry.kind === 'more') return [];
    const more = entry.kind === 'room' ? (roomOf(entry)?.more ?? []) : [];
    const last = [entry.fields.at(-1), ...more].filter(Boolean).join(' ');
    const where = quoted(entry.fields[0] ?? '');
    if (more.length > 0) notes.add('Joined the "more" lines to their descriptions', where);
    if (last.includes(';')) notes.add('Changed ";" to "," in the text of', where);
    return `${printEntry({ ...entry, fields: entry.fields.with(-1, last.replaceAll(';', ',')) })}\n`;
  });
  return { text: lines.join(''), notes: notes.sentences };
}
