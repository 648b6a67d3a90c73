import type { Author } from './author';
import type { BrowserApp } from './browser-app';
import type { Site } from './site';

/** Visits the site in a fresh browser. `bytes` is the gzip of all that it asked for before its map was painted. */
export async function firstVisit(app: BrowserApp, site: Site): Promise<{ author: Author; bytes: number }> {
  await app.context.addInitScript(async () => {
    // A frame's callbacks run before it is painted, and this one may run after the map's own.
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('.__________cytoscape_container canvas'));
    Object.assign(globalThis, { mapShownAt: Date.now() });
  });
  const author = await app.visit(site.address);
  await author.drawn();
  await author.page.evaluate(() => document.fonts.ready);
  const shownAt = await author.page.evaluate(() => globalThis.mapShownAt);
  // The map does not wait for its font, but is painted again in it.
  const needed = site.requests().filter(({ time, path }) => time <= shownAt || path.includes('latin-wght'));
  const sizes = new Map(needed.map(({ path, packed }) => [path, packed]));
  return { author, bytes: [...sizes.values()].reduce((sum, size) => sum + size) };
}
