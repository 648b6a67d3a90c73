// What the map shows, and where: the one description that the editor and the exported picture both draw.
// Each of them has a style, which turns every sort of mark into shapes.
import { keyOf } from '../base/text';
import { boxAt, cardAround, meets, type Box, type Point } from '../layout/geometry';
import type { GoLink } from '../layout/go-links';
import { printClause } from '../model/clauses';
import { EVERYONE, isBarred, itemsOfGoal, type Exit, type LineId } from '../model/records';
import { labelOf } from '../world/clause-records';
import type { WorldStructure } from '../world/world';
import type { GoRoute } from './go-routes';
import { along, lengthOf, type Path } from './path';
import { extrasOf, type RoomExtras } from './room-extras';
import type { Route } from './route';
import type { Card, MarkedScene } from './scene';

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

  readonly extras: RoomExtras;
}

/** The direction of an exit whose line does not show it. */
export interface DirectionMark {
  readonly mark: 'direction';
  readonly route: Route;
  readonly text: string;
  /** Where its centre goes, once its size is known. */
  readonly centreFor: (width: number, height?: number) => Point;
}

/** The place of something that bars an exit. */
interface OnLine {
  readonly exit: Exit;
  readonly centre: Point;
  /** The way that it bars. */
  readonly step: Point;
  /** The width that its words may take. */
  readonly widest: number;
}

/** A lock or a challenge. */
export interface LockMark extends OnLine {
  readonly mark: 'lock';
  /** `?` for a challenge, and the key's name. */
  readonly text: string;
}

export interface GateMark extends OnLine {
  readonly mark: 'gate';
  readonly rule: LineId;
  /** While it is shut, players are not told of the exit. */
  readonly secret: boolean;
  /** Its first condition, and how many follow. */
  readonly text: string;
}

/** The way that some rules move the player. */
interface GoLineMark {
  readonly mark: 'go-line';
  readonly route: GoRoute;
}

export interface GoLabelMark {
  readonly mark: 'go-label';
  readonly link: GoLink;
  /** What sets off its first rule. */
  readonly text: string;
  /** How many other rules it stands for. */
  readonly more: number;
  readonly centre: Point;
}

export type Mark = LineMark | GoLineMark | CardMark | DirectionMark | GoLabelMark | LockMark | GateMark;

export const DIRECTION_HEIGHT = 12;

/** The centre of a direction's label beside the start of a path: on the left as one leaves, unless the room's card is in the way. */
function labelPoint(path: Path, card: Box, width: number, height: number): Point {
  const { step } = along(path, 12);
  const reach = (x: number, y: number) => (Math.abs(x) * width + Math.abs(y) * height) / 2;
  const { point } = along(path, 9 + reach(step.x, step.y));
  const aside = 4 + reach(step.y, step.x);
  const beside = (side: number) => ({
    x: point.x + side * step.y * aside,
    y: point.y - side * step.x * aside,
  });
  return beside(meets(card, boxAt(beside(1), width, height)) ? -1 : 1);
}

/** Where a lock or a gate on one side of a route goes. A line has up to four, which make room for each other. */
function placeOn({ link, path }: Route, exit: Exit, sort: 'gate' | 'lock'): OnLine {
  const way = exit.id === link.exit.id ? 1 : -1;
  const [out, back] = way === 1 ? [exit, link.back] : [link.exit, exit];
  // From either room, its gate comes before its lock, as in play.
  const present = [out.gate, isBarred(out), isBarred(back), back?.gate].map(Boolean);
  const own = way === 1 ? Number(sort === 'lock') : 2 + Number(sort === 'gate');
  const count = present.filter(Boolean).length;
  const aside = present.slice(0, own).filter(Boolean).length - (count - 1) / 2;
  const length = lengthOf(path);
  const { step } = along(path, length / 2);
  const level = Math.abs(step.x) > 2 * Math.abs(step.y);
  const { point } = along(path, length / 2 + (level ? 0 : aside * (count > 2 ? 23 : 32)));
  return {
    exit,
    centre: { x: point.x, y: point.y + (level ? aside * 26 : 0) },
    step: { x: step.x * way, y: step.y * way },
    widest: level ? Math.min(120, Math.max(40, length - 46)) : 120,
  };
}

/** The mark of a lock on one side of a route. */
export function lockMark(route: Route, exit: Exit): LockMark {
  const text = [exit.challenge && '?', exit.lock].filter(Boolean).join(' ');
  return { mark: 'lock', text, ...placeOn(route, exit, 'lock') };
}

/** The first of some names, and how many follow: `cog`, `cog +2`. */
export function firstOf(names: readonly string[]): string {
  return `${names[0] ?? ''}${names.length > 1 ? ` +${names.length - 1}` : ''}`;
}

/** Whether an exit's gate can be shut, and then says nothing, so that the room does not list the exit. */
export function isSecret(exit: Exit | undefined): boolean {
  return exit?.gate !== undefined && exit.gate.text === undefined && exit.gate.conditions.length > 0;
}

/** The mark of the gate on one side of a route, if it has one. */
export function gateMark(route: Route, exit: Exit | undefined): GateMark | undefined {
  if (!exit?.gate) return undefined;
  const { id, conditions } = exit.gate;
  return {
    mark: 'gate',
    rule: id,
    secret: isSecret(exit),
    text: firstOf(conditions.map(printClause)) || 'always open',
    ...placeOn(route, exit, 'gate'),
  };
}

/** The label of a `go` line. */
export function goLabelMark({ link, labelAt }: GoRoute): GoLabelMark {
  const text = `${link.from === undefined ? 'anywhere: ' : ''}${labelOf(link.rules[0])}`;
  return { mark: 'go-label', link, text, more: link.rules.length - 1, centre: labelAt };
}

/** The mark of a card. */
export function cardMark(world: WorldStructure, { room, centre }: Card): CardMark {
  const characters = room.characters.map(({ name }) => name);
  return {
    mark: 'card',
    room,
    centre,
    isStart: room.id === world.rooms[0]?.id,
    goal: itemsOfGoal(room.goal),
    characters,
    hasHints: [EVERYONE, ...characters].some((name) => world.settings.hints.has(keyOf(name))),
    extras: extrasOf(world, room.id),
  };
}

/** The marks of a scene, from the bottom up. A route that is `alwaysLabelled` names even the directions that it shows. */
export function marksOf(
  world: WorldStructure,
  { cards, routes, goRoutes }: MarkedScene,
  alwaysLabelled?: (route: Route) => boolean,
): Mark[] {
  const marks = routes.map((route): Mark => ({ mark: 'line', route, oneWay: !route.link.back }));
  for (const route of goRoutes) marks.push({ mark: 'go-line', route });
  for (const card of cards) marks.push(cardMark(world, card));
  for (const route of goRoutes) marks.push(goLabelMark(route));
  for (const route of routes) {
    for (const side of [0, 1] as const) {
      const exit = side === 0 ? route.link.exit : route.link.back;
      if (exit && (route.labelled[side] || alwaysLabelled?.(route))) {
        const path = side === 0 ? route.path : route.path.toReversed();
        const centreFor = (width: number, height = DIRECTION_HEIGHT) =>
          labelPoint(path, cardAround(route.centres[side]), width, height);
        marks.push({ mark: 'direction', route, text: exit.direction, centreFor });
      }
      if (exit && isBarred(exit)) marks.push(lockMark(route, exit));
      const gate = gateMark(route, exit);
      if (gate) marks.push(gate);
    }
  }
  return marks;
}
