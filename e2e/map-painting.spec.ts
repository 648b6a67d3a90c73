import { expect, HOUSE, test } from './driver/fixture';

// Pausing goes by Cytoscape's private flags, so this is the test to watch when it is upgraded.
test('an idle map asks for no frames, and is painted again after an edit', async ({ home }) => {
  const author = await home.open(HOUSE);
  const { page } = author;
  const framesAskedFor = () =>
    page.evaluate(async () => {
      const own = requestAnimationFrame;
      let count = 0;
      globalThis.requestAnimationFrame = (callback) => (count++, own(callback));
      await new Promise((resolve) => setTimeout(resolve, 300));
      globalThis.requestAnimationFrame = own;
      return count;
    });
  /** Whether Cytoscape's own canvas has anything at a point of the window. */
  const isPainted = (point: { x: number; y: number }) =>
    author.map.locator('canvas[data-id$="node"]').evaluate((canvas: HTMLCanvasElement, { x, y }) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const scale = canvas.width / width;
      const probe = new OffscreenCanvas(1, 1).getContext('2d');
      probe.drawImage(canvas, (left - x) * scale, (top - y) * scale);
      return probe.getImageData(0, 0, 1, 1).data[3] > 0;
    }, point);

  const kitchen = await author.at('Kitchen');
  await author.select('Kitchen');
  await expect.poll(framesAskedFor).toBe(0);
  expect(await isPainted(kitchen)).toBe(true);
  await author.press('Delete');
  await expect.poll(() => isPainted(kitchen)).toBe(false);
  await expect.poll(framesAskedFor).toBe(0);
});

test('a map that is put away leaves no listener on the window', async ({ home }) => {
  const author = await home.open(HOUSE);
  const tools = await author.page.context().newCDPSession(author.page);
  const listeners = async () => {
    await author.press('Mod+1');
    // Long enough for Cytoscape to be paused.
    await author.page.waitForTimeout(400);
    await author.press('Mod+3');
    await expect(author.text).toBeFocused();
    const { objectId = '' } = (await tools.send('Runtime.evaluate', { expression: 'window' })).result;
    return (await tools.send('DOMDebugger.getEventListeners', { objectId })).listeners
      .map(({ type }) => type)
      .sort();
  };
  const first = await listeners();
  await listeners();
  expect(await listeners()).toEqual(first);
});
