// From a document to its world. Only the lines that differ from an earlier world's are looked at, with the rooms that
// they concern, so an edit costs little in a big world. A first reading is the difference from an empty one.
import { didYouMean, nearFinder, type NearFinder } from '../base/near';
import { keyOf } from '../base/text';
import { difference, lineNumbers, type Difference } from '../document/difference';
import { linesOfKind, type Document, type Line } from '../document/document';
import { clausesOf, ownerOf, roomsNamedIn, valuesOf, type Entry } from '../document/entry';
import { goesByCells } from '../kinds/options';
import { isClassic, isOptionalRoom, KIND_NAMES, KINDS, roleOf, type Kind } from '../kinds/table';
import { isSpeech } from '../model/clauses';
import { readClauses } from '../model/read-clauses';
import type { RoomId } from '../model/records';
import { respelling, respellingInClauses, shapeFault, skippedLineChecker, unusable } from './line-checks';
import { updateOverlaps } from './overlaps';
import { noRoomCalled, type Finding, type LineFinding } from './problem';
import { problemsOf, reviewRoom } from './review';
import { buildRoom } from './room';
import { indexRooms } from './room-index';
import { buildSettings } from './settings';
import { UnusableLines } from './unusable-lines';
import { findRoom, roomOfLine, skippedLines, type Room, type Settings, type World } from './world';

const NO_WORLD: World = {
  document: { byteOrderMark: false, lines: [], nextId: 0 },
  ...{
    rooms: [],
    settings: buildSettings([], []),
    addedKinds: [],
    problems: [],
    indexById: new Map(),
    idByName: new Map(),
  },
  structureKey: {},
  reading: { skipped: [], reviews: new Map(), kindCounts: new Map(), overlaps: [] },
};

const nearNames = new WeakMap<World['idByName'], Map<string, readonly string[]>>();

/** Reads a document. */
export function readWorld(document: Document): World {
  return updateWorld(NO_WORLD, document);
}

