import { COMPASS } from '../world/directions';
import type { World } from '../world/world';

const USUAL_ORDER = [
  ...'left west north south east up down right'.split(' '),
  ...COMPASS.map(({ word }) => word),
];

/** The world's commonest directions, which have places of their own. A secret exit does not count, as its place would show. */
export function waysOf({ rooms }: World, most: number): string[] {
  const counts = new Map<string, number>();
  for (const { exits } of rooms)
    for (const { direction, gate } of exits)
      if (!gate || gate.text !== undefined) counts.set(direction, (counts.get(direction) ?? 0) + 1);
  const rank = (direction: string) => USUAL_ORDER.indexOf(direction) + 1 || USUAL_ORDER.length + 1;
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, most);
  return commonest.map(([direction]) => direction).sort((a, b) => rank(a) - rank(b));
}
