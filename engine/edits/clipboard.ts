// Rooms and labels as world.txt lines, which is how they travel between windows and text editors.
import { someOf } from '../analysis/wording';
import { counted, keyOf, quoted } from '../base/text';
import { hangs, itemsBroughtBy, orphansAmong } from '../document/anchors';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import { linesOfKind, readDocument, type Line } from '../document/document';
import {
  clausesOf,
  directionOf,
  entryOf,
  homeOf,
  identityOf,
  isKind,
  ownerOf,
  printEntry,
  roomsNamedIn,
  valuesOf,
  withRoomNames,
  type Entry,
} from '../document/entry';
import { byKind } from '../kinds/table';
import type { Cells } from '../layout/lay-out';
import { NO_PLACEMENT, place } from '../layout/placement';
import { exitToward, type Cell, type Label, type LineId } from '../model/records';
import { isScenery } from '../play/names';
import { flagUses } from '../world/flags';
import { shapeFault } from '../world/line-checks';
import { readWorld } from '../world/read';
import { regionsOf, roomNamed, type Room, type World } from '../world/world';
import { listed } from './described';
import { add, type Edit } from './edit';
import { placeValues } from './label-places';
import { freeLabelPlace, labelCopies } from './labels';
import { atValues, centredOn, offsetBetween, settle, writePositions } from './positions';
import { coloursOf } from './regions';
import { namer } from './rooms';

const entriesOf = (lines: readonly Line[]) => lines.flatMap(({ entry }) => entry ?? []);

/** The lines that belong to no room but go with these: their characters' hints, and their items' texts and names. */
function belongingsOf({ settings }: World, lines: readonly Line[]): Entry[] {
  const hanging = settings.lines.filter((line) => hangs(line) && line.entry?.kind !== 'colour');
  const others = new Set(orphansAmong([...hanging, ...lines]).map(({ line }) => line));
  const items = itemsBroughtBy(entriesOf(lines));
  for (const { entry } of linesOfKind(lines, 'scenery')) items.delete(keyOf(valuesOf(entry).item));
  // An item is scenery wherever it lies, even if the line that says so is another room's.
  const scenery = settings.scenery.filter(({ item }) => items.delete(keyOf(item)));
  return [
    ...entriesOf(hanging.filter((line) => !others.has(line))),
    ...scenery.map(({ item }) => entryOf('scenery', { room: '', item })),
  ];
}

/** Makes a function that says whether a line of one of some rooms is on an exit that leads away from them all. */
function leavingTest(rooms: readonly Room[]): (room: Room, entry: Entry) => boolean {
  const ids = new Set(rooms.map(({ id }) => id));
  return (room, entry) => {
    const direction = directionOf(entry);
    return direction !== undefined && !ids.has(exitToward(room, direction)?.to ?? -1);
  };
}

/**
 * Some rooms and labels as a world of their own: all the rooms' lines, rules, belongings and colours, but only the exits
 * between them.
 */
export function copyRooms(
  world: World,
  cells: Cells,
  rooms: readonly Room[],
  labels: readonly Label[] = [],
): string {
  const names = new Set(rooms.map(({ name }) => keyOf(name)));
  const leaves = leavingTest(rooms);
  const entries = rooms.flatMap((room): Entry[] => {
    // A clause may name another room, which pasting looks for.
    const own = entriesOf(room.lines).filter(
      (entry) =>
        entry.kind !== 'at' &&
        !leaves(room, entry) &&
        (entry.kind !== 'exit' || roomsNamedIn(entry).every((name) => names.has(keyOf(name)))),
    );
    return [...own, entryOf('at', atValues(room.name, cells.get(room.id) ?? { column: 0, row: 0 }))];
  });
  const placed = world.settings.lines.filter(({ entry }) => entry && names.has(keyOf(homeOf(entry) ?? '')));
  const belongings = belongingsOf(world, [...rooms.flatMap(({ lines }) => lines), ...placed]);
  const words = labels.map(({ at, text }) => entryOf('label', { ...placeValues(at), text }));
  return byKind([...entries, ...entriesOf([...placed, ...coloursOf(world, rooms)]), ...belongings, ...words])
    .map((entry) => `${printEntry(entry)}\n`)
    .join('');
}

/** What to say of the gates and rules that bear on some rooms and that a copy of them lacks, if there are any. */
export function leftOutOfCopy({ settings }: World, rooms: readonly Room[]): string | undefined {
  const names = new Set(rooms.map(({ name }) => keyOf(name)));
  const isCopied = (name = '') => names.has(keyOf(name));
  const leaves = leavingTest(rooms);
  const gates = rooms.flatMap((room) =>
    entriesOf(linesOfKind(room.lines, 'gate')).filter((entry) => leaves(room, entry)),
  );
  const rules = entriesOf(settings.lines).filter(
    (entry) => !isCopied(homeOf(entry)) && roomsNamedIn(entry).some(isCopied),
  );
  return gates.length + rules.length > 0 ? `The copy lacks ${listed([...gates, ...rules])}.` : undefined;
}

/** For each rule of a room, the next of its kind that holds anywhere. A copy must come before that too. */
function laterRules({ settings }: World): Map<string, LineId> {
  const found = new Map<string, LineId>();
  const next = new Map<string, LineId>();
  for (const { id, entry } of settings.lines.toReversed()) {
    if (!entry || !clausesOf(entry)) continue;
    const later = next.get(entry.kind);
    if (homeOf(entry) === undefined) next.set(entry.kind, id);
    else if (later !== undefined) found.set(identityOf(entry), later);
  }
  return found;
}

