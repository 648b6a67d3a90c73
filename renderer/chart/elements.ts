// The chart as Cytoscape's elements. A node has one label, so captions and badges are nodes of their own.
import {
  badgeBox,
  boxAround,
  isJunction,
  lookOf,
  meets,
  type Box,
  type ChartArrow,
  type ChartBadge,
  type ChartCard,
  type ChartDrawing,
  type Point,
} from '../../engine/editor';
import { curveData, endpointData } from '../ui/curve';
import { boxOf } from './framing';
import { joinedTo, type Steps } from './steps';

export interface Element {
  /** A node's `step` is its id in the chart. */
  readonly data: { readonly id: string; readonly step?: string } & Record<string, unknown>;
  readonly position?: Point;
  readonly classes: string;
  readonly pannable?: true;
}

/** What is shown of a drawing, and what is pointed out in it. */
export interface ChartScene {
  readonly drawing: ChartDrawing | undefined;
  readonly steps: Steps;
  readonly nearView: Box;
  /** Too far out for words to be read. */
  readonly far: boolean;
  readonly selected: readonly ChartCard[];
  readonly current: ChartCard | undefined;
  readonly done: ReadonlySet<string>;
}

/** It takes the place of NEVER, which nothing that is done has. */
const TICK: ChartBadge = { text: '✓ DONE', tone: 'good', side: 1 };

const classesOf = (flags: Readonly<Record<string, boolean>>) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');

function cardElements(scene: ChartScene, card: ChartCard): Element[] {
  const { node, centre, width, height, label, caption } = card;
  const { tone, dashed, badges } = lookOf(node);
  const part = (name: string, classes: string, { x, y }: Point, data: object): Element => ({
    data: { id: `${name} ${node.id}`, step: node.id, ...data },
    position: { x, y },
    classes,
    // A drag that starts on a card moves the view, as one on the paper does.
    pannable: true,
  });
  const badge = (each: ChartBadge) => {
    const { centre: at, ...size } = badgeBox(card, each);
    return part(each.text, `badge ${each.tone}`, at, { text: scene.far ? '' : each.text, ...size });
  };
  const current = card === scene.current;
  const done = scene.done.has(node.id) && !isJunction(node);
  const selected = current || scene.selected.includes(card);
  const classes = classesOf({ card: true, [tone]: true, dashed, done, selected, current });
  return [
    part('card', classes, centre, {
      text: scene.far ? '' : label.lines.join('\n'),
      drop: label.y,
      width,
      height,
    }),
    ...(caption && !scene.far
      ? [part('caption', 'caption', { ...centre, y: centre.y + caption.y }, { text: caption.text })]
      : []),
    ...[...badges, ...(done ? [TICK] : [])].map(badge),
  ];
}

function arrowElement(
  { byId }: Steps,
  { from, to, start, bends, end }: ChartArrow,
  selected: boolean,
): Element {
  const [source, target] = [byId.get(from), byId.get(to)] as [ChartCard, ChartCard];
  return {
    data: {
      id: JSON.stringify([from, to]),
      source: `card ${from}`,
      target: `card ${to}`,
      start: endpointData(start, source.centre),
      end: endpointData(end, target.centre),
      // Cytoscape measures a loop from the node's centre, and makes it 1.4 times as long as it is told.
      ...(from === to ? { reach: (source.width / 2 + 22) / 1.4 } : curveData(start, end, bends)),
    },
    classes: classesOf({ dashed: lookOf(source.node).dashed, selected }),
  };
}

/** The elements near the view: the arrows that pass there, with the cards at their ends, and the other cards there. */
export function elementsOf(scene: ChartScene): Element[] {
  const { drawing, steps, nearView, current } = scene;
  if (!drawing) return [];
  const arrows = drawing.arrows.filter(({ start, bends, end }) =>
    meets(nearView, boxAround([start, ...bends, end])),
  );
  const ends = new Set(arrows.flatMap(({ from, to }) => [from, to]));
  const cards = drawing.cards.filter((card) => ends.has(card.node.id) || meets(nearView, boxOf(card)));
  const passed = (way: 'up' | 'down') => current && joinedTo(steps, current.node.id, way).passed;
  const [above, below] = [passed('up'), passed('down')];
  return [
    ...cards.flatMap((card) => cardElements(scene, card)),
    ...arrows.map((arrow) =>
      arrowElement(steps, arrow, Boolean(above?.has(arrow.to) || below?.has(arrow.from))),
    ),
  ];
}
