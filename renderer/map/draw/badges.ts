// The badges on a card's top and bottom edges. Drawing and picking both go by these.
import {
  boxAt,
  CARD,
  cardAround,
  firstOf,
  middleOf,
  polyline,
  roundRect,
  textAt,
  type Box,
  type CardMark,
  type Font,
  type LineId,
  type Point,
  type Shape,
} from '../../../engine/editor';
import type { Screen } from './screen';
import { clipped, type Theme } from './theme';

const BADGE: Font = { size: 10, weight: 700 };
const HEIGHT = 17;

interface Slot {
  /** Empty for the moon of a dark room. */
  readonly text: string;
  readonly colour: string;
  /** The lines that it stands for. */
  readonly rules?: readonly LineId[];
  /** The character that it names. */
  readonly character?: string | undefined;
}

export interface Badge extends Slot {
  readonly box: Box;
}

/** Badges along the top or bottom edge: the first from the left corner, and the last from the right. */
function badgeRow(theme: Theme, centre: Point, y: number, slots: readonly (Slot | false)[]): Badge[] {
  let [left, space] = [9 - CARD.width / 2, CARD.width - 18];
  const hasRules = slots.some((slot) => slot && slot.rules);
  return slots.flatMap((slot, index) => {
    if (!slot) return [];
    const others = slots
      .slice(index + 1)
      .reduce((sum, each) => sum + (each ? Math.min(40, theme.widthOf(each.text, BADGE) + 16) : 0), 0);
    // Those of rules are short and never cut, and may leave no space for the rest.
    const text = slot.rules ? slot.text : clipped(theme, slot.text, BADGE, space - 14 - others);
    const width = text === '' ? HEIGHT : theme.widthOf(text, BADGE) + 14;
    if (hasRules && !slot.rules && (text === '…' || width > space)) return [];
    const x = centre.x + (index === slots.length - 1 ? CARD.width / 2 - 9 - width / 2 : left + width / 2);
    [left, space] = [left + width + 2, space - width - 2];
    return { ...slot, text, box: boxAt({ x, y }, width, HEIGHT) };
  });
}

/** A card's badges, each in its place. */
export function badgesOf(screen: Screen, mark: CardMark): Badge[] {
  const { theme, player, proof } = screen;
  const { room, centre, isStart, goal, characters, hasHints, extras } = mark;
  const { top, bottom } = cardAround(centre);
  const slot = (text: string, colour: string): Slot => ({ text, colour });
  const ofRules = (text: string, colour: string, rules: readonly LineId[]) =>
    rules.length > 0 && {
      text,
      colour: rules.some((id) => id === screen.selectedRule) ? theme.accent : colour,
      rules,
    };
  // With items on it, the card has no room to say what to bring, so the badge does, where it has more space.
  const hasChips = room.items.length + extras.scenery.length > 0;
  const goalBelow = isStart || hasChips;
  return [
    ...badgeRow(theme, centre, top, [
      isStart ? slot('START', theme.ink) : goal.length > 0 && !goalBelow && slot('GOAL', theme.good),
      characters.length > 0 && {
        ...slot(`${hasHints ? '“…” ' : ''}${firstOf(characters)}`, theme.character),
        character: characters[0],
      },
      room.id === player.here && slot('YOU', theme.player),
    ]),
    ...badgeRow(theme, centre, bottom, [
      ofRules('', theme.line, room.dark ? [room.dark.id] : []),
      ofRules('WIN', theme.good, extras.win),
      ofRules('LOSE', theme.bad, extras.lose),
      proof.unreachable.has(room.id)
        ? slot('UNREACHABLE', theme.warn)
        : room.id === proof.trapRoom && slot('TRAP', theme.warn),
      goal.length > 0 && goalBelow && slot(hasChips ? `GOAL: ${firstOf(goal)}` : 'GOAL', theme.good),
      room.actions.length > 0 && slot(`> ${room.actions.length}`, theme.line),
      // The last place is the right corner, and all of these keep to the left.
      false,
    ]),
  ];
}

/** A crescent around the origin: an arc, and back along that of a circle beside it. */
const MOON = [
  ...[0, 1, 2, 3, 4, 5, 6, 7, 8].map((step) => [0, 5, 15 + step * 30] as const),
  ...[1, 2, 3].map((step) => [1, 4.4, 215 - step * 40] as const),
].map(([aside, radius, degrees]) => ({
  x: 2.2 * aside + radius * Math.cos((degrees * Math.PI) / 180),
  y: -2.2 * aside + radius * Math.sin((degrees * Math.PI) / 180),
}));

/** The shapes of a badge. */
export function drawBadge(theme: Theme, { text, colour, box }: Badge): Shape[] {
  const { x, y } = middleOf(box);
  const fill = theme['on-solid'];
  return [
    roundRect(box, 9, { fill: colour }),
    text === ''
      ? polyline(
          MOON.map((point) => ({ x: x + point.x, y: y + point.y })),
          { fill },
        )
      : textAt(text, { x, y: y + 0.5 }, { ...BADGE, fill }),
  ];
}
