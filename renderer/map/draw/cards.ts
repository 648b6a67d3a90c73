// A card as the editor shows it.
import {
  boxAt,
  CARD,
  cardAround,
  DASHES,
  keyOf,
  polyline,
  roundRect,
  textAt,
  type Card,
  type CardMark,
  type Font,
  type Point,
  type Shape,
} from '../../../engine/editor';
import { faceOf, SECOND_ROW, SMALL } from './face';
import { cardLook, underline, type Screen } from './screen';
import { clipped, type Theme } from './theme';

const BADGE: Font = { size: 10, weight: 700 };

/** `cog`, `cog +2`. */
const firstOf = ([first = '', ...rest]: readonly string[]) =>
  rest.length > 0 ? `${first} +${rest.length}` : first;

/** The blank card, as Cytoscape shows it. */
export function drawBlankCard(screen: Screen, { room, centre }: Card): Shape {
  const { fill, edge, weight, dashes } = cardLook(screen, room);
  const dash = dashes === 'dashed' ? DASHES : undefined;
  return roundRect(cardAround(centre), CARD.radius, { fill, stroke: edge, width: weight, dash });
}

/** A room's name, on one line or two. */
export function drawName(theme: Theme, { room, centre }: Card): Shape[] {
  const { nameFont, nameLines } = faceOf(room, theme);
  return nameLines.map(({ text, y }) =>
    textAt(text, { x: centre.x, y: centre.y + y }, { ...nameFont, fill: theme.ink }),
  );
}

/** All that is written on and around a card. */
export function drawFace(screen: Screen, mark: CardMark): Shape[] {
  const { theme } = screen;
  const { room, centre, goal } = mark;
  const box = cardAround(centre);
  const shapes: Shape[] = [];
  if (screen.playtest.visited.has(room.id)) {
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
  shapes.push(...drawName(theme, mark), ...drawItems(screen, mark));
  if (goal.length > 0 && room.items.length === 0) {
    const text = clipped(theme, `bring the ${firstOf(goal)}`, SMALL, CARD.width - 16);
    shapes.push(textAt(text, { x: centre.x, y: centre.y + SECOND_ROW }, { ...SMALL, fill: theme.good }));
  }
  for (const [line, width] of room.notes.length > 0 ? [9, 9, 5].entries() : []) {
    const [left, top] = [box.right - 17, box.top + 10 + 3 * line];
    shapes.push(roundRect({ left, top, right: left + width, bottom: top + 1.25 }, 0, { fill: theme.muted }));
  }
  return [...shapes, ...drawBadges(screen, mark)];
}

function drawItems(screen: Screen, { room, centre }: Card): Shape[] {
  const { theme } = screen;
  return faceOf(room, theme).chips.flatMap(({ text, box: { left, right, top, bottom }, index }) => {
    const at = { x: centre.x + (left + right) / 2, y: centre.y + SECOND_ROW };
    const box = boxAt(at, right - left, bottom - top);
    // The chip that counts the rest stands for no item.
    const key = keyOf(room.items[index ?? -1] ?? '');
    const opensLocks = Boolean(screen.items.get(key)?.locks.length);
    const stroke = screen.highlightedItems.has(key) ? theme.key : undefined;
    return [
      roundRect(box, 9, { fill: opensLocks ? theme['key-wash'] : theme.chip, stroke, width: 1.5 }),
      textAt(text, at, { ...SMALL, fill: opensLocks ? theme.key : theme.ink }),
      ...(screen.world.settings.about.has(key)
        ? [underline(box.left + 6, box.right - 6, at.y, theme.muted)]
        : []),
    ];
  });
}

type Badge = readonly [label: string, colour: string];

/** Badges along the top or bottom edge: the first from the left corner, and the last from the right. */
function badgeRow(theme: Theme, centre: Point, y: number, slots: readonly (Badge | false)[]): Shape[] {
  let [left, space] = [9 - CARD.width / 2, CARD.width - 18];
  return slots.flatMap((slot, index) => {
    if (!slot) return [];
    const others = slots
      .slice(index + 1)
      .reduce((sum, each) => sum + (each ? Math.min(40, theme.widthOf(each[0], BADGE) + 16) : 0), 0);
    const text = clipped(theme, slot[0], BADGE, space - 14 - others);
    const width = theme.widthOf(text, BADGE) + 14;
    const x = centre.x + (index === slots.length - 1 ? CARD.width / 2 - 9 - width / 2 : left + width / 2);
    [left, space] = [left + width + 2, space - width - 2];
    return [
      roundRect(boxAt({ x, y }, width, 17), 9, { fill: slot[1] }),
      textAt(text, { x, y: y + 0.5 }, { ...BADGE, fill: theme['on-solid'] }),
    ];
  });
}

function drawBadges(screen: Screen, mark: CardMark): Shape[] {
  const { theme, playtest, proof } = screen;
  const { room, centre, isStart, goal, characters, hasHints, regionName } = mark;
  const { top, bottom } = cardAround(centre);
  // With items on it, the card has no room to say what to bring, so the badge does, where it has more space.
  const goalBelow = isStart || room.items.length > 0;
  return [
    ...badgeRow(theme, centre, top, [
      isStart ? ['START', theme.ink] : goal.length > 0 && !goalBelow && ['GOAL', theme.good],
      characters.length > 0 && [`${hasHints ? '“…” ' : ''}${firstOf(characters)}`, theme.character],
      room.id === playtest.here && ['YOU', theme.player],
    ]),
    ...badgeRow(theme, centre, bottom, [
      proof.unreachable.has(room.id)
        ? ['UNREACHABLE', theme.warn]
        : room.id === proof.trapRoom && ['TRAP', theme.warn],
      goal.length > 0 && goalBelow && [room.items.length > 0 ? `GOAL: ${firstOf(goal)}` : 'GOAL', theme.good],
      room.actions.length > 0 && [`> ${room.actions.length}`, theme.line],
      regionName !== undefined && [regionName, screen.tints.get(regionName)?.ink ?? theme.muted],
    ]),
  ];
}
