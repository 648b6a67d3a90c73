// Cytoscape, which displays the cards and lines near the view and takes no input.
import cytoscape from 'cytoscape';
import { CARD, distance, type Point, type Route } from '../../engine/editor';
import { curveData, endpointData } from '../ui/curve';
import { pauseWhenIdle } from '../ui/pause-when-idle';
import { cardLook, lineLook } from './draw/screen';
import type { MapState } from './map-state.svelte';

type Data = Record<string, string | number | number[]> & { id: string };

// Cytoscape's types know nothing of data() in most properties.
const STYLE = Object.entries({
  node: {
    shape: 'round-rectangle',
    'corner-radius': CARD.radius,
    width: CARD.width,
    height: CARD.height,
    'background-color': 'data(fill)',
    'border-color': 'data(edge)',
    'border-width': 'data(weight)',
    'border-style': 'data(dashes)',
  },
  edge: {
    'curve-style': 'straight',
    'source-endpoint': 'data(start)',
    'target-endpoint': 'data(end)',
    width: 'data(weight)',
    'line-color': 'data(colour)',
    'line-style': 'data(dashes)',
    'line-dash-pattern': 'data(pattern)',
    'target-arrow-shape': 'data(arrow)',
    'target-arrow-color': 'data(colour)',
    'arrow-scale': 1.25,
  },
  'edge[distances]': {
    'curve-style': 'unbundled-bezier',
    'edge-distances': 'endpoints',
    'control-point-distances': 'data(distances)',
    'control-point-weights': 'data(weights)',
  },
  'edge[sweep]': {
    'curve-style': 'bezier',
    'control-point-step-size': 'data(reach)',
    'loop-direction': 'data(bearing)',
    'loop-sweep': 'data(sweep)',
  },
  'edge[glow]': {
    'underlay-color': 'data(glow)',
    'underlay-opacity': 1,
    'underlay-padding': 'data(glowWidth)',
  },
}).map(([selector, style]) => ({ selector, style })) as cytoscape.StylesheetJson;

/** Cytoscape puts a loop's control points this many times its distance from the node's centre. */
const LOOP_REACH = 1.4;

function edgeData(map: MapState, route: Route): Data {
  const {
    link,
    path,
    centres: [from, to],
  } = route;
  const [start, end] = [path[0], path.at(-1)] as [Point, Point];
  return {
    id: `exit-${link.exit.id}`,
    source: `room-${link.from.id}`,
    target: `room-${link.to.id}`,
    direction: link.exit.direction,
    start: endpointData(start, from),
    end: endpointData(end, to),
    ...lineLook(map, route),
    ...(link.from === link.to ? loopData(from, route.bends) : curveData(start, end, route.bends)),
  };
}

function loopData(centre: Point, bends: readonly Point[]): Record<string, string | number> {
  const [first = 0, second = 0] = bends.map(({ x, y }) => Math.atan2(y - centre.y, x - centre.x));
  const sweep = (second - first + 2 * Math.PI) % (2 * Math.PI);
  return {
    reach: distance(centre, bends[0] ?? centre) / LOOP_REACH,
    bearing: `${(first + sweep / 2 + Math.PI / 2).toFixed(4)}rad`,
    sweep: `${sweep.toFixed(4)}rad`,
  };
}

export interface Graph {
  /** Makes the elements match the scene, touching only those that differ. */
  readonly show: () => void;
  readonly look: () => void;
  readonly resize: () => void;
  readonly destroy: () => void;
}

/** Starts Cytoscape in a container. */
export function mountGraph(container: HTMLElement, map: MapState): Graph {
  // It warns of every line between two cards that overlap, as they do in passing during a drag.
  cytoscape.warnings(false);
  const cy = cytoscape({
    container,
    style: STYLE,
    layout: { name: 'preset' },
    autoungrabify: true,
    autounselectify: true,
  });
  const wake = pauseWhenIdle(cy);
  let shown = new Map<string, string>();

  return {
    show() {
      if (map.moving) return;
      const { cards = [], routes = [] } = map.far ? {} : map.scene;
      const nodes = cards.map(({ room, centre }) => ({
        data: { id: `room-${room.id}`, name: room.name, ...cardLook(map, room) },
        position: { ...centre },
      }));
      const edges = routes.map((route) => ({ data: edgeData(map, route) }));
      const wanted = new Map(
        [...nodes, ...edges].map((element) => [element.data.id, JSON.stringify(element)]),
      );
      const differs = ({ data }: { data: Data }) => shown.get(data.id) !== wanted.get(data.id);
      if (wanted.size === shown.size && ![...nodes, ...edges].some(differs)) return;
      wake();
      cy.batch(() => {
        // An edge cannot change its ends, so one that differs is made anew.
        cy.remove(cy.edges().filter((edge) => shown.get(edge.id()) !== wanted.get(edge.id())));
        cy.remove(cy.nodes().filter((node) => !wanted.has(node.id())));
        for (const { data, position } of nodes.filter(differs))
          cy.getElementById(data.id).data(data).position(position);
        cy.add([...nodes.filter(({ data }) => !shown.has(data.id)), ...edges.filter(differs)]);
      });
      shown = wanted;
    },
    look() {
      const { x, y, zoom } = map.workspace.camera;
      if (!map.usesCytoscape) return;
      wake();
      cy.viewport({ zoom, pan: { x, y } });
    },
    resize() {
      wake();
      cy.resize();
    },
    destroy() {
      // A paused renderer counts as destroyed already, and would keep its listeners.
      wake();
      cy.destroy();
    },
  };
}
