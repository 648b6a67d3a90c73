import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Author } from '../driver/author';
import { BrowserApp } from '../driver/browser-app';
import { DesktopApp } from '../driver/desktop-app';
import { serveSite } from '../driver/site';
import { timeOpening } from './measures';

export interface Session {
  readonly author: Author;
  /** Milliseconds from starting the process until its first map was drawn. */
  readonly launch: number;
  /** Opens a world in the window, and gives the milliseconds until its map was drawn. */
  readonly open: (text: string) => Promise<number>;
}

/** Starts the app afresh, on its sample, and measures something in it. */
export async function inApp<Result>(
  measure: (session: Session) => Result | Promise<Result>,
  host: 'desktop' | 'browser' = 'desktop',
): Promise<Result> {
  const home = mkdtempSync(join(tmpdir(), 'roomwright-'));
  const started = Date.now();
  const site = host === 'browser' ? await serveSite() : undefined;
  const app = await (site ? BrowserApp.start(home, { headed: true }) : DesktopApp.start(home));
  try {
    const author = await (site ? app.visit(site.address) : app.author());
    await author.drawn();
    const launch = Date.now() - started;
    // A first visit goes on to fetch the rest of the site.
    if (site) await author.page.waitForFunction(() => navigator.serviceWorker.controller);
    await author.page.waitForTimeout(500);
    const open = (text: string) => {
      writeFileSync(join(home, 'world.txt'), text);
      return timeOpening(author, join(home, 'world.txt'));
    };
    return await measure({ author, launch, open });
  } finally {
    await app.kill();
    site?.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
