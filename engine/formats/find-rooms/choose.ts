// Chooses the rooms among all the dictionaries and lists of a file, and joins to them what is kept apart from them.
import { quoted } from '../../base/text';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../../document/decode';
import { ROOM_SLOTS, slotFor } from '../json/shape';
import { membersOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import {
  areVariables,
  containersIn,
  isContainer,
  valuesIn,
  type Container,
  type Field,
  type PlainData,
} from '../plain-data/data';
import { candidatesIn, hasMeaning, looseKey, type Candidate } from './candidates';
import { withFieldsKeptApart } from './kept-apart';
import { isForeign, KEYS, labelOf, meaningOf, wordsIn } from './keys';
import { survey, type Survey } from './survey';
import { withWaysBack } from './ways-back';

/** The rooms of a file. */
export interface Chosen extends Survey {
  readonly home: Container;
  /** The containers that are not within a room, the outer ones first. */
  readonly outside: readonly Container[];
  /** The containers that the rooms were read from, or that a note has named already. */
  readonly sources: ReadonlySet<Node>;
}

interface Surveyed extends Survey {
  readonly container: Container;
}

/** Keys such as `dark` and `shown` are common in data that is no world. */
const TELLING_SLOTS = ROOM_SLOTS.filter(({ isLater }) => !isLater);

const isCalledRooms = ({ key }: Container) => KEYS.rooms.test(wordsIn(key));
const hasRoomParts = ({ fields }: Candidate) =>
  fields.some(
    ([key, { type }]) =>
      slotFor(TELLING_SLOTS, key) ?? (meaningOf(key) === 'direction' && type === 'string' && !isForeign(key)),
  );

/** Without exits to go by, rooms must be called so or be the whole file, and have a room's parts. */
function holdsRooms({ container, rooms }: Surveyed, { language }: PlainData): boolean {
  const isRoomLike = (room: Candidate) =>
    hasRoomParts(room) || (isCalledRooms(container) && hasMeaning(room, 'description'));
  if (![...rooms.keys()].some(isRoomLike)) return false;
  if (container.parent) return isCalledRooms(container) && container.parent.node.type === 'object';
  const hasMore = (room: Candidate) =>
    hasMeaning(room, 'exits', 'items') && hasMeaning(room, 'description', 'brief');
  if (container.node.type === 'array') return language !== 'table' && [...rooms.keys()].every(hasMore);
  const isRoom = ([key, { type }]: Field) => type === 'object' || meaningOf(key) === 'start';
  // Earlier releases took JSON for rooms if only one entry looked like a room.
  const areAlike = language === 'json' || (language === 'yaml' && [...rooms.keys()].every(hasRoomParts));
  return areAlike && membersOf(container.node).every(isRoom);
}

/** The one with the most exits, and then the most rooms. Of equals, a variable's later value wins. */
function bestOf(surveys: readonly Surveyed[]): Surveyed | undefined {
  return surveys.reduce<Surveyed | undefined>((best, next) => {
    if (!best) return next;
    const { key, parent } = best.container;
    const isLater = !parent || (key === next.container.key && parent === next.container.parent);
    return (next.links - best.links || next.rooms.size - best.rooms.size || Number(isLater)) > 0
      ? next
      : best;
  }, undefined);
}

const countNamedIn = ({ rooms }: Survey, { lookup }: Survey) =>
  [...rooms.keys()].filter(({ labels: [label] }) => label !== undefined && lookup(label)).length;

/** Further sets of rooms, such as other floors, that the exits of the first lead into. */
function reachedFrom(first: Surveyed, surveys: readonly Surveyed[]): Surveyed[] {
  const owners = new Map<string, Surveyed>();
  for (const other of surveys)
    if (other !== first && other.container.parent && countNamedIn(other, first) === 0)
      for (const { labels } of other.rooms.keys())
        for (const label of labels) owners.set(looseKey(label), other);
  const reached = new Set([first]);
  for (const { rooms } of reached)
    for (const { to, target } of [...rooms.values()].flat()) {
      const owner = !to && owners.get(looseKey(labelOf(target) ?? ''));
      if (owner) reached.add(owner);
    }
  return [...reached];
}

/** The containers that may hold the rooms, the outer ones first. */
function surveysOf(containers: readonly Container[], data: PlainData): Surveyed[] {
  const surveys: Surveyed[] = [];
  // A room's own keys are not searched for more rooms.
  const known = new Set<Node>();
  for (const container of containers) {
    if (known.has(container.node) || !valuesIn(container.node).some(isContainer)) continue;
    const each = { container, ...survey(candidatesIn(container), container, areVariables(container, data)) };
    if (each.links === 0 && !holdsRooms(each, data)) continue;
    surveys.push(each);
    for (const room of each.rooms.keys()) if (hasRoomParts(room)) known.add(room.node);
  }
  return surveys;
}

/** The rooms that some exits join, if those are kept in a container of their own. */
function roomsJoinedBy(exits: Surveyed, surveys: readonly Surveyed[]): Surveyed | undefined {
  const meaning = meaningOf(exits.container.key);
  if (meaning !== 'exits' && meaning !== 'links') return undefined;
  const { size } = exits.rooms;
  return surveys.find(
    (each) => isCalledRooms(each.container) && each.rooms.size >= size && countNamedIn(exits, each) === size,
  );
}

/** The rooms of some data. Absent if nothing in it looks like rooms. Throws if they pass the limit. */
export function chooseRooms(data: PlainData, notes: Notes): Chosen | undefined {
  const containers = containersIn(data.root);
  const surveys = surveysOf(containers, data);
  const best = bestOf(surveys);
  if (!best) return undefined;
  const first = roomsJoinedBy(best, surveys) ?? best;
  const parts = reachedFrom(first, surveys);
  const candidates = parts.flatMap(({ rooms }) => [...rooms.keys()]);
  if (candidates.length > MAX_ROOMS) throw new Error(TOO_MANY_ROOMS);
  const surveyAgain = (rooms: readonly Candidate[]) => survey(rooms, first.container, false);
  const together = parts.length > 1 ? surveyAgain(candidates) : first;

  const sources = new Set(parts.map(({ container }) => container.node));
  const inside = new Set(candidates.map(({ node }) => node));
  for (const { node, parent } of containers)
    if (parent && (inside.has(parent.node) || (sources.has(parent.node) && parent.node.type === 'array')))
      inside.add(node);
  const outside = containers.filter(({ node }) => !inside.has(node));
  for (const other of surveys) {
    const { container, links, rooms } = other;
    if (links === 0 || other === best || sources.has(container.node)) continue;
    if ([...rooms.keys()].some(({ node }) => inside.has(node))) continue;
    notes.add(
      'Read the set of rooms with the most exits, and left out others',
      `line ${data.lineOf(container.node)}`,
    );
    sources.add(container.node);
  }
  const { rooms, tables } = withFieldsKeptApart(
    together,
    outside.filter((each) => !sources.has(each.node) && each !== first.container.parent),
  );
  for (const { key, node } of tables) {
    notes.add('Gave the rooms what is kept apart under their names', quoted(key));
    sources.add(node);
  }
  const whole = tables.length > 0 ? surveyAgain(rooms) : together;
  return { ...whole, rooms: withWaysBack(whole, notes), home: first.container, outside, sources };
}
