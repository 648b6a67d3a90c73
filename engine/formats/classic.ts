import { analyse } from '../analysis/analyse';
import type { Outcome } from '../analysis/answers';
import { quoted } from '../base/text';
import { readDocument } from '../document/document';
import { directionOf, entryOf, isKind, ownerOf, printEntry, valuesOf, type Entry } from '../document/entry';
import { byKind, everyKind } from '../kinds/table';
import { exitToward } from '../model/records';
import { readWorld } from '../world/read';
import { roomNamed, type World } from '../world/world';
import { entriesOf, keeping } from './entries';
import type { Exported } from './format';
import { Notes } from './notes';

const { written } = everyKind({
  written: ['room', 'more', 'exit', 'item', 'lock', 'goal'],
  asItems: ['carry'],
  // prettier-ignore
  leftOut: [
    'needs', 'action', 'locktext', 'npc', 'riddle', 'challenge', 'region', 'note', 'at', 'colour', 'label',
    'title', 'intro', 'help', 'option', 'lives', 'alias', 'message', 'about', 'bury', 'hint',
    'scenery', 'called', 'shown', 'while', 'dark', 'gate', 'on', 'onenter', 'onturn',
  ],
});

const VERDICTS: Readonly<Record<Outcome['verdict'], string>> = {
  winnable: 'What is left can be won',
  unwinnable: 'What is left cannot be won. Open or check the exported file to see why',
  'no-goal': 'What is left has no goal, so it cannot be won',
  undecided: 'Roomwright could not work out whether what is left can be won',
};

/** The note that says whether a world can be won, given the lines of it that an export has kept. */
export function verdictOnRest(text: string): string {
  return VERDICTS[analyse(readWorld(readDocument(text)), { verdictOnly: true }).verdict];
}

/** Notes the exits that an export without gates leaves open. */
export function noteOpenedGates(entries: readonly Entry[], notes: Notes): void {
  for (const entry of entries)
    if (entry.kind === 'gate')
      notes.add(
        'Kept exits without their gates',
        `${directionOf(entry) ?? ''} from ${quoted(ownerOf(entry) ?? '')}`,
      );
}

/** The entries with what the player starts with lying in the first room, where it can be taken at no cost in moves. */
function withNothingCarried(entries: readonly Entry[], room: string, notes: Notes): Entry[] {
  const laid = entries.map((entry) => {
    if (!isKind(entry, 'carry')) return entry;
    const { item } = valuesOf(entry);
    notes.add('Put what the player starts with in the first room', quoted(item));
    return entryOf('item', { room, item });
  });
  return byKind(laid);
}

/** A world as the strictest plain front end wants it. If a record is left out, the last note says whether the rest can be won. */
export function writeClassic(world: World): Exported {
  const notes = new Notes();
  const roomOf = (entry: Entry) => roomNamed(world, ownerOf(entry) ?? '');
  const holds = (entry: Entry) => {
    const room = entry.kind === 'lock' ? roomOf(entry) : undefined;
    if (room) return exitToward(room, directionOf(entry) ?? '') !== undefined;
    return written.includes(entry.kind);
  };
  const entries = withNothingCarried(entriesOf(world, notes), world.rooms[0]?.name ?? '', notes);
  const kept = keeping(entries, notes, holds);
  noteOpenedGates(entries, notes);
  const lines = kept.flatMap((entry) => {
    if (entry.kind === 'more') return [];
    const more = entry.kind === 'room' ? (roomOf(entry)?.more ?? []) : [];
    const last = [entry.fields.at(-1), ...more].filter(Boolean).join(' ');
    const where = quoted(ownerOf(entry) ?? '');
    if (more.length > 0) notes.add('Joined the "more" lines to their descriptions', where);
    if (last.includes(';')) notes.add('Changed ";" to "," in the text of', where);
    return `${printEntry({ ...entry, fields: entry.fields.with(-1, last.replaceAll(';', ',')) })}\n`;
  });
  const text = lines.join('');
  if (kept.length < entries.length) notes.add(verdictOnRest(text));
  return { text, notes: notes.sentences };
}
