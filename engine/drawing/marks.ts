// What the map shows, and where: the one description that the editor and the exported picture both draw.
// Each of them has a style, which turns every sort of mark into shapes.
import { keyOf } from '../base/text';
import { boxAt, cardAround, meets, type Box, type Point } from '../layout/geometry';
import { EVERYONE, isBarred, itemsOfGoal, type Exit } from '../model/records';
import type { WorldStructure } from '../world/world';
import { along, lengthOf, type Path } from './path';
import type { Route } from './route';
import type { Card, Scene } from './scene';

export interface LineMark {
  readonly mark: 'line';
  readonly route: Route;
  readonly oneWay: boolean;
}

export interface CardMark extends Card {
  readonly mark: 'card';
  readonly isStart: boolean;
  /** All that must be brought here to win. */
  readonly goal: readonly string[];
  readonly characters: readonly string[];
  /** One of them has hints to give. */
  readonly hasHints: boolean;
  /** A region is named once, on the first of its cards. */
  readonly regionName: string | undefined;
}

/** The direction of an exit whose line does not show it. */
export interface LabelMark {
  readonly mark: 'label';
  readonly route: Route;
  readonly text: string;
  /** Where its centre goes, once its width is known. */
  readonly centreFor: (width: number) => Point;
}

/** A lock or a challenge. */
export interface LockMark {
  readonly mark: 'lock';
  readonly exit: Exit;
  /** `?` for a challenge, and the key's name. */
  readonly text: string;
  readonly centre: Point;
  /** The way that it bars. */
  readonly step: Point;
  /** The width that its words may take. */
  readonly widest: number;
}

export type Mark = LineMark | CardMark | LabelMark | LockMark;

export const LABEL_HEIGHT = 12;

/** The centre of a direction's label beside the start of a path: on the left as one leaves, unless the room's card is in the way. */
function labelPoint(path: Path, card: Box, width: number): Point {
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

/** The mark of a lock on one side of a route. Where both sides have one, they make room for each other. */
export function lockMark({ link, path }: Route, exit: Exit): LockMark {
  const way = exit.id === link.exit.id ? 1 : -1;
  const paired = isBarred(way === 1 ? link.back : link.exit);
  const length = lengthOf(path);
  const { step } = along(path, length / 2);
  const level = Math.abs(step.x) > 2 * Math.abs(step.y);
  const { point } = along(path, length / 2 - (paired && !level ? way * 16 : 0));
  return {
    mark: 'lock',
    exit,
    text: [exit.challenge && '?', exit.lock].filter(Boolean).join(' '),
    centre: { x: point.x, y: point.y - (paired && level ? way * 13 : 0) },
    step: { x: step.x * way, y: step.y * way },
    widest: level ? Math.min(120, Math.max(40, length - 46)) : 120,
  };
}

/** The marks of a scene, from the bottom up. A route that is `alwaysLabelled` names even the directions that it shows. */
export function marksOf(
  { rooms, settings }: WorldStructure,
  { cards, routes }: Pick<Scene, 'cards' | 'routes'>,
  alwaysLabelled?: (route: Route) => boolean,
): Mark[] {
  const marks = routes.map((route): Mark => ({ mark: 'line', route, oneWay: !route.link.back }));
  const named = new Set<string | undefined>();
  for (const { room, centre } of cards) {
    const characters = room.characters.map(({ name }) => name);
    marks.push({
      mark: 'card',
      room,
      centre,
      isStart: room.id === rooms[0]?.id,
      goal: itemsOfGoal(room.goal),
      characters,
      hasHints: [EVERYONE, ...characters].some((name) => settings.hints.has(keyOf(name))),
      regionName: named.has(room.region) ? undefined : room.region,
    });
    named.add(room.region);
  }
  for (const route of routes) {
    for (const side of [0, 1] as const) {
      const exit = side === 0 ? route.link.exit : route.link.back;
      if (exit && (route.labelled[side] || alwaysLabelled?.(route))) {
        const path = side === 0 ? route.path : route.path.toReversed();
        const centreFor = (width: number) => labelPoint(path, cardAround(route.centres[side]), width);
        marks.push({ mark: 'label', route, text: exit.direction, centreFor });
      }
      if (exit && isBarred(exit)) marks.push(lockMark(route, exit));
    }
  }
  return marks;
}

/** The hue of the nth region. Steps of the golden angle keep any number of them apart. */
export function regionHue(index: number): number {
  return Math.round(195 + index * 137.5) % 360;
}
