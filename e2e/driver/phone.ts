// An exported page in Electron's Chromium, on a phone's screen, with touch and with no network.
import { _electron, type CDPSession, type Page } from '@playwright/test';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { roomwright } from './command';
import { expect, test as base } from './fixture';

const SCREEN = { width: 360, height: 640 };
/** Long enough that two taps on one spot are not a double tap. */
const PAUSE = 450;

const devices = new WeakMap<Page, CDPSession>();
const lastTouches = new WeakMap<Page, number>();
const deviceOf = (page: Page) => devices.get(page) as CDPSession;

/** Gives the page a screen of another height, as a browser does that makes way for its keyboard. */
export async function resize(page: Page, height: number): Promise<void> {
  const metrics = { ...SCREEN, height, deviceScaleFactor: 1, mobile: true };
  await deviceOf(page).send('Emulation.setDeviceMetricsOverride', metrics);
}

/** `phone` exports a world as `game.html`, and opens it in a new tab. */
export const test = base.extend<{ phone: (text: string) => Promise<Page> }>({
  async phone({ home }, use) {
    const browser = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [join(import.meta.dirname, 'phone-main.js'), `--user-data-dir=${home.path('phone')}`],
      env: { ...process.env, ELECTRON_DISABLE_SECURITY_WARNINGS: '1' },
      offline: true,
    });
    const context = browser.context();
    const faults: string[] = [];
    context.setDefaultTimeout(15_000);
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => faults.push(message.text()));
    await use(async (text) => {
      expect(roomwright(['convert', home.write('world.txt', text), home.path('game.html')]).status).toBe(0);
      const [page] = await Promise.all([
        browser.waitForEvent('window'),
        browser.evaluate(({ BrowserWindow }, size) => {
          const webPreferences = { backgroundThrottling: false };
          void new BrowserWindow({ ...size, frame: false, webPreferences }).loadURL('about:blank');
        }, SCREEN),
      ]);
      await page.waitForLoadState();
      devices.set(page, await context.newCDPSession(page));
      await resize(page, SCREEN.height);
      await deviceOf(page).send('Emulation.setTouchEmulationEnabled', { enabled: true });
      await page.goto(pathToFileURL(home.path('game.html')).href);
      return page;
    });
    await browser.close();
    expect(faults).toEqual([]);
  },
});

/** Touches the button of that name, or the same spot several times in quick succession. */
export async function tap(page: Page, name: string, times = 1): Promise<void> {
  const button = page.getByRole('button', { name, exact: true });
  await button.scrollIntoViewIfNeeded();
  await touch(page, await button.boundingBox(), times);
}

/** Touches the last place where a word stands in the story. */
export async function tapWord(page: Page, word: string): Promise<void> {
  const box = await page.getByRole('log').evaluate((log, wanted) => {
    const pattern = new RegExp(`\\b${wanted}\\b`, 'i');
    const line = [...log.querySelectorAll('p')].findLast(({ textContent }) => pattern.test(textContent));
    if (!line) throw new Error(`The story has no "${wanted}".`);
    line.scrollIntoView({ block: 'center' });
    const [range, at] = [new Range(), line.textContent.search(pattern)];
    range.setStart(line.firstChild as Node, at);
    range.setEnd(line.firstChild as Node, at + wanted.length);
    return range.getBoundingClientRect().toJSON() as Box;
  }, word);
  await touch(page, box, 1);
}

type Box = Record<'x' | 'y' | 'width' | 'height', number>;

async function touch(page: Page, box: Box | null, times: number): Promise<void> {
  const { x, y, width, height } = box ?? { x: NaN, y: NaN, width: 0, height: 0 };
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  // The events carry their own times, so that a slow machine still sees a double tap, and a quick one need not wait between two single ones.
  const start = Math.max(Date.now(), (lastTouches.get(page) ?? 0) + PAUSE) / 1000;
  lastTouches.set(page, (start + times * 0.15) * 1000);
  for (let count = 0; count < times; count++) {
    const [device, timestamp] = [deviceOf(page), start + count * 0.15];
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
  }
  // The click that a touch makes comes by the next frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Types a line into the page's field. */
export async function enter(page: Page, line: string): Promise<void> {
  await page.getByLabel('Command', { exact: true }).pressSequentially(line);
  await page.keyboard.press('Enter');
}

/** The lines of the game on an exported page. */
export const linesOn = (page: Page) => page.getByRole('log').locator('p').allTextContents();
