// What the tests of the browser's host share.
import { gzipSync } from 'node:zlib';
import type { Author } from '../driver/author';
import { BrowserApp, type BrowserOptions } from '../driver/browser-app';
import { HOUSE, type Home } from '../driver/fixture';

export const EDITED = HOUSE.replace('A draughty hall.', 'Mine.');

/** Starts Chromium, and gives it with the site's address. */
export async function startBrowser(home: Home, options?: BrowserOptions) {
  return { app: home.adopt(await BrowserApp.start(home.path(), options)), site: (await home.site()).address };
}

export async function describeHall(author: Author, description = 'Mine.'): Promise<void> {
  await author.select('Hall');
  await author.overtype(author.field('Description'), description);
}

export const whereabouts = ({ page }: Author) => page.getByRole('note', { name: 'Where the work is' });
export const header = ({ page }: Author) => page.getByRole('banner');
export const dialog = ({ page }: Author) => page.getByRole('dialog');

/** A link's fragment, written from the manual's account of it. */
export function fragmentFor(text: string | Buffer, title = 'House'): string {
  const data = gzipSync(Buffer.concat([Buffer.from(`${title}\n`), Buffer.from(text)])).toString('base64url');
  return `#world=1.${data.length}.${data}`;
}
