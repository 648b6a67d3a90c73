// What the pointer can take hold of, and what its gesture would do.
import {
  along,
  boxAt,
  CARD,
  cardAround,
  COMPASS,
  findLink,
  lengthOf,
  lockMark,
  polyline,
  portOf,
  roundRect,
  textAt,
  type Point,
  type Scene,
  type Shape,
} from '../../../engine/editor';
import type { Hit, Preview } from '../pointer-state';
import { drawArrowhead, drawPill } from './exits';
import { isSelected, type Screen } from './screen';
import { clipped } from './theme';

export interface PointerState {
  readonly hover: Hit | undefined;
  readonly preview: Preview | undefined;
  /** Handles keep their size on screen. */
  readonly zoom: number;
  /** Handles are larger for a finger. */
  readonly byFinger?: boolean;
}

/** The line under the pointer, lit up. */
export function drawHover(screen: Screen, { hover, preview }: PointerState): Shape[] {
  if (!preview && hover?.kind === 'rule' && hover.path)
    return [polyline(hover.path, { stroke: screen.theme.accent, width: 2 })];
  if (preview || hover?.kind !== 'exit') return [];
  return isSelected(screen, hover.route)
    ? []
    : [polyline(hover.route.path, { stroke: screen.theme.accent, width: 2 })];
}

/** The ends of the selected exit, and the eight dots of the selected room and of the one under the pointer. */
export function drawHandles(
  screen: Screen,
  { cards, routes }: Pick<Scene, 'cards' | 'routes'>,
  { hover, preview, zoom, byFinger }: PointerState,
): Shape[] {
  const { theme, selectedRooms, selectedExit } = screen;
  const unit = (byFinger ? 1.6 : 1) / Math.max(zoom, 0.7);
  const handle = (at: Point, filled: boolean) => {
    const size = (filled ? 12 : 10) * unit;
    const paint = { fill: filled ? theme.accent : theme.card, stroke: theme.accent, width: 1.5 * unit };
    return roundRect(boxAt(at, size, size), size, paint);
  };
  const path = preview ? undefined : routes.find((route) => isSelected(screen, route))?.path;
  const shapes = [path?.[0], path?.at(-1)].flatMap((end) => (end ? handle(end, true) : []));
  for (const { room, centre } of cards) {
    const hovered = hover && 'room' in hover && hover.room.id === room.id;
    const targeted = preview?.targets?.has(room.id);
    if (targeted) shapes.push(roundRect(cardAround(centre), CARD.radius, { stroke: theme.accent, width: 3 }));
    const hasDots = preview
      ? targeted && preview.line && findLink(screen.world, selectedExit)
      : hovered || (selectedRooms.size === 1 && selectedRooms.has(room.id));
    const held = hovered && hover.kind === 'dot' ? hover.point : undefined;
    if (hasDots) shapes.push(...COMPASS.map((point) => handle(portOf(centre, point), point === held)));
  }
  return shapes;
}

/** What the gesture in hand would do, or a click on the dot under the pointer. */
export function drawPreview({ theme }: Screen, { hover, preview, zoom }: PointerState): Shape[] {
  const { selectionBox, line, newRoom, lock, split } =
    preview ?? (hover?.kind === 'dot' ? hover.offer : undefined) ?? {};
  const [stroke, dash] = [theme.accent, [5, 4]];
  const shapes = lock ? drawPill(theme, lockMark(lock.route, { ...lock.exit, lock: lock.key }), true) : [];
  if (selectionBox)
    shapes.push(
      roundRect(selectionBox, 0, { fill: stroke, opacity: 0.12 }),
      roundRect(selectionBox, 0, { stroke, width: 1 / zoom }),
    );
  if (newRoom)
    shapes.push(
      roundRect(cardAround(newRoom.centre), CARD.radius, {
        fill: theme['accent-wash'],
        stroke,
        width: 1.25,
        dash,
      }),
      textAt(newRoom.text, newRoom.centre, { size: 13, fill: stroke }),
    );
  if (split) {
    const font = { size: 13 / Math.min(1, zoom), weight: 600 };
    const text = `+ ${clipped(theme, split.name, font, 10 * font.size)}`;
    const box = boxAt(split.at, theme.widthOf(text, font) + 1.5 * font.size, 2 * font.size);
    shapes.push(
      polyline(split.path, { stroke, width: 4 / Math.min(1, zoom) }),
      roundRect(box, font.size / 2, { fill: stroke }),
      textAt(text, split.at, { ...font, fill: theme['on-solid'] }),
    );
  }
  if (line) {
    const path = [line.from, line.to];
    shapes.push(polyline(path, { stroke, width: 2, dash }));
    if (line.oneWay)
      shapes.push(drawArrowhead(line.to, along(path, lengthOf(path)).step, 9, { stroke, width: 2 }));
  }
  return shapes;
}
