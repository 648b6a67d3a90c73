// What lies under the pointer.
import {
  boxAt,
  cardMark,
  cardsIn,
  centreIn,
  COMPASS,
  contains,
  crosses,
  distance,
  findRoom,
  gateMark,
  goLabelMark,
  grown,
  isBarred,
  linesOfLink,
  lockMark,
  nearestOn,
  portOf,
  routesOfLongLine,
  type Box,
  type Card,
  type CompassPoint,
  type GateMark,
  type Label,
  type LineId,
  type LockMark,
  type Path,
  type Point,
  type Room,
} from '../../engine/editor';
import { SHOWN_FROM } from './detail';
import { badgesOf, type Badge } from './draw/badges';
import { pillOf } from './draw/exits';
import { faceOf } from './draw/face';
import { SIGN } from './draw/plates';
import { gateFaceOf, goLabelFaceOf } from './draw/rules';
import { LABEL_MARGIN } from './draw/labels';
import { isSelected } from './draw/screen';
import type { MapState } from './map-state.svelte';
import type { ExitHit, Hit } from './pointer-state';

/** How near, in screen pixels, counts as on a dot or a line. */
const REACH = 9;
/** The same for a finger. */
const FINGER_REACH = { handle: 22, line: 16 };

/** How near, in screen pixels, counts as on an end of the selected exit. A finger's reach shrinks with small cards. */
export const handleReach = ({ workspace: { camera, view } }: MapState): number =>
  view.byFinger ? Math.max(REACH, FINGER_REACH.handle * Math.min(1, camera.zoom)) : REACH;

const lineReach = ({ workspace }: MapState) => (workspace.view.byFinger ? FINGER_REACH.line : REACH);

/** The topmost card at a point, or within some screen pixels of it. */
export function cardAt({ workspace, names }: MapState, at: Point, reach = 0): Card<Room> | undefined {
  const { world, centres } = workspace.editor;
  const plate = names.plateAt(at);
  const named = findRoom(world, plate?.room.id);
  if (named) return { room: named, centre: centreIn(world, centres, named.id) };
  const spot = { left: at.x, top: at.y, right: at.x, bottom: at.y };
  return (
    cardsIn(world, centres, spot).at(-1) ??
    cardsIn(world, centres, grown(spot, reach / workspace.camera.zoom)).at(-1)
  );
}

