// Weighs the evidence that the entries of one container are rooms: above all, that they name each other.
import { isContainer, type Container, type Field } from '../plain-data/data';
import { hasMeaning, hasOwnNumbers, isNumeral, lookupAmong, type Candidate, type Lookup } from './candidates';
import { directionIn, isForeign, KEYS, labelOf, meaningOf, wordsIn } from './keys';
import { withTargets, type Link } from './targets';
import { waysIn, type Way } from './ways';

export interface Survey {
  /** The candidates that are rooms, in order, each with its exits. Some of those may lead to no room. */
  readonly rooms: ReadonlyMap<Candidate, readonly Way[]>;
  readonly lookup: Lookup;
  /** The number of the first room, if exits go by the rooms' places in their list. */
  readonly base: number | undefined;
  /** How many exits lead to another room, or 0 if those are too weak a sign of a world. */
  readonly links: number;
}

const isByNumber = ({ way }: Link) => !way.isBare && isNumeral(labelOf(way.target));
const leadsOn = ({ from, way }: Link) => way.to !== undefined && way.to !== from;
const hasUsualDirection = ({ direction }: Way) =>
  direction !== undefined && meaningOf(direction) === 'direction';

/** Makes a test of whether some link leads back along a link, under another word if it has one. */
function returnTest(links: readonly Link[]): (link: Link) => boolean {
  const words = new Map<Candidate, Map<Candidate | undefined, (string | undefined)[]>>();
  for (const { from, way } of links) {
    const targets = words.get(from) ?? new Map<Candidate | undefined, (string | undefined)[]>();
    // Two words are enough to tell whether one of them differs.
    words.set(from, targets.set(way.to, [way.direction, ...(targets.get(way.to) ?? []).slice(-1)]));
  }
  return (link) => {
    const back = link.way.to && leadsOn(link) ? words.get(link.way.to)?.get(link.from) : undefined;
    return back?.some((word) => word === undefined || word !== link.way.direction) ?? false;
  };
}

/**
 * The links that are exits. Under a key of unknown meaning, half of the values in all rooms must name another room. Numbers
 * do that by chance, so there all must, and most must have a way back.
 */
function credible(links: readonly Link[]): Link[] {
  const isReturned = returnTest(links);
  const isKnown = ({ way }: Link) => {
    const meaning = meaningOf(way.field[0]);
    return meaning === 'direction' || meaning === 'exits';
  };
  const groups = new Map<string, Link[]>();
  for (const link of links.filter((each) => !isKnown(each)))
    if (!groups.get(link.way.field[0])?.push(link)) groups.set(link.way.field[0], [link]);
  const exitKeys = new Set<string>();
  for (const [key, group] of groups) {
    const onward = group.filter(leadsOn);
    const isGuess = meaningOf(key) === undefined && !onward.some(({ way }) => hasUsualDirection(way));
    const fits =
      isGuess && onward.every(isByNumber)
        ? onward.length === group.length && 3 * onward.filter(isReturned).length >= 2 * group.length
        : 2 * onward.length >= group.length;
    // A list of actions has entries that are no exits at all, rather than exits to no room.
    if (fits && !group.some(({ way }) => !way.to && way.target.type === 'object')) exitKeys.add(key);
  }
  // What is seen in each direction may name a room, beside the exits themselves.
  const withExits = new Set(
    links.filter((link) => meaningOf(link.way.field[0]) === 'exits').map(({ from }) => from),
  );
  return links.filter(
    (link) =>
      isKnown(link) ||
      exitKeys.has(link.way.field[0]) ||
      (leadsOn(link) &&
        ((hasUsualDirection(link.way) && (!withExits.has(link.from) || link.way.details !== undefined)) ||
          (!isByNumber(link) && (link.way.details ?? meaningOf(link.way.field[0]) === 'links')))),
  );
}

/** Whether links are those of a world. Services that depend on each other, or pupils' marks, also name other entries. */
function areTelling(links: readonly Link[], rooms: readonly Candidate[], key: string): boolean {
  const onward = links.filter(leadsOn);
  const returned = onward.filter(returnTest(links)).length;
  const isDescribed =
    2 * rooms.filter((room) => hasMeaning(room, 'description', 'brief')).length > rooms.length;
  const mostLeadOn = 2 * onward.length >= links.length;
  const isPlain = (link: Link) => {
    const { direction = '', field } = link.way;
    if (meaningOf(field[0]) === 'exits') return true;
    if (!isByNumber(link)) return hasUsualDirection(link.way);
    if (!mostLeadOn || !/^(north|south|east|west|up$|down$)/.test(directionIn(direction) ?? '')) return false;
    // A column "e" may be the fifth of a, b, c, d and e, and "est" an estimate.
    return direction.length > 1 && !isForeign(direction)
      ? returned > 0 || isDescribed || onward.length === links.length
      : 3 * returned >= onward.length;
  };
  // Bare lists that name each other are common in other data, such as synonyms.
  const mayBeMap = key === '' || KEYS.map.test(wordsIn(key)) || onward.some(({ way }) => way.field[0] !== '');
  return (
    KEYS.rooms.test(wordsIn(key)) ||
    onward.some(isPlain) ||
    (mayBeMap && 2 * returned >= onward.length && mostLeadOn && 2 * onward.length >= rooms.length) ||
    (isDescribed && onward.some(({ way }) => meaningOf(way.field[0]) === 'links'))
  );
}

