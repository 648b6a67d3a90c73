// What the editor's style goes by, besides the marks, and the colours that follow for a card and a line.
import {
  DASHES,
  polyline,
  type ItemUse,
  type LineId,
  type RoomId,
  type RoomStructure,
  type Route,
  type Shape,
  type WorldStructure,
} from '../../../engine/editor';
import { stageTint, type RegionTint, type Theme, type Tint } from './theme';

/** The theme, and what the editor is pointing out. */
export interface Screen {
  readonly theme: Theme;
  readonly world: WorldStructure;
  readonly items: ReadonlyMap<string, ItemUse>;
  readonly tints: ReadonlyMap<string | undefined, RegionTint>;
  /** How much thicker lines are drawn, to make up for the zoom. */
  readonly lineScale: number;
  /** The order in which the rooms open up, while it is shown. */
  readonly stages: { readonly byRoom: ReadonlyMap<RoomId, number>; readonly count: number } | undefined;
  readonly selectedRooms: ReadonlySet<RoomId>;
  readonly selectedExit: LineId | undefined;
  readonly selectedRule: LineId | undefined;
  /** What the selection has to do with: lines with clauses, items by their `keyOf`, and rooms. */
  readonly highlightedRules: ReadonlySet<LineId>;
  readonly highlightedItems: ReadonlySet<string>;
  readonly highlightedRooms: ReadonlySet<RoomId>;
  readonly player: { readonly visited: ReadonlySet<RoomId>; readonly here: RoomId | undefined };
  readonly proof: {
    readonly unreachable: ReadonlySet<RoomId>;
    readonly trapRoom: RoomId | undefined;
    readonly trapExit: LineId | undefined;
  };
  /** The exits of the winning route, while it is shown. */
  readonly route: ReadonlySet<LineId> | undefined;
}

/** How far the route's glow reaches on each side of a line. */
const GLOW = 6;

/** Whether either exit of a route is the selected one. */
export function isSelected({ selectedExit }: Screen, { link }: Route): boolean {
  return selectedExit !== undefined && (link.exit.id === selectedExit || link.back?.id === selectedExit);
}

/** A card's tint: that of its stage while those are shown, and otherwise that of its region. */
export function cardTint({ theme, tints, stages }: Screen, room: RoomStructure): Tint | undefined {
  if (!stages?.count) return tints.get(room.region);
  const stage = stages.byRoom.get(room.id);
  return stage === undefined ? undefined : stageTint(theme, stage, stages.count);
}

/** The colours and stroke of a card, for Cytoscape and the display list alike. */
export function cardLook(screen: Screen, room: RoomStructure) {
  const { theme, proof } = screen;
  const tint = cardTint(screen, room);
  const pointedOut = screen.selectedRooms.has(room.id)
    ? theme.accent
    : screen.highlightedRooms.has(room.id) && theme.key;
  const unreachable = proof.unreachable.has(room.id);
  const troubled = (unreachable || room.id === proof.trapRoom) && theme.warn;
  return {
    fill: tint?.fill ?? theme.card,
    edge: pointedOut || troubled || (tint?.edge ?? theme['card-edge']),
    weight: pointedOut ? 2.5 : 1.5,
    dashes: unreachable ? 'dashed' : 'solid',
  };
}

/** The same for a line. */
export function lineLook(screen: Screen, route: Route) {
  const { theme, proof } = screen;
  const { exit, back } = route.link;
  const ids = [exit.id, back?.id ?? -1];
  const selected = isSelected(screen, route);
  const trapped = ids.includes(proof.trapExit ?? NaN);
  return {
    colour: selected ? theme.accent : trapped ? theme.warn : theme.line,
    ...(ids.some((id) => screen.route?.has(id)) && { glow: theme.route, glowWidth: GLOW * screen.lineScale }),
    weight: (selected ? 3 : 1.75) * screen.lineScale,
    dashes: route.dashed ? 'dashed' : 'solid',
    pattern: DASHES.map((length) => length * screen.lineScale),
    arrow: back ? 'none' : 'triangle',
  };
}

/** Dots under a line of text, which are the sign that the author has written about it. */
export function underline(left: number, right: number, y: number, stroke: string): Shape {
  return polyline(
    [left, right].map((x) => ({ x, y: y + 6.5 })),
    { stroke, dash: [1.5, 1.5] },
  );
}
