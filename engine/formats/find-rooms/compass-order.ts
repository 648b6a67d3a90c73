// The directions of exits that are written as a list of four or six, such as `[None, 'Mill', None, 'Pond']`, or numbered from 0.
import type { Notes } from '../notes';
import type { Survey } from './survey';

/** The usual orders, each with the place that is opposite each place. */
const ORDERS = [
  { words: ['north', 'east', 'south', 'west', 'up', 'down'], opposites: [2, 3, 0, 1, 5, 4] },
  { words: ['north', 'south', 'east', 'west', 'up', 'down'], opposites: [1, 0, 3, 2, 5, 4] },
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
  const words = order?.words.slice(0, exits.some(({ place }) => place > 3) ? 6 : 4);
  if (words) notes.add(`Read the order of exits as ${words.join(', ')}, which fits their ways back`);
  return order?.words ?? [];
}
