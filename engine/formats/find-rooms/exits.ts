// The exits and locks of the rooms, each with one word that a player can type.
import { nearFinder } from '../../base/near';
import { keyOf, quoted, wordsOf } from '../../base/text';
import { entryOf } from '../../document/entry';
import { oppositeOf } from '../../world/directions';
import { elementsOf, membersOf } from '../json/tree';
import type { Notes } from '../notes';
import type { PlainData } from '../plain-data/data';
import { asName, oneLine, type Row } from '../rows';
import { looseKey, type Candidate } from './candidates';
import type { Chosen } from './choose';
import { compassOrderOf } from './compass-order';
import type { Description } from './descriptions';
import {
  directionIn,
  fieldLike,
  fieldMeaning,
  isForeign,
  isNothing,
  isProse,
  isTrue,
  KEYS,
  labelOf,
  meaningOf,
  wordsIn,
  writtenWords,
} from './keys';
import type { Way } from './ways';

/** A direction of more words is a sentence. */
const MOST_WORDS = 4;

/** A direction as one word in small letters. `n` and `back door` are the author's choice, but `N` and `exit_n` are `north`. */
export function directionFor(written: string): string {
  const word = written.trim();
  // The players of a world in another language type its words.
  const own = writtenWords(word)
    .split(' ')
    .filter((each) => isForeign(each) && directionIn(each));
  if (isForeign(word))
    return (
      (own.length === 1 && directionIn(word) ? own[0] : undefined) ?? asName(word, 'direction').toLowerCase()
    );
  const isPhrase = word.includes(' ') && !/\b(go|to|exit|room|id)\b/.test(word);
  const isChosen = word === word.toLowerCase() && (isPhrase || oppositeOf(word) !== undefined);
  return (isChosen ? undefined : directionIn(word)) ?? asName(word, 'direction').toLowerCase();
}

/** The note for a lock that no player could open. */
export const LEFT_OPEN = 'Left locked exits open, since no room has a key for them';

/** What the lines of every room are made with. */
export interface RoomContext {
  readonly chosen: Chosen;
  readonly names: ReadonlyMap<Candidate, string>;
  /** The name of each item that lies in a room, by the `looseKey` of whatever it is called. */
  readonly keys: ReadonlyMap<string, string>;
  /** The item that it takes to enter each locked room. */
  readonly entryKeys: ReadonlyMap<Candidate, string>;
  readonly descriptions: ReadonlyMap<Candidate, Description>;
  readonly data: PlainData;
  readonly notes: Notes;
}

/** Makes a function that gives the room that a misspelt target means: the one of nearly that name which has a way back. */
function misspellingFinder({
  rooms,
  lookup,
}: Chosen): (from: Candidate, target: string) => Candidate | undefined {
  const near = nearFinder(() => [...new Set([...rooms.keys()].flatMap(({ labels }) => labels))]);
  const digitsOf = (name: string) => name.replace(/\D/g, '');
  return (from, target) => {
    const [name, second] = near(target);
    const room =
      name !== undefined && second === undefined && digitsOf(name) === digitsOf(target)
        ? lookup(name)
        : undefined;
    return room && room !== from && rooms.get(room)?.some(({ to }) => to === from) ? room : undefined;
  };
}

/** The word for a way, which may not be the only one of its room to have it. */
function wordFor({ direction = '', field, isListed }: Way, to: string, notes: Notes): string {
  const word = directionFor(direction);
  if (word === '' || (isListed && (wordsOf(direction).length > MOST_WORDS || isProse(direction)))) {
    const made = writtenWords(to).replaceAll(' ', '-') || 'onward';
    notes.add('Named exits that have no direction after the rooms that they lead to', quoted(made));
    return made;
  }
  if (word !== direction) notes.add('Respelt directions', `${quoted(direction)} as ${quoted(word)}`);
  if (field[0] !== '' && (meaningOf(field[0]) === undefined || isForeign(field[0])))
    notes.add('Read keys as exits, since their values name rooms', quoted(field[0]));
  return word;
}

