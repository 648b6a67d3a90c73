// The chart as Cytoscape's elements, and their style. A node has one label, so captions and badges are nodes of their own.
import type cytoscape from 'cytoscape';
import {
  badgeBox,
  CHART_CARD,
  DASHES,
  isJunction,
  lookOf,
  type ChartArrow,
  type ChartBadge,
  type ChartCard,
  type ChartDrawing,
  type Tone,
} from '../../engine/editor';
import { curveData, endpointData } from '../ui/curve';

type Element = cytoscape.ElementDefinition;

/** The theme's names for the colours of each tone. */
const TONES: Readonly<Record<Tone, { fill: string; edge: string }>> = {
  plain: { fill: 'card', edge: 'card-edge' },
  junction: { fill: 'key-wash', edge: 'key' },
  good: { fill: 'good-wash', edge: 'good' },
  bad: { fill: 'bad-wash', edge: 'bad' },
  warn: { fill: 'warn-wash', edge: 'warn' },
};

/** On the side of a card that is free, since what no play gets to is not done either. */
const TICK: ChartBadge = { text: '✓ DONE', tone: 'good', side: 1 };

const cardId = (id: string) => `card ${id}`;

function cardElements(card: ChartCard): Element[] {
  const { node, centre, width, height, label, caption } = card;
  const { tone, dashed, badges } = lookOf(node);
  const part = (name: string, classes: string[], { x, y }: typeof centre, data: object): Element => ({
    data: { id: `${name} ${node.id}`, step: node.id, ...data },
    position: { x, y },
    classes,
    // A drag that starts on a card moves the view, as one on the paper does.
    pannable: true,
  });
  const badge = (name: string, each: ChartBadge) => {
    const { centre: at, ...size } = badgeBox(card, each);
    return part(name, ['badge', each.tone, name], at, { text: each.text, ...size });
  };
  const face = { text: label.lines.join('\n'), drop: label.y, width, height };
  return [
    part('card', ['card', tone, ...(dashed ? ['dashed'] : [])], centre, face),
    ...(caption
      ? [part('caption', ['caption'], { ...centre, y: centre.y + caption.y }, { text: caption.text })]
      : []),
    ...badges.map((each) => badge(each.side < 0 ? 'kind' : 'fate', each)),
    ...(isJunction(node) || dashed ? [] : [badge('tick', TICK)]),
  ];
}

function arrowElement(
  { from, to, start, bends, end }: ChartArrow,
  source: ChartCard,
  target: ChartCard,
): Element {
  return {
    data: {
      id: JSON.stringify([from, to]),
      source: cardId(from),
      target: cardId(to),
      from,
      to,
      start: endpointData(start, source.centre),
      end: endpointData(end, target.centre),
      ...(from === to ? { reach: source.width / 2.8 + 16 } : curveData(start, end, bends)),
    },
    classes: lookOf(source.node).dashed ? ['dashed'] : [],
  };
}

/** A drawing's elements. Each node's `step`, and each edge's `from` and `to`, are ids in the chart. */
export function elementsOf({ cards, arrows }: ChartDrawing): Element[] {
  const byId = new Map(cards.map((card) => [card.node.id, card]));
  const cardOf = (id: string) => byId.get(id) as ChartCard;
  return [
    ...cards.flatMap(cardElements),
    ...arrows.map((arrow) => arrowElement(arrow, cardOf(arrow.from), cardOf(arrow.to))),
  ];
}

/** The style sheet for the theme that is in force. */
export function readStyle(): cytoscape.StylesheetJson {
  const theme = getComputedStyle(document.documentElement);
  const token = (name: string) => theme.getPropertyValue(`--${name}`).trim();
  const lines = (colour: string) => ({ 'line-color': token(colour), 'target-arrow-color': token(colour) });
  const sized = { shape: 'round-rectangle', width: 'data(width)', height: 'data(height)' };
  const sheet = {
    core: { 'active-bg-opacity': 0 },
    node: {
      label: 'data(text)',
      color: token('ink'),
      // Cytoscape takes no single quotes.
      'font-family': token('sans').replaceAll("'", '"'),
      'text-valign': 'center',
      'min-zoomed-font-size': 4,
      'overlay-opacity': 0,
    },
    '.card': {
      ...sized,
      'corner-radius': CHART_CARD.radius,
      'border-width': 1.5,
      'border-dash-pattern': DASHES,
      'font-size': CHART_CARD.size,
      'font-weight': 600,
      'line-height': CHART_CARD.leading / CHART_CARD.size,
      'text-wrap': 'wrap',
      'text-margin-y': 'data(drop)',
    },
    '.caption, .badge': { events: 'no', 'z-index': 1 },
    '.caption': {
      width: 1,
      height: 1,
      'background-opacity': 0,
      color: token('muted'),
      'font-size': CHART_CARD.captionSize,
    },
    '.badge': {
      ...sized,
      'corner-radius': 8,
      color: token('on-solid'),
      'font-size': CHART_CARD.badgeSize,
      'font-weight': 700,
    },
    ...Object.fromEntries(
      Object.entries(TONES).flatMap(([tone, { fill, edge }]) => [
        [`.card.${tone}`, { 'background-color': token(fill), 'border-color': token(edge) }],
        [`.badge.${tone}`, { 'background-color': token(edge) }],
      ]),
    ),
    '.junction': { 'corner-radius': 12, color: token('key') },
    '.card.dashed': { 'border-style': 'dashed' },
    '.tick': { display: 'none' },
    '.tick.done': { display: 'element' },
    '.card.done': { 'border-color': token('good') },
    '.card.selected': { 'border-color': token('accent'), 'border-width': 2.5 },
    '.card.current': { 'outline-color': token('accent'), 'outline-width': 4, 'outline-opacity': 0.3 },
    edge: {
      events: 'no',
      'curve-style': 'straight',
      'source-endpoint': 'data(start)',
      'target-endpoint': 'data(end)',
      width: 1.5,
      ...lines('line'),
      'line-dash-pattern': DASHES,
      'target-arrow-shape': 'triangle',
      'arrow-scale': 1.1,
    },
    'edge[distances]': {
      'curve-style': 'unbundled-bezier',
      'edge-distances': 'endpoints',
      'control-point-distances': 'data(distances)',
      'control-point-weights': 'data(weights)',
    },
    'edge[reach]': {
      'curve-style': 'bezier',
      'control-point-step-size': 'data(reach)',
      'loop-direction': '90deg',
      'loop-sweep': '-20deg',
    },
    'edge.dashed': { 'line-style': 'dashed' },
    'edge.selected': { ...lines('accent'), width: 2.5, 'z-index': 1 },
  };
  // Cytoscape's types know nothing of data() in most properties.
  return Object.entries(sheet).map(([selector, style]) => ({ selector, style })) as cytoscape.StylesheetJson;
}