function linksAmong(candidates: readonly Candidate[], base: number) {
  const lookup = lookupAmong(candidates, base);
  const written = candidates.flatMap((from) => waysIn(from.fields, lookup).map((way) => ({ from, way })));
  const links = credible(withTargets(written, candidates, lookup));
  return { lookup, links, base };
}

/** Whether places in a list count from 0 or from 1 shows in which gives more ways back, and then fewer exits to nowhere. */
function fitOf(links: readonly Link[]): number {
  return 2 * links.filter(returnTest(links)).length - links.filter((link) => !leadsOn(link)).length;
}

/** Whether a candidate is called "rooms" or the like, and has mostly dictionaries under keys that may be their names. */
function isSetOfRooms({ key = '', fields }: Candidate): boolean {
  const mayBeRoom = ([name, { type }]: Field) => type === 'object' && name !== 'exits';
  return KEYS.rooms.test(wordsIn(key)) && 2 * fields.filter(mayBeRoom).length > fields.length;
}

/** Surveys some candidates. A program's `variables` are rooms only if exits join them. */
export function survey(all: readonly Candidate[], { key }: Container, areVariables: boolean): Survey {
  const seen = new Set<unknown>();
  // Two variables may hold one room.
  const candidates = all
    .filter(({ node }) => (isContainer(node) ? seen.size < seen.add(node).size : !areVariables))
    .filter((candidate) => !isSetOfRooms(candidate));
  const fromZero = linksAmong(candidates, 0);
  const isByPosition =
    candidates[0]?.position !== undefined && !hasOwnNumbers(candidates) && fromZero.links.some(isByNumber);
  const fromOne = isByPosition ? linksAmong(candidates, 1) : fromZero;
  const { lookup, links, base } =
    isByPosition && fitOf(fromOne.links) > fitOf(fromZero.links) ? fromOne : fromZero;

  const isCalledRooms = KEYS.rooms.test(wordsIn(key));
  const hasExits = links.some(leadsOn);
  const isSetting = (candidate: Candidate) =>
    hasExits && !isCalledRooms && KEYS.settings.test(wordsIn(candidate.key ?? ''));
  // `"player": {"position": "Hall"}` is no room, and nor is a variable that lists the rooms.
  const isAside = ({ from, way }: Link) =>
    (areVariables && from.node.type !== 'object') ||
    ((areVariables || isSetting(from)) && meaningOf(way.field[0]) === undefined && !hasUsualDirection(way));
  const isNumbered = hasOwnNumbers(candidates);
  const targets = new Set(links.filter(leadsOn).map(({ way }) => way.to));
  // Such as a table's row of units or totals.
  const lacksNumber = (candidate: Candidate) =>
    isNumbered && candidate.key === undefined && !isNumeral(candidate.labels[0]) && !targets.has(candidate);
  const exits = links.filter((link) => !isAside(link) && !lacksNumber(link.from));
  const joined = new Set(exits.filter(leadsOn).flatMap(({ from, way }) => [from, way.to]));
  const isRoom = (candidate: Candidate) =>
    joined.has(candidate) ||
    (!areVariables &&
      candidate.node.type === 'object' &&
      !lacksNumber(candidate) &&
      (!isSetting(candidate) || hasMeaning(candidate, 'direction')));
  const rooms = new Map(candidates.filter(isRoom).map((room): [Candidate, Way[]] => [room, []]));
  for (const { from, way } of exits) rooms.get(from)?.push(way);
  const onward = exits.filter(leadsOn);
  // Among a program's many variables, a few name each other by chance.
  const isChance =
    areVariables &&
    onward.filter(({ way }) => hasUsualDirection(way)).length < 2 &&
    !onward.some(returnTest(exits));
  const isWorld = !isChance && areTelling(exits, [...rooms.keys()], key);
  return {
    rooms,
    lookup: (value) => {
      const found = lookup(value);
      return found && rooms.has(found) ? found : undefined;
    },
    base: isByPosition ? base : undefined,
    links: isWorld ? onward.length : 0,
  };
}
