// How Cytoscape draws the chart's elements.
import type cytoscape from 'cytoscape';
import { CHART_CARD, DASHES, type Tone } from '../../engine/editor';

/** The theme's names for the colours of each tone. */
const TONES: Readonly<Record<Tone, { fill: string; edge: string }>> = {
  plain: { fill: 'card', edge: 'card-edge' },
  junction: { fill: 'key-wash', edge: 'key' },
  good: { fill: 'good-wash', edge: 'good' },
  bad: { fill: 'bad-wash', edge: 'bad' },
  warn: { fill: 'warn-wash', edge: 'warn' },
};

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
