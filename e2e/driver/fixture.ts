import { test as base, expect } from '@playwright/test';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { App } from './app';
import type { Author } from './author';
import { BrowserApp } from './browser-app';
import { DesktopApp } from './desktop-app';
import { serveSite, type Site } from './site';

export { expect };

/** A folder for one test, and the apps started in it. */
export interface Home {
  readonly path: (...parts: string[]) => string;
  readonly write: (name: string, content: string | Uint8Array) => string;
  readonly read: (name?: string) => string;
  /** Those that the app that was last started has. */
  readonly recoveryCopies: () => Promise<string[]>;
  /** The text of one of that app's kept playthroughs. */
  readonly kept: (name: string) => Promise<string | undefined>;
  /** The site that the test's browsers visit. */
  readonly site: () => Promise<Site>;
  /** Has an app that the test started itself checked and ended with the others. */
  readonly adopt: <Started extends App>(app: Started) => Started;
  readonly start: (...files: string[]) => Promise<Author>;
  /** Writes `world.txt` and starts the app on it. */
  readonly open: (text: string) => Promise<Author>;
  /** Saves, and gives the lines of `world.txt` of one kind, without the kind. */
  readonly saved: (author: Author, kind: string) => Promise<string[]>;
}

/** The mark of a test of something that only the desktop's host has. */
export const ON_DESKTOP = { tag: '@desktop' };
/** The mark of a test of the command or an exported page, which has no host to be run in again. */
export const WITHOUT_EDITOR = { tag: '@no-editor' };

/** Every test also fails if a page logs an error, which is how a breach of the content policy shows. */
export const test = base.extend<{ home: Home }>({
  // eslint-disable-next-line no-empty-pattern
  async home({}, use, { project }) {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), 'roomwright-')));
    const apps: App[] = [];
    let site: Promise<Site> | undefined;
    const home: Home = {
      path: (...parts) => join(folder, ...parts),
      write(name, content) {
        mkdirSync(dirname(home.path(name)), { recursive: true });
        writeFileSync(home.path(name), content);
        return home.path(name);
      },
      read: (name = 'world.txt') => readFileSync(home.path(name), 'utf8'),
      recoveryCopies: async () => (await apps.at(-1)?.recoveryCopies()) ?? [],
      kept: async (name) => apps.at(-1)?.playthrough(home.path(`${name}.transcript`)),
      site: () => (site ??= serveSite()),
      adopt: (app) => (apps.push(app), app),
      async start(...files) {
        if (project.name !== 'web') return home.adopt(await DesktopApp.start(folder, ...files)).author();
        const app = home.adopt(await BrowserApp.start(folder));
        return app.visit((await home.site()).address, ...files);
      },
      open: (text) => home.start(home.write('world.txt', text)),
      async saved(author, kind) {
        await author.save();
        return home
          .read()
          .split('\n')
          .flatMap((line) => (line.startsWith(`${kind};`) ? line.slice(kind.length + 1) : []));
      },
    };
    await use(home);
    for (const app of apps) await app.kill();
    (await site)?.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    expect(apps.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

/** Three rooms in an L, with a key and a goal. */
export const HOUSE = `room;Hall;A draughty hall.
room;Study;Books to the ceiling.
room;Kitchen;Something is burning.
exit;Hall;north;Study
exit;Study;south;Hall
exit;Hall;east;Kitchen
exit;Kitchen;west;Hall
item;Kitchen;key
goal;Study;key;Home at last.
at;Hall;0;0
at;Study;0;-1
at;Kitchen;1;0
`;
