// Where the view of the chart starts, and how it stays put when the chart changes.
import { distance, type Box, type ChartCard, type ChartDrawing, type Point } from '../../engine/editor';

/** The space that a card takes. */
export function boxOf({ centre: { x, y }, width, height }: ChartCard): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

/** How far to move a view so that it wastes no room beside a box: into the box, or to its middle where the box fits. */
export function shiftOnto(view: Box, box: Box): Point {
  const along = (start: 'left' | 'top', end: 'right' | 'bottom') => {
    const [least, most] = [box[start] - view[start], box[end] - view[end]];
    return least > most ? (least + most) / 2 : Math.min(most, Math.max(least, 0));
  };
  return { x: along('left', 'right'), y: along('top', 'bottom') };
}

/**
 * How far a new layout has moved what the author is looking at: the card with this id, or else the one nearest to a point.
 * Absent if the two drawings have no card in common.
 */
export function shiftBetween(
  before: ChartDrawing,
  after: ChartDrawing,
  middle: Point,
  id: string | undefined,
): Point | undefined {
  const places = new Map(after.cards.map(({ node, centre }) => [node.id, centre]));
  const away = ({ node, centre }: ChartCard) => (node.id === id ? -1 : distance(centre, middle));
  const [held] = before.cards.filter(({ node }) => places.has(node.id)).sort((a, b) => away(a) - away(b));
  const now = held && places.get(held.node.id);
  return now && { x: now.x - held.centre.x, y: now.y - held.centre.y };
}
