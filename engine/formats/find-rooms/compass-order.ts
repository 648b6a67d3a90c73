// The directions of exits that are written as a list of four, such as `[None, 'Mill', None, 'Pond']`.
import type { Notes } from '../notes';
import type { Survey } from './survey';

/** The usual orders, each with the place that is opposite each place. */
const ORDERS = [
  { words: ['north', 'east', 'south', 'west'], opposites: [2, 3, 0, 1] },
  { words: ['north', 'south', 'east', 'west'], opposites: [1, 0, 3, 2] },
] as const;

/** The direction of each place in those lists, if in one order two thirds of their exits have the opposite way back. */
export function compassOrderOf({ rooms }: Survey, notes: Notes): readonly string[] {
  const exits = [...rooms].flatMap(([from, ways]) =>
    ways.flatMap(({ to, place }) => (to && place !== undefined ? { from, to, place } : [])),
  );
  const targets = new Map(
    [...rooms].map(([from, ways]) => [from, new Map(ways.map(({ place, to }) => [place, to]))]),
  );
  const order = ORDERS.find(({ opposites }) => {
    const returned = exits.filter(({ from, to, place }) => targets.get(to)?.get(opposites[place]) === from);
    return returned.length > 0 && 3 * returned.length >= 2 * exits.length;
  });
  if (order) notes.add(`Read lists of four exits as ${order.words.join(', ')}, which fits their ways back`);
  return order?.words ?? [];
}
