// What stands for cards, locks and gates that are too small to read, and the regions' names. Measures are screen pixels.
import {
  boxAt,
  grown,
  keyOf,
  middleOf,
  roundRect,
  textAt,
  type GateMark,
  type LockMark,
  type Point,
  type Shape,
} from '../../../engine/editor';
import { LEAST_NAME, nameSizeAt, SHOWN_FROM } from '../detail';
import { NAME_WEIGHT } from '../names/line-breaks';
import { LINE_HEIGHT, tagBoxesOf, type Plate, type Tag } from '../names/plates';
import type { RegionName } from '../names/region-names';
import { cardLook, cardTint, type Screen } from './screen';

const TAG_FONT = { size: LEAST_NAME, weight: 700 };
const MOST_DOTS = 5;
/** The width and height of the sign for a lock or a gate. */
export const SIGN = 12;

function drawTags(screen: Screen, plate: Plate): Shape[] {
  const { room, box, tags, tagsBelow } = plate;
  const { theme } = screen;
  const colours = { START: theme.ink, GOAL: theme.good, YOU: theme.player };
  const shapes = tagBoxesOf(plate).flatMap((each, index) => {
    const [tag, { x, y }] = [tags[index] as Tag, middleOf(each)];
    return [
      roundRect(each, 4, { fill: colours[tag] }),
      textAt(tag, { x, y: y + 0.5 }, { ...TAG_FONT, fill: theme['on-solid'] }),
    ];
  });
  const stage = screen.stages?.byRoom.get(room.id);
  const tint = stage !== undefined && cardTint(screen, room);
  if (!tint) return shapes;
  const [text, font] = [String(stage + 1), TAG_FONT];
  // It takes the corner that the tags leave free.
  const at = { x: box.left - 4, y: tags.length > 0 && !tagsBelow ? box.bottom + 1 : box.top - 1 };
  return [
    ...shapes,
    roundRect(boxAt(at, theme.widthOf(text, font) + 6, 12), 3, { fill: tint.fill, stroke: tint.edge }),
    textAt(text, { x: at.x, y: at.y + 0.5 }, { ...font, fill: theme.ink }),
  ];
}

/** A dot on the bottom edge for each item. A key's has the colour of the locks. */
function drawItemDots({ theme, items }: Screen, { room, box }: Plate): Shape[] {
  return room.items.slice(0, MOST_DOTS).map((item, index) => {
    const fill = items.get(keyOf(item))?.locks.length ? theme.key : theme.muted;
    return roundRect(boxAt({ x: box.right - 7 - 6.5 * index, y: box.bottom }, 5, 5), 2.5, {
      fill,
      stroke: theme.card,
    });
  });
}

/** A room with its name. `isTarget` is for one that the gesture in hand would act on. */
export function drawPlate(screen: Screen, plate: Plate, zoom: number, isTarget: boolean): Shape[] {
  const { theme } = screen;
  const { room, lines } = plate;
  const { fill, edge, weight, dashes } = cardLook(screen, room);
  // It hides the edge of Cytoscape's card beneath.
  const box = grown(plate.box, 0.25);
  const radius = Math.max(3, 10 * zoom);
  const stroke = { stroke: isTarget ? theme.accent : edge, width: isTarget || weight > 2 ? 2 : 1 };
  const shapes = [
    roundRect(box, radius, { fill, ...stroke, dash: dashes === 'dashed' ? [3, 2] : undefined }),
  ];
  if (room.dark) shapes.push(roundRect(box, radius, { fill: theme.darkness }));
  if (screen.player.visited.has(room.id)) shapes.push(roundRect(box, radius, { fill: theme.visited }));
  const [{ x, y }, size] = [middleOf(box), nameSizeAt(zoom)];
  lines.forEach((text, line) => {
    const at = { x, y: y + 0.4 + (line - (lines.length - 1) / 2) * LINE_HEIGHT * size };
    shapes.push(textAt(text, at, { size, weight: NAME_WEIGHT, fill: theme.ink }));
  });
  return shapes.concat(
    zoom >= SHOWN_FROM.directions ? drawItemDots(screen, plate) : [],
    drawTags(screen, plate),
  );
}

/** A padlock or a question mark for a lock, or a bar for a gate, which is hollow if the exit is secret. */
export function drawSign(screen: Screen, mark: LockMark | GateMark, at: Point): Shape[] {
  const { theme } = screen;
  const box = boxAt(at, SIGN, SIGN);
  if (mark.mark === 'gate') {
    const stroke = screen.highlightedRules.has(mark.rule) ? theme.accent : theme.clause;
    const paint = {
      fill: mark.secret ? theme.paper : theme['clause-wash'],
      dash: mark.secret ? [2, 1.5] : undefined,
    };
    return [
      roundRect(grown(box, -0.5), 2, { ...paint, stroke }),
      textAt('if', { x: at.x, y: at.y + 0.5 }, { ...TAG_FONT, fill: stroke }),
    ];
  }
  const { lock } = mark.exit;
  const isLit = screen.highlightedItems.has(keyOf(lock ?? ''));
  const ink = isLit ? theme['on-solid'] : theme.key;
  const disc = roundRect(box, SIGN / 2, { fill: isLit ? theme.key : theme['key-wash'], stroke: theme.key });
  if (lock === undefined) return [disc, textAt('?', { x: at.x, y: at.y + 0.5 }, { ...TAG_FONT, fill: ink })];
  return [
    disc,
    roundRect(boxAt({ x: at.x, y: at.y - 0.8 }, 3.2, 5), 1.6, { stroke: ink }),
    roundRect(boxAt({ x: at.x, y: at.y + 1.2 }, 6, 4), 1, { fill: ink }),
  ];
}

/** A region's name, in its colour. */
export function drawRegionName({ theme, tints }: Screen, { region, text, font, box }: RegionName): Shape {
  const tint = tints.get(region);
  return textAt(text, middleOf(box), {
    ...font,
    fill: tint?.ink ?? theme.muted,
    halo: tint?.area ?? theme.paper,
  });
}