/** The lock and the author's note that an exit's own dictionary gives. */
function detailsOf(
  way: Way,
  room: string,
  direction: string,
  keys: ReadonlyMap<string, string>,
  notes: Notes,
): Row[] {
  const { node, read = [] } = way.details ?? {};
  const fields = membersOf(node).filter(([, value]) => !read.includes(value));
  const where = `${direction} from ${quoted(room)}`;
  const locked = fieldLike(node, KEYS.locked)?.[1];
  const [, needed] =
    fields.find(([key, value]) => KEYS.key.test(wordsIn(key)) && !isNothing(value) && !isTrue(value)) ?? [];
  const isOpen = locked !== undefined && isNothing(locked);
  const named = [
    needed,
    elementsOf(needed)[0],
    (fieldLike(needed, KEYS.key) ?? fieldLike(needed, KEYS.itemName))?.[1],
  ];
  const item = keys.get(looseKey(named.map(labelOf).find(Boolean) ?? ''));
  const rows: Row[] = [];
  if (item !== undefined && !isOpen) {
    rows.push(entryOf('lock', { room, direction, item }));
    if (elementsOf(needed).length > 1) notes.add('Kept only the first key of locks that have several', where);
  } else if (!isOpen && (needed ?? locked)) notes.add(LEFT_OPEN, where);

  const described = fieldMeaning(fields, 'description', 'brief');
  const isSentence =
    way.direction?.includes(' ') && directionFor(way.direction) !== direction.replace(/-\d+$/, '');
  const text = labelOf(described?.[1]) ?? way.text ?? (isSentence ? way.direction : undefined);
  if (text !== undefined) {
    rows.push(entryOf('note', { room, text: `The way ${direction}: ${oneLine(text)}` }));
    notes.add('Made notes of the texts of exits', quoted(room));
  }
  for (const [key, value] of fields)
    if (
      ![locked, needed, described?.[1]].includes(value) &&
      !KEYS.twoWay.test(wordsIn(key)) &&
      (!isNothing(value) || value.value === false)
    )
      notes.add('Left out unknown keys', quoted(key));
  return rows;
}

/** Makes a function that gives a room's exits, with their locks. One that leads to no room becomes a note on its room. */
export function exitReader({
  chosen,
  names,
  keys,
  entryKeys,
  data,
  notes,
}: RoomContext): (room: Candidate) => Row[] {
  const meant = misspellingFinder(chosen);
  const order = compassOrderOf(chosen, notes);
  return (from) => {
    const room = names.get(from) ?? '';
    const exits = new Map<string, { to: string; written: string | undefined; rows: Row[] }>();
    const repeats = new Map<string, number>();
    const remarks: Row[] = [];
    for (const found of chosen.rooms.get(from) ?? []) {
      const way =
        found.place === undefined ? found : { ...found, direction: order[found.place] ?? found.direction };
      const written = way.isBare ? undefined : labelOf(way.target);
      const origin = data.lineOf(way.target.children ? way.field[1] : way.target);
      const target = way.to ?? (written === undefined ? undefined : meant(from, written));
      const to = target && names.get(target);
      if (!target || to === undefined) {
        const [word, name] = [
          directionFor(way.direction ?? ''),
          written === undefined ? '' : ` to ${quoted(oneLine(written))}`,
        ];
        const text = `The way${word && ` ${word}`}${name} leads to no room.`;
        remarks.push({ ...entryOf('note', { room, text }), origin });
        notes.add(
          'Made notes of exits that lead to no room',
          `${word && `${word} `}from ${quoted(room)}${name}`,
        );
        continue;
      }
      if (
        written !== undefined &&
        !/^\d+$/.test(written) &&
        !target.labels.some((label) => keyOf(label.trim()) === keyOf(written))
      )
        notes.add('Led exits to the rooms of nearly the same name', `${quoted(written)} to ${quoted(to)}`);
      if (way.isBare)
        notes.add('Led exits that name no room to the next room by its coordinates', quoted(room));
      const word = wordFor(way, to, notes);
      const earlier = exits.get(keyOf(word));
      if (earlier?.to === to && !way.details) continue;
      let direction = word;
      if (
        earlier &&
        earlier.to !== to &&
        (way.isListed ?? (way.direction === undefined || way.direction !== earlier.written))
      ) {
        let number = repeats.get(word) ?? 1;
        while (exits.has(keyOf(direction))) direction = `${word}-${++number}`;
        repeats.set(word, number);
        notes.add(
          'Gave second ways in one direction words of their own',
          `${direction} from ${quoted(room)}`,
        );
      } else if (earlier && earlier.to !== to)
        notes.add('Kept the last of the exits in one direction', `${word} from ${quoted(room)}`);
      const rows = [
        entryOf('exit', { room, direction, to }),
        ...detailsOf(way, room, direction, keys, notes),
      ];
      const item = entryKeys.get(target);
      if (item !== undefined && target !== from && !rows.some(({ kind }) => kind === 'lock'))
        rows.push(entryOf('lock', { room, direction, item }));
      exits.set(keyOf(direction), {
        to,
        written: way.direction,
        rows: rows.map((row) => ({ ...row, origin })),
      });
    }
    return [...[...exits.values()].flatMap(({ rows }) => rows), ...remarks];
  };
}
