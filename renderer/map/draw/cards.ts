// A card as the editor shows it.
import {
  boxAt,
  CARD,
  cardAround,
  DASHES,
  firstOf,
  grown,
  keyOf,
  polyline,
  roundRect,
  textAt,
  type Card,
  type CardMark,
  type Point,
  type Shape,
} from '../../../engine/editor';
import { SHOWN_FROM } from '../detail';
import { badgesOf, drawBadge } from './badges';
import { faceOf, SECOND_ROW, SHOWN, SMALL, type Face } from './face';
import { cardLook, cardTint, underline, type Screen } from './screen';
import { clipped } from './theme';

/** The blank card, as Cytoscape shows it. */
export function drawBlankCard(screen: Screen, { room, centre }: Card, scale = screen.lineScale): Shape {
  const { fill, edge, weight, dashes } = cardLook(screen, room);
  const dash = dashes === 'dashed' ? DASHES.map((length) => length * scale) : undefined;
  return roundRect(cardAround(centre), CARD.radius, { fill, stroke: edge, width: weight * scale, dash });
}

/** The number of a room's stage, on its card's top left corner. It stays large enough to read at any zoom. */
export function drawStage(screen: Screen, { room, centre }: Card, zoom: number): Shape[] {
  const stage = screen.stages?.byRoom.get(room.id);
  const tint = stage !== undefined && cardTint(screen, room);
  if (!tint) return [];
  const { theme } = screen;
  const scale = Math.max(1, 0.75 / zoom);
  const [text, font] = [String(stage + 1), { size: 12 * scale, weight: 700 }];
  const width = Math.max(20 * scale, theme.widthOf(text, font) + 8 * scale);
  const { left, top } = cardAround(centre);
  const at = { x: left + 7 - width / 2, y: top };
  return [
    roundRect(boxAt(at, width, 20 * scale), 5 * scale, {
      fill: tint.fill,
      stroke: tint.edge,
      width: 1.5 * scale,
    }),
    textAt(text, at, { ...font, fill: theme.ink }),
  ];
}

/** All that is written on and around a card. */
export function drawFace(screen: Screen, mark: CardMark, zoom: number): Shape[] {
  const { theme } = screen;
  const { room, centre, goal } = mark;
  const box = cardAround(centre);
  const face = faceOf(room, mark.extras.scenery, theme);
  const { chips } = face;
  const { nameFont, nameLines, shown } = zoom >= SHOWN_FROM.usualLettering ? face.usual : face.large;
  // The card's edge stays clear, since its colour tells of the selection.
  const shapes = room.dark ? [roundRect(grown(box, -1), CARD.radius - 1, { fill: theme.darkness })] : [];
  if (shown)
    shapes.push(textAt(shown.text, { x: centre.x, y: centre.y + shown.y }, { ...SHOWN, fill: theme.muted }));
  if (screen.player.visited.has(room.id)) {
    const tick = [
      { x: 8, y: 15 },
      { x: 10.5, y: 17.5 },
      { x: 15, y: 12 },
    ];
    shapes.push(
      roundRect(box, CARD.radius, { fill: theme.visited }),
      polyline(
        tick.map(({ x, y }) => ({ x: box.left + x, y: box.top + y })),
        { stroke: theme.player, width: 1.4 },
      ),
    );
  }
  for (const { text, y } of nameLines)
    shapes.push(textAt(text, { x: centre.x, y: centre.y + y }, { ...nameFont, fill: theme.ink }));
  shapes.push(...drawChips(screen, centre, chips));
  if (goal.length > 0 && chips.length === 0) {
    const text = clipped(theme, `bring the ${firstOf(goal)}`, SMALL, CARD.width - 16);
    shapes.push(textAt(text, { x: centre.x, y: centre.y + SECOND_ROW }, { ...SMALL, fill: theme.good }));
  }
  for (const [line, width] of room.notes.length > 0 ? [9, 9, 5].entries() : []) {
    const [left, top] = [box.right - 17, box.top + 10 + 3 * line];
    shapes.push(roundRect({ left, top, right: left + width, bottom: top + 1.25 }, 0, { fill: theme.muted }));
  }
  return [...shapes, ...badgesOf(screen, mark).flatMap((badge) => drawBadge(theme, badge))];
}

function drawChips(screen: Screen, centre: Point, chips: Face['chips']): Shape[] {
  const { theme } = screen;
  return chips.flatMap(({ text, box: { left, right, top, bottom }, item }) => {
    const at = { x: centre.x + (left + right) / 2, y: centre.y + SECOND_ROW };
    const box = boxAt(at, right - left, bottom - top);
    // The chip that counts the rest stands for no item.
    const key = keyOf(item ?? '');
    const opensLocks = Boolean(screen.items.get(key)?.locks.length);
    const isScenery = Boolean(screen.items.get(key)?.scenery.length);
    const stroke = screen.highlightedItems.has(key) ? theme.key : undefined;
    const paint = isScenery
      ? { stroke: stroke ?? theme['card-edge'], width: stroke ? 1.5 : 1 }
      : { fill: opensLocks ? theme['key-wash'] : theme.chip, stroke, width: 1.5 };
    return [
      roundRect(box, 9, paint),
      textAt(text, at, { ...SMALL, fill: opensLocks ? theme.key : isScenery ? theme.muted : theme.ink }),
      ...(screen.world.settings.about.has(key)
        ? [underline(box.left + 6, box.right - 6, at.y, theme.muted)]
        : []),
    ];
  });
}