/** The world of a changed document, equal to a first reading of it. Rooms that are as they were keep their objects. */
export function updateWorld(before: World, document: Document): World {
  const changed = difference(before.document, document);
  const gone = new Set(changed.removed);
  const numbers = lineNumbers(document);
  const inOrder = (lines: Line[]) => lines.sort((a, b) => (numbers[a.id] ?? 0) - (numbers[b.id] ?? 0));
  const { idByName, indexById, invalidated } = indexRooms(before, changed, gone, numbers);
  const idOf = (name: string) => idByName.get(keyOf(name));

  const reopened = new Set(changed.removed.flatMap((line) => roomOfLine(before, line) ?? []));
  const mentions = ({ entry }: Line) =>
    entry && roomsNamedIn(entry).some((name) => invalidated.has(before.idByName.get(keyOf(name)) ?? -1));
  for (const room of invalidated.size > 0 ? before.rooms : []) {
    // Without a review, a room's exits show all that it names. A repeated exit's earlier line may name more.
    const suspect = before.reading.reviews.has(room.id)
      ? room.lines.some(mentions)
      : room.exits.some(({ to }) => invalidated.has(to));
    if (suspect || invalidated.has(room.id)) reopened.add(room);
  }

  const stays = (line: Line) => !gone.has(line);
  const adrift = new Set(invalidated.size > 0 ? before.settings.lines.filter(mentions) : []);
  const again = [...skippedLines(before), ...adrift, ...[...reopened].flatMap(({ lines }) => lines)];
  const roomless = before.settings.lines.filter((line) => stays(line) && !adrift.has(line));
  const nearRoom = roomFinder(document, idByName);
  const skipped: Line[] = [];
  const faults = new UnusableLines();
  const skip = (line: Line, fault: Finding | undefined) => {
    skipped.push(line);
    if (fault) faults.add(numbers[line.id] ?? 0, fault);
  };
  const checkSkipped = skippedLineChecker();
  const firstRecord = document.lines.findIndex(({ entry }) => entry) + 1 || Infinity;
  const groups = new Map<RoomId, Line[]>();
  for (const line of again.length > 0
    ? inOrder(again.filter(stays).concat(changed.inserted))
    : changed.inserted) {
    const { entry } = line;
    if (!entry) {
      if (line.text !== '' && /^\s*[^\s#]/.test(line.text))
        skip(line, checkSkipped(line, (numbers[line.id] ?? 0) > firstRecord));
      continue;
    }
    const owned = KINDS[entry.kind].scope === 'room';
    const id = owned ? idOf(ownerOf(entry) ?? '') : undefined;
    const lost =
      owned && id === undefined
        ? 0
        : entry.fields.findIndex(
            (field, at) =>
              (at > 0 || (field !== '' && isOptionalRoom(entry.kind, at))) &&
              roleOf(entry.kind, at) === 'room' &&
              idOf(field) === undefined,
          );
    const fault =
      shapeFault(line, entry) ??
      (lost < 0
        ? unknownRoomInClauses(line, entry, idOf, nearRoom)
        : unknownRoom(line, entry, lost, nearRoom));
    if (fault) skip(line, fault);
    else if (id === undefined) roomless.push(line);
    else if (!groups.get(id)?.push(line)) groups.set(id, [line]);
  }

  const reviews = new Map(before.reading.reviews);
  const kindCounts = new Map(before.reading.kindCounts);
  const count = (lines: readonly Line[], by: number) => {
    for (const { entry } of lines)
      if (entry && !isClassic(entry.kind)) kindCounts.set(entry.kind, (kindCounts.get(entry.kind) ?? 0) + by);
  };
  const close = (room: Room) => {
    reviews.delete(room.id);
    count(room.lines, -1);
  };
  reopened.forEach(close);
  const rooms = indexById === before.indexById ? [...before.rooms] : new Array<Room>(indexById.size);
  if (indexById !== before.indexById) {
    for (const room of before.rooms) if (!invalidated.has(room.id)) rooms[indexById.get(room.id) ?? 0] = room;
  }
  const moved: Room[] = [];
  for (const [id, group] of groups) {
    const earlier = findRoom(before, id);
    const grows = earlier && !reopened.has(earlier);
    if (grows) close(earlier);
    const room = buildRoom(id, grows ? inOrder(earlier.lines.concat(group)) : group, idByName);
    const review = reviewRoom(room);
    if (review) reviews.set(id, review);
    count(room.lines, 1);
    if (room.at?.column !== earlier?.at?.column || room.at?.row !== earlier?.at?.row) moved.push(room);
    rooms[indexById.get(id) ?? 0] = earlier && isSameRoom(earlier, room) ? earlier : room;
  }

  const findings: LineFinding[] = [];
  const built = buildSettings(inOrder(roomless), rooms, (line, finding) => findings.push([line, finding]));
  const settings = isSameSettings(before.settings, built) ? before.settings : built;
  count(before.settings.lines, -1);
  count(roomless, 1);
  for (const [kind, lines] of kindCounts) if (lines === 0) kindCounts.delete(kind);
  const addedKinds: Kind[] = KIND_NAMES.filter(
    (kind) => kindCounts.has(kind) && KINDS[kind].audience === 'game',
  );
  const structureKey = isOnlyWording(before, changed, numbers) ? before.structureKey : {};
  const structure = { rooms, settings, indexById, idByName, structureKey };
  const overlaps = updateOverlaps(before, structure, moved);
  const world = { ...structure, document, addedKinds, reading: { skipped, reviews, kindCounts, overlaps } };
  return { ...world, problems: problemsOf(world, faults.problems(), findings) };
}

/** Makes a function that finds the room that a misspelt name means. Its answers last while the names do. */
function roomFinder({ lines }: Document, idByName: World['idByName']): NearFinder {
  const answers = nearNames.get(idByName) ?? new Map<string, readonly string[]>();
  nearNames.set(idByName, answers);
  const isFirst = ({ id, entry }: Line) =>
    entry?.kind === 'room' && idByName.get(keyOf(ownerOf(entry) ?? '')) === id;
  return nearFinder(() => lines.filter(isFirst).map(({ entry }) => ownerOf(entry as Entry) ?? ''), answers);
}

function unknownRoom(line: Line, entry: Entry, field: number, nearRoom: NearFinder): Finding {
  const name = entry.fields[field] ?? '';
  const near = nearRoom(name);
  const message = `${noRoomCalled(name)} ${didYouMean(near) ?? 'Add it, or remove this line.'}`;
  return unusable(entry, 'unknown-room', message, respelling(line, field, near));
}

function unknownRoomInClauses(
  line: Line,
  entry: Entry,
  idOf: (name: string) => RoomId | undefined,
  nearRoom: NearFinder,
): Finding | undefined {
  const lost = clausesOf(entry)?.mentions.find(
    ({ role, text }) => role === 'room' && idOf(text) === undefined,
  );
  if (!lost) return undefined;
  const near = nearRoom(lost.text);
  const message = `${noRoomCalled(lost.text)} ${didYouMean(near) ?? 'Add it, or remove this line.'}`;
  return unusable(entry, 'unknown-room', message, respellingInClauses(line, 'room', lost.text, near));
}

function isSameList<Each>(a: readonly Each[], b: readonly Each[]): boolean {
  return a.length === b.length && a.every((each, index) => each === b[index]);
}

function isSameRoom(a: Room, b: Room): boolean {
  return isSameList(a.lines, b.lines) && a.exits.every(({ to }, index) => to === b.exits[index]?.to);
}

function isSameSettings(a: Settings, b: Settings): boolean {
  return (
    isSameList(a.lines, b.lines) &&
    a.hasCharacters === b.hasCharacters &&
    isSameList([...a.options], [...b.options])
  );
}

/** Clauses without the text of their last `say`, `win` or `lose`. */
function withoutText(clauses: string): string {
  const last = readClauses(clauses).effects.at(-1);
  return last && isSpeech(last) ? clauses.slice(0, clauses.length - last.text.length).trimEnd() : clauses;
}

/** Whether lines changed only in their prose, or in positions that the game does not go by. */
function isOnlyWording(
  { document, settings }: World,
  { removed, inserted }: Difference,
  numbers: Int32Array,
): boolean {
  const placesCount = () =>
    linesOfKind(settings.lines, 'option').some(({ entry }) => goesByCells(valuesOf(entry).option));
  const isReworded = (old: Line, index: number) => {
    const line = inserted[index] as Line;
    const { entry } = line;
    if (line.id !== old.id || numbers[line.id] !== lineNumbers(document)[line.id]) return false;
    if (!entry || !old.entry) return entry === old.entry;
    if (entry.kind !== old.entry.kind || shapeFault(line, entry) || shapeFault(old, old.entry)) return false;
    const isFree = (at: number) =>
      roleOf(entry.kind, at) === 'prose' ||
      entry.kind === 'label' ||
      (entry.kind === 'at' && at > 0 && !placesCount());
    const isSameRule = (field: string, at: number) =>
      roleOf(entry.kind, at) === 'clauses' && withoutText(field) === withoutText(old.entry?.fields[at] ?? '');
    return entry.fields.every(
      (field, at) => field === old.entry?.fields[at] || isFree(at) || isSameRule(field, at),
    );
  };
  return removed.length === inserted.length && removed.every(isReworded);
}