/** The card's dot at a point. Cards in the overview have none. A finger's longer reach takes nothing from a card. */
export function dotAt(map: MapState, { centre }: Card, at: Point): CompassPoint | undefined {
  const { camera, view } = map.workspace;
  const reach =
    (view.byFinger && !cardAt(map, at) ? FINGER_REACH.handle : REACH) / Math.max(camera.zoom, 0.7);
  const gapTo = (point: CompassPoint) => distance(portOf(centre, point), at);
  const near = map.far ? [] : COMPASS.filter((point) => gapTo(point) <= reach);
  return near.sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** The card whose dots can be pressed at a point. Nothing hovers before a finger lands, so only the selected room shows any. */
function dottedCardAt(map: MapState, at: Point): Card<Room> | undefined {
  const { editor, view } = map.workspace;
  if (!view.byFinger) return cardAt(map, at, REACH);
  const { world, centres, room } = editor;
  return room && { room, centre: centreIn(world, centres, room.id) };
}

/** The space that a lock or a gate takes at this zoom. */
function boxOf({ theme, showsCards, workspace: { camera } }: MapState, mark: LockMark | GateMark): Box {
  if (showsCards) return (mark.mark === 'lock' ? pillOf(theme, mark) : gateFaceOf(theme, mark)).box;
  const size = camera.zoom >= SHOWN_FROM.locks ? SIGN / camera.zoom : 0;
  return boxAt(mark.centre, size, size);
}

/** The exit whose lock or line is at a point, or within some screen pixels of it. */
export function exitAt(map: MapState, at: Point, reach = REACH): ExitHit | undefined {
  let found: ExitHit | undefined;
  const { zoom } = map.workspace.camera;
  let least = reach / zoom;
  const around = grown({ left: at.x, top: at.y, right: at.x, bottom: at.y }, least);
  const longLines = map.liveScene.longLines.filter(([a, b]) => crosses(a.centre, b.centre, around));
  const onOwn = map.liveScene.routes.some(({ path }) => nearestOn(path, at).gap < least);
  // Further out, the overview's lines would leave no paper on which to start a box.
  const straight = map.usesOverview && zoom >= SHOWN_FROM.locks ? map.straightLines.near(at, least) : [];
  for (const route of [
    ...map.liveScene.routes,
    ...straight,
    ...(onOwn ? [] : longLines.flatMap(routesOfLongLine)),
  ]) {
    const { exit, back } = route.link;
    const { gap, share } = nearestOn(route.path, at);
    const end = share <= 0.5 ? 'from' : 'to';
    const barred = [exit, back].find(
      (each) =>
        each && !map.usesOverview && isBarred(each) && contains(boxOf(map, lockMark(route, each)), at),
    );
    if (barred) return { kind: 'exit', route, end, exit: barred, onBar: true };
    if (gap < least)
      [found, least] = [{ kind: 'exit', route, end, exit: end === 'to' && back ? back : exit }, gap];
  }
  return found;
}

/** The topmost label at a point. All picking of labels goes through here. */
function labelAt(map: MapState, at: Point): Label | undefined {
  if (!map.showsCards) return map.names.at(at, map.names.labels)?.label;
  return map.labels.all.findLast(({ box }) => contains(grown(box, LABEL_MARGIN), at));
}

/** A chip or a badge of a card. */
interface Part extends Pick<Badge, 'box' | 'rules' | 'character'> {
  readonly room: Room;
  readonly item?: string | undefined;
  /** A chip's place in its row. */
  readonly index?: number;
}

/** The chip or badge at a point. Cards that are too small to read have none. */
export function partAt(map: MapState, at: Point): Part | undefined {
  // A badge stands out from its card by half its height.
  const card = map.showsCards ? cardAt(map, at, 9 * map.workspace.camera.zoom) : undefined;
  if (!card) return undefined;
  const { room, centre } = card;
  const mark = cardMark(map.world, card);
  const chips = faceOf(room, mark.extras.scenery, map.theme).chips.map(({ box, item }, index) => {
    const [left, right] = [centre.x + box.left, centre.x + box.right];
    return { box: { left, right, top: centre.y + box.top, bottom: centre.y + box.bottom }, item, index };
  });
  const part = [...chips, ...badgesOf(map, mark)].find(({ box }) => contains(box, at));
  return part && { ...part, room };
}

/** Of the lines that one mark stands for, each click selects the next. */
function ruleHit({ selectedRule = -1 }: MapState, rules: readonly LineId[], path?: Path): Hit {
  const rule = rules[(rules.indexOf(selectedRule) + 1) % rules.length] as LineId;
  return { kind: 'rule', rule, rules, path };
}

/** The gate, or the label of a `go` line, at a point. A gate may cover its whole line, so its arrow stands for the exit. */
function ruleMarkAt(map: MapState, at: Point): Hit | undefined {
  const { theme, liveScene } = map;
  for (const route of liveScene.routes) {
    for (const exit of [route.link.exit, route.link.back]) {
      const gate = gateMark(route, exit);
      if (!exit || !gate || !contains(boxOf(map, gate), at)) continue;
      const end = nearestOn(route.path, at).share <= 0.5 ? 'from' : 'to';
      const onArrow = map.showsCards && at.x >= gateFaceOf(theme, gate).arrowFrom;
      return onArrow ? { kind: 'exit', route, end, exit, onBar: true } : ruleHit(map, [gate.rule]);
    }
  }
  if (!map.showsCards) return undefined;
  const route = liveScene.goRoutes.findLast((each) =>
    contains(goLabelFaceOf(theme, goLabelMark(each)).box, at),
  );
  return route && ruleHit(map, linesOfLink(route.link), route.path);
}

function goLineAt(map: MapState, at: Point): Hit | undefined {
  const [nearest] = map.liveScene.goRoutes
    .map((route) => ({ ...route, gap: nearestOn(route.path, at).gap }))
    .filter(({ gap }) => gap < lineReach(map) / map.workspace.camera.zoom)
    .sort((a, b) => a.gap - b.gap);
  return nearest && ruleHit(map, linesOfLink(nearest.link), nearest.path);
}

/** What a press at a point would take hold of. */
export function hitAt(map: MapState, at: Point): Hit {
  const handled = map.far ? undefined : map.liveScene.routes.find((route) => isSelected(map, route));
  if (handled) {
    const { path, link } = handled;
    const reach = handleReach(map) / map.workspace.camera.zoom;
    const [atStart, atEnd] = [path[0], path.at(-1)].map((point) => point && distance(point, at) <= reach);
    if (atStart) return { kind: 'exit', route: handled, end: 'from', exit: link.exit };
    if (atEnd) return { kind: 'exit', route: handled, end: 'to', exit: link.back ?? link.exit };
  }

  const near = dottedCardAt(map, at);
  const point = near && dotAt(map, near, at);
  if (near && point) return { kind: 'dot', room: near.room, point };
  const label = labelAt(map, at);
  if (label) return { kind: 'label', label };
  const region = map.names.at(at, map.names.regions)?.region;
  if (region !== undefined) return { kind: 'region', region };
  const part = partAt(map, at);
  if (part?.rules) return ruleHit(map, part.rules);
  if (part?.item !== undefined) {
    const { room, item, index = 0 } = part;
    return index < room.items.length ? { kind: 'item', room, index } : { kind: 'scenery', room, item };
  }
  const card = cardAt(map, at, map.far ? lineReach(map) / 3 : 0);
  if (card) return { kind: 'room', room: card.room };
  return (
    ruleMarkAt(map, at) ??
    exitAt(map, at, lineReach(map) / (map.far ? 2 : 1)) ??
    goLineAt(map, at) ?? { kind: 'paper' }
  );
}
