// Plain Cytoscape holding a whole world, in a bare window of the same Electron.
import type { Core } from 'cytoscape';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { circle, heapOf, spread } from './measures';
import { inApp } from './session';

declare const cytoscape: (options: object) => Core;

const LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve('cytoscape/dist/cytoscape.min.js'),
  'utf8',
);

/** A node for each room and an arrow for each exit, at actual size with a room in the middle. Gives the milliseconds. */
async function draw(text: string): Promise<number> {
  const started = performance.now();
  const elements = new Map<string, { data: Record<string, string>; position?: { x: number; y: number } }>();
  let placed = false;
  for (const line of text.split('\n')) {
    const [kind, id = '', first = '', second = ''] = line.split(';');
    if (kind === 'room') elements.set(id, { data: { id } });
    if (kind === 'exit') elements.set(line, { data: { source: id, target: second } });
    if (kind === 'at')
      elements.set(id, { data: { id }, position: { x: 264 * Number(first), y: 160 * Number(second) } });
    placed ||= kind === 'at';
  }
  document.body.style.cssText = 'margin: 0; height: 100vh';
  const cy = cytoscape({
    container: document.body,
    elements: [...elements.values()],
    style: [
      { selector: 'node', style: { label: 'data(id)', shape: 'round-rectangle', width: 152, height: 72 } },
      { selector: 'edge', style: { 'curve-style': 'bezier', 'target-arrow-shape': 'triangle' } },
    ],
    layout: { name: placed ? 'preset' : 'grid', fit: false },
  });
  cy.center(cy.nodes()[cy.nodes().length >> 1]);
  await cy.promiseOn('render');
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}

export function benchBaseline(
  text: string,
): Promise<{ open: number; drag: string; pan: string; heap: number }> {
  return inApp(async ({ author: { app } }) => {
    const opened = app.electron.waitForEvent('window');
    await app.electron.evaluate(({ BrowserWindow }) => {
      void new BrowserWindow({ width: 835, height: 800, useContentSize: true }).loadURL('about:blank');
    });
    const page = await opened;
    await page.evaluate(`globalThis.__name = (value) => value; ${LIBRARY}; void 0`);
    const open = await page.evaluate(draw, text);
    const drag = spread(await circle({ page }, { x: 417, y: 400 }, 'left', 20));
    const pan = spread(await circle({ page }, { x: 417 + 100, y: 400 + 55 }, 'left', 20));
    return { open, drag, pan, heap: await heapOf({ page }) };
  });
}