/** What to say of the flags that pasted lines have in common with those that are there, if they have any. */
function sharedFlags(world: World, pasted: readonly Entry[]): string | undefined {
  const flags = flagUses(world);
  const shared = pasted
    .flatMap((entry) => clausesOf(entry)?.mentions ?? [])
    .flatMap(({ role, text }) => (role === 'flag' ? (flags.get(keyOf(text))?.name ?? []) : []));
  const names = [...new Set(shared)].map(quoted);
  if (names.length === 0) return undefined;
  return `The new lines share the flag${names.length > 1 ? 's' : ''} ${someOf(names, 'and')} with the old ones.`;
}

/** How far pasted labels go that come without rooms: the first to a cell, or else from its own, to open paper. */
function offsetOfLabels(world: World, cells: Cells, first: Label, centre = first.at): Cell {
  return offsetBetween(first.at, freeLabelPlace(world, cells, { text: first.text, at: centre }));
}

/**
 * Adds the rooms and labels in some world.txt lines, centred on a cell or else where they say, and clear of other rooms.
 * Names that are taken get numbers. A line that would dangle or overwrite something is left out, and counted.
 */
export function paste(world: World, cells: Cells, text: string, centre?: Cell): Edit {
  const source = readWorld(readDocument(text));
  const { labels } = source.settings;
  if (source.rooms.length + labels.length === 0)
    return { refused: 'There is no room to paste. A room is a line such as room;Hall;A draughty hall.' };
  if (world.rooms.length + source.rooms.length > MAX_ROOMS) return { refused: TOO_MANY_ROOMS };

  const nameFor = namer(world);
  // Free names go first, so that a numbered one never takes the name of another pasted room.
  const inTurn = source.rooms.toSorted(
    (a, b) => Number(!!roomNamed(world, a.name)) - Number(!!roomNamed(world, b.name)),
  );
  const names = new Map(inTurn.map(({ name }) => [keyOf(name), nameFor(name)]));
  const resolve = (name: string) => names.get(keyOf(name)) ?? roomNamed(world, name)?.name;
  let existing: Map<string, string> | undefined;

  const revisions = writePositions(world, cells);
  const later = laterRules(world);
  const pasted: Entry[] = [];
  const regions = new Set(regionsOf(world).map(keyOf));
  let leftOut = 0;
  for (const line of source.document.lines) {
    const { entry } = line;
    if (entry?.kind === 'at' || /^\s*(#|$)/.test(line.text)) continue;
    if (
      !entry ||
      shapeFault(line, entry) ||
      roomsNamedIn(entry).some((name) => resolve(name) === undefined)
    ) {
      leftOut++;
      continue;
    }
    if (isKind(entry, 'scenery') && homeOf(entry) === undefined && isScenery(world, valuesOf(entry).item))
      continue;
    if (entry.kind === 'label') continue;
    // A region that is here already keeps its own look, and no room is the worse for that.
    if (isKind(entry, 'colour') && regions.has(keyOf(valuesOf(entry).region))) continue;
    const renamed = withRoomNames(entry, resolve);
    if (!names.has(keyOf(ownerOf(entry) ?? homeOf(entry) ?? ''))) {
      existing ??= new Map(
        world.document.lines.flatMap((each) =>
          each.entry ? [[identityOf(each.entry), printEntry(each.entry)]] : [],
        ),
      );
      const known = existing.get(identityOf(renamed));
      // A hint or an item's text that this world has word for word is not missed.
      if (known !== undefined && (known !== printEntry(renamed) || ownerOf(entry) !== undefined)) leftOut++;
      if (known !== undefined) continue;
    }
    pasted.push(renamed);
    revisions.push({ add: renamed, before: later.size > 0 ? later.get(identityOf(entry)) : undefined });
  }

  const spots = place(source, NO_PLACEMENT).cells;
  const written = source.rooms.map(({ id }) => spots.get(id) ?? { column: 0, row: 0 });
  const select = source.rooms.map(({ name }) => resolve(name) ?? name);
  const places = settle(cells, centre ? centredOn(centre, written) : written);
  places.forEach((cell, index) => revisions.push(add('at', atValues(select[index] ?? '', cell))));
  const [[from], [to], [first]] = [written, places, labels];
  const by = from && to ? offsetBetween(from, to) : first && offsetOfLabels(world, cells, first, centre);

  const sentences = [
    leftOut > 0 &&
      `Pasted ${select.length > 0 ? counted(select.length, 'room') : counted(labels.length, 'label')}, and left out ${counted(leftOut, 'line')} that did not fit this world.`,
    sharedFlags(world, pasted),
  ];
  return {
    name: 'Paste',
    revisions: by ? revisions.concat(labelCopies(labels, by)) : revisions,
    select,
    notice: sentences.filter(Boolean).join(' ') || undefined,
  };
}

/** Adds a copy of some rooms and labels beside them. */
export function duplicate(
  world: World,
  cells: Cells,
  rooms: readonly Room[],
  labels: readonly Label[] = [],
): Edit {
  const edit = paste(world, cells, copyRooms(world, cells, rooms, labels));
  if ('refused' in edit) return edit;
  const notice = [edit.notice, leftOutOfCopy(world, rooms)].filter(Boolean).join(' ') || undefined;
  return { ...edit, name: 'Duplicate', notice };
}
