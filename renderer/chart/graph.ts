// Cytoscape, which draws the chart near the view and takes its clicks and drags. The camera says what is in view.
import cytoscape from 'cytoscape';
import { on } from 'svelte/events';
import { contains, grown, isJunction, type ChartCard } from '../../engine/editor';
import { FINGER_SLACK, listenForFingers } from '../ui/fingers';
import { pauseWhenIdle } from '../ui/pause-when-idle';
import { wheelListener } from '../ui/wheel';
import type { ChartState } from './chart-state.svelte';
import { elementsOf, type Element } from './elements';
import { boxOf } from './framing';
import { stepInWords } from './steps';
import { readStyle } from './style';

export interface ChartGraph {
  /** Makes the elements match the state, touching only those that differ. */
  readonly show: () => void;
  readonly look: () => void;
  readonly resize: () => void;
  readonly destroy: () => void;
}

/** Gives the chart its mouse and touch screen, and gives the function that takes it away. */
function listen(cy: cytoscape.Core, container: HTMLElement, state: ChartState, wake: () => void): () => void {
  const { chart, view } = state.workspace;
  const { camera } = chart;
  const stepAt = ({ target }: cytoscape.EventObject): ChartCard | undefined =>
    target === cy
      ? undefined
      : state.steps.byId.get((target as cytoscape.NodeSingular).data('step') as string);
  const hover = (card: ChartCard | undefined) => {
    const node = card && !isJunction(card.node) ? card.node : undefined;
    container.style.cursor = node ? 'pointer' : '';
    view.hint = node && stepInWords(state.steps, node, state.done.has(node.id));
  };

  let tapped: ChartCard | undefined;
  let pointer = { x: 0, y: 0 };

  const choose = (card: ChartCard | undefined) => {
    tapped = card;
    if (!card || !isJunction(card.node)) state.choose(card);
  };
  const edit = () => tapped && tapped.node.id === state.current?.node.id && state.edit();

  // Cytoscape takes the keys from whatever has them at each press.
  cy.on('tapstart cxttapstart', () => view.focus('chart'));
  cy.on('tap', (event) => choose(stepAt(event)));
  cy.on('mouseover', 'node', (event) => hover(stepAt(event)));
  cy.on('mouseout', 'node', () => hover(undefined));
  cy.on('dragpan', () => camera.panBy(cy.pan().x - camera.x, cy.pan().y - camera.y));

  const locate = ({ clientX, clientY }: MouseEvent) => {
    const { x, y } = container.getBoundingClientRect();
    return { x: clientX - x, y: clientY - y };
  };
  const stops = [
    on(container, 'wheel', wheelListener(camera, locate), { passive: false }),
    listenForFingers(container, camera, locate, {
      down() {
        hover(undefined);
        view.focus('chart');
        return false;
      },
      tap(at, again) {
        const within = (reach: number) =>
          state.drawing?.cards.find((card) => contains(grown(boxOf(card), reach), camera.toMap(at)));
        if (again) edit();
        else choose(within(0) ?? within(FINGER_SLACK / camera.zoom));
      },
    }),
    on(container, 'pointerdown', ({ button, pointerId, clientX, clientY }) => {
      wake();
      pointer = { x: Math.round(clientX), y: Math.round(clientY) };
      if (button > 0) container.setPointerCapture(pointerId);
    }),
    // Cytoscape pans with the left button only, and the map with the others.
    on(container, 'pointermove', ({ buttons, pointerId, clientX, clientY }) => {
      if (buttons < 2 || !container.hasPointerCapture(pointerId)) return;
      const last = pointer;
      pointer = { x: Math.round(clientX), y: Math.round(clientY) };
      camera.panBy(pointer.x - last.x, pointer.y - last.y);
    }),
    on(container, 'pointerleave', () => hover(undefined)),
    // Cytoscape's own double tap is any two taps in quick succession, however far apart.
    on(container, 'dblclick', edit),
    on(window, 'keydown', () => (view.hint = undefined)),
  ];
  return () => {
    hover(undefined);
    for (const stop of stops) stop();
  };
}

/** Starts Cytoscape in a container. */
export function mountChart(container: HTMLElement, state: ChartState): ChartGraph {
  const cy = cytoscape({
    container,
    style: readStyle(),
    layout: { name: 'preset' },
    autoungrabify: true,
    autounselectify: true,
    boxSelectionEnabled: false,
    userZoomingEnabled: false,
  });
  const wake = pauseWhenIdle(cy);
  const restyle = () => {
    wake();
    cy.style(readStyle());
  };
  const stops = [
    listen(cy, container, state, wake),
    on(window, 'schemechange', restyle),
    on(document.fonts, 'loadingdone', restyle),
  ];
  /** By an element's id: its classes, and all else about it. */
  let shown = new Map<string, { classes: string; rest: string }>();

  return {
    show() {
      const elements = elementsOf(state);
      const wanted = new Map(
        elements.map(({ classes, ...rest }) => [rest.data.id, { classes, rest: JSON.stringify(rest) }]),
      );
      const differs = (id: string) => shown.get(id)?.rest !== wanted.get(id)?.rest;
      wake();
      cy.batch(() => {
        // A node takes its edges with it, so what is missing is found by asking Cytoscape.
        cy.remove(cy.elements().filter((element) => differs(element.id())));
        const fresh: Element[] = [];
        for (const element of elements) {
          const held = cy.getElementById(element.data.id);
          if (held.empty()) fresh.push(element);
          else if (shown.get(element.data.id)?.classes !== element.classes) held.classes(element.classes);
        }
        cy.add(fresh);
      });
      shown = wanted;
    },
    look() {
      const { x, y, zoom } = state.workspace.chart.camera;
      wake();
      cy.viewport({ zoom, pan: { x, y } });
    },
    resize() {
      wake();
      cy.resize();
    },
    destroy() {
      for (const stop of stops) stop();
      // A paused renderer counts as destroyed already, and would keep its listeners.
      wake();
      cy.destroy();
    },
  };
}
