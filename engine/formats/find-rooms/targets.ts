// Where exits lead that do not plainly name a room, as the rooms together show it.
import { compassPoint } from '../../world/directions';
import { elementsOf, membersOf, type Node } from '../json/tree';
import type { Field } from '../plain-data/data';
import { isNumeral, type Candidate, type Lookup } from './candidates';
import { directionIn, labelOf, wordsIn } from './keys';
import type { Way } from './ways';

export interface Link {
  readonly from: Candidate;
  readonly way: Way;
}

const AREA = /^(.+[:/.#]|#)([^:/.#]+)$/;

/** Leads `mill:7` to the room 7, if `mill` is the commonest area that exits name. Any other is another file's. */
function withoutArea(links: readonly Link[], lookup: Lookup): readonly Link[] {
  const split = ({ way }: Link) => (way.to ? [] : (AREA.exec(labelOf(way.target) ?? '') ?? []));
  const counts = new Map<string, number>();
  for (const [, area, id = ''] of links.map(split))
    if (area !== undefined && lookup(id)) counts.set(area, (counts.get(area) ?? 0) + 1);
  const [own, count = 0] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  // Where most exits name their rooms plainly, those with an area lead out of the file.
  if (count <= links.filter(({ way }) => way.to).length) return links;
  return links.map((link) => {
    const [, area, id = ''] = split(link);
    return area === own && !isNumeral(area?.slice(0, -1))
      ? { ...link, way: { ...link.way, to: lookup(id) } }
      : link;
  });
}

/** Reads columns of nothing but 0 and 1 as whether there is an exit, since three rooms would need more numbers. */
function withFlags(links: readonly Link[], rooms: number): readonly Link[] {
  const numbered = new Set(
    links.filter(({ way }) => isNumeral(labelOf(way.target)) && directionIn(way.direction ?? '')),
  );
  const areFlags = [...numbered].every(({ way }) => /^[01]$/.test(labelOf(way.target) ?? ''));
  if (rooms < 3 || numbered.size <= rooms || !areFlags) return links;
  return links.flatMap((link) => {
    if (!numbered.has(link)) return link;
    return labelOf(link.way.target) === '0'
      ? []
      : { ...link, way: { ...link.way, to: undefined, isBare: true } };
  });
}

/** Numbers without directions that lead to their own rooms as often as on are those of a list of exits elsewhere. */
function withoutExitIds(links: readonly Link[]): readonly Link[] {
  const isNumber = ({ way }: Link) =>
    way.to &&
    way.direction === undefined &&
    !way.details &&
    way.place === undefined &&
    isNumeral(labelOf(way.target));
  const numbers = links.filter(isNumber);
  const loops = numbers.filter(({ from, way }) => way.to === from).length;
  if (loops < 2 || 2 * loops < numbers.length) return links;
  return links.map((link) => (isNumber(link) ? { ...link, way: { ...link.way, to: undefined } } : link));
}

type Point = readonly [x: number, y: number, z: number];

const AXES = [/^(x|col|column)$/, /^(y|row)$/, /^(z|floor)$/];
const POSITION = /^(pos|position|coords?|coordinates?)$/;

/** Whether a key gives a room's coordinates, or one of them. */
export const isCoordinate = (key: string): boolean =>
  [POSITION, ...AXES].some((each) => each.test(wordsIn(key)));

function pointIn(fields: readonly Field[]): Point | undefined {
  const [x, y, z] = AXES.map((axis) => labelOf(fields.find(([key]) => axis.test(wordsIn(key)))?.[1]));
  return isNumeral(x) && isNumeral(y) ? [Number(x), Number(y), isNumeral(z) ? Number(z) : 0] : undefined;
}

function pointAt(node: Node | undefined): Point | undefined {
  const written = labelOf(node)?.match(/-?\d+/g) ?? elementsOf(node).map(labelOf);
  const [x, y, z = 0] = written.every(isNumeral) ? written.map(Number) : [];
  return x === undefined || y === undefined ? pointIn(membersOf(node)) : [x, y, z];
}

/** Leads bare directions to the room that is one step away, with y growing whichever way lets more of them arrive. */
function byCoordinates(links: readonly Link[], rooms: readonly Candidate[]): readonly Link[] {
  if (!links.some(({ way }) => way.isBare)) return links;
  const pointOf = ({ fields }: Candidate) =>
    pointIn(fields) ?? pointAt(fields.find(([key]) => POSITION.test(wordsIn(key)))?.[1]);
  const points = new Map(rooms.map((room) => [room, pointOf(room)]));
  const at = new Map([...points].map(([room, point]) => [point?.join(), room]));
  const stepped = (southward: number) =>
    links.map((link): Link => {
      const [point, word] = [points.get(link.from), directionIn(link.way.direction ?? '') ?? ''];
      const { x = 0, y = 0 } = compassPoint(word) ?? {};
      const z = Number(word === 'up') - Number(word === 'down');
      if (!link.way.isBare || !point || !(x || y || z)) return link;
      const to = at.get([point[0] + x, point[1] + y * southward, point[2] + z].join());
      return { ...link, way: { ...link.way, to } };
    });
  const arriving = (each: readonly Link[]) => each.filter(({ way }) => way.to).length;
  const [down, up] = [stepped(1), stepped(-1)];
  return arriving(up) > arriving(down) ? up : down;
}

/** Gives a door that is listed under a room's name the direction of the exit to that room. */
function withDoorsOnExits(links: readonly Link[]): readonly Link[] {
  const directions = new Map<Candidate, Map<Candidate, string>>();
  for (const { from, way } of links)
    if (way.to && way.direction !== undefined && directionIn(way.direction))
      directions.set(from, (directions.get(from) ?? new Map<Candidate, string>()).set(way.to, way.direction));
  return links.map(({ from, way }) => {
    const isDoor = way.to && way.direction === undefined && way.details?.read.length === 0;
    return { from, way: isDoor ? { ...way, direction: directions.get(from)?.get(way.to) } : way };
  });
}

/** The links, with the targets that only show among all the rooms. */
export function withTargets(
  links: readonly Link[],
  rooms: readonly Candidate[],
  lookup: Lookup,
): readonly Link[] {
  const named = withoutExitIds(withFlags(withoutArea(links, lookup), rooms.length));
  return withDoorsOnExits(byCoordinates(named, rooms));
}
