// Where the marks on a line go, and the colours of regions. The editor and the exported picture both go by this.
import { isBarred, type Exit } from '../world/world';
import { boxAt, meets, type Box, type Point } from './geometry';
import { along, lengthOf, type Path } from './path';
import type { Route } from './route';

const LABEL_HEIGHT = 12;

/** The centre of a direction's label beside the start of a path: on the left as one leaves, unless the room's card is in the way. */
export function labelPoint(path: Path, card: Box, width: number): Point {
  const { step } = along(path, 12);
  const reach = (x: number, y: number) => (Math.abs(x) * width + Math.abs(y) * LABEL_HEIGHT) / 2;
  const { point } = along(path, 9 + reach(step.x, step.y));
  const aside = 4 + reach(step.y, step.x);
  const beside = (side: number) => ({
    x: point.x + side * step.y * aside,
    y: point.y - side * step.x * aside,
  });
  return beside(meets(card, boxAt(beside(1), width, LABEL_HEIGHT)) ? -1 : 1);
}

/**
 * The place of a lock on one side of a route, the way that it bars, and the width that its words may take.
 * Where both sides have one, they make room for each other.
 */
export function lockPlace({ link, path }: Route, exit: Exit): { centre: Point; step: Point; widest: number } {
  const way = exit === link.exit ? 1 : -1;
  const paired = isBarred(way === 1 ? link.back : link.exit);
  const length = lengthOf(path);
  const { step } = along(path, length / 2);
  const level = Math.abs(step.x) > 2 * Math.abs(step.y);
  const { point } = along(path, length / 2 - (paired && !level ? way * 16 : 0));
  return {
    centre: { x: point.x, y: point.y - (paired && level ? way * 13 : 0) },
    step: { x: step.x * way, y: step.y * way },
    widest: level ? Math.min(120, Math.max(40, length - 46)) : 120,
  };
}

/** The hue of the nth region. Steps of the golden angle keep any number of them apart. */
export function regionHue(index: number): number {
  return Math.round(195 + index * 137.5) % 360;
}
