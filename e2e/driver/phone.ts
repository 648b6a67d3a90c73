// An exported page in a real Chromium, on a phone's screen and with no network.
import { chromium, type Page } from '@playwright/test';
import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { roomwright } from './command';
import { expect, test as base } from './fixture';

const SYSTEM_BROWSER = process.env.CHROMIUM ?? '/usr/bin/chromium';

/** `phone` exports a world as `game.html`, and opens it. */
export const test = base.extend<{ phone: (text: string) => Promise<Page> }>({
  async phone({ home }, use) {
    const browser = await chromium.launch(
      existsSync(SYSTEM_BROWSER) ? { executablePath: SYSTEM_BROWSER } : { channel: 'chrome' },
    );
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      isMobile: true,
      hasTouch: true,
      offline: true,
    });
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => faults.push(message.text()));
    await use(async (text) => {
      expect(roomwright(['convert', home.write('world.txt', text), home.path('game.html')]).status).toBe(0);
      const page = await context.newPage();
      await page.goto(pathToFileURL(home.path('game.html')).href);
      return page;
    });
    await browser.close();
    expect(faults).toEqual([]);
  },
});

/** The lines of the game on an exported page. */
export const linesOn = (page: Page) => page.getByRole('log').locator('p').allTextContents();
