// The site in Chromium, with a profile in a folder of its own.
import {
  chromium,
  expect,
  type BrowserContext,
  type Download,
  type Locator,
  type Page,
} from '@playwright/test';
import { existsSync, mkdirSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, extname, join, parse } from 'node:path';
import { browserPath } from '../../engine/testing/machine';
import { menuBar, type MenuEntry } from '../../renderer/host/menu';
import { App, NAMING, type Answers } from './app';
import type { Author } from './author';
import { takeOverFileDialogs, takeOverQuestions } from './browser-dialogs';
import { dropFiles } from './drop';

const MENU_BAR = 29;
const CORNER = { x: 3, y: 3 };
const NEW_TAB = /in a new tab\?/;

export interface BrowserOptions {
  /** Chromium's settings for every site, such as `cookies`: 1 allows and 2 forbids. */
  readonly settings?: Record<string, number>;
  /** The file dialogs are left as they are. */
  readonly ownDialogs?: boolean;
  /** The test answers the host's questions itself. */
  readonly ownAnswers?: boolean;
  /** It has a window on the display, as the desktop app does. */
  readonly headed?: boolean;
  readonly args?: readonly string[];
}

/** The labels of the menus that lead to an item. */
function wayTo(
  id: string,
  entries: readonly MenuEntry[] = menuBar({ undo: '', redo: '' }),
): string[] | undefined {
  for (const entry of entries) {
    if (typeof entry === 'object' && 'entries' in entry) {
      const way = wayTo(id, entry.entries);
      if (way) return [entry.label, ...way];
    } else if ((typeof entry === 'string' ? [entry] : Object.values(entry)).includes(id)) return [];
  }
  return undefined;
}

export class BrowserApp extends App {
  readonly inBrowser = true;
  /** The names of the downloads so far. Each is saved where the answer says, or else in `downloads`. */
  readonly downloaded: string[] = [];
  readonly #home: string;
  readonly #asked: string[] = [];
  #answers: Answers = {};
  #saving: Promise<unknown> = Promise.resolve();
  #downloadsBefore = 0;
  #isRunning = true;

  private constructor(context: BrowserContext, home: string) {
    super(context);
    this.#home = home;
  }

  /** Starts Chromium with its profile under `home`. As a user who agrees would, it lets pages write to chosen files. */
  static async start(home: string, options: BrowserOptions = {}): Promise<BrowserApp> {
    const executablePath = browserPath('chromium');
    if (!executablePath) throw new Error('These tests need Chromium on the PATH, or in ROOMWRIGHT_CHROMIUM.');
    const preferences = join(home, 'profile/Default/Preferences');
    const settings = { file_system_write_guard: 1, file_system_read_guard: 1, ...options.settings };
    mkdirSync(dirname(preferences), { recursive: true });
    writeFileSync(preferences, JSON.stringify({ profile: { default_content_setting_values: settings } }));
    const context = await chromium.launchPersistentContext(join(home, 'profile'), {
      executablePath,
      headless: !options.headed,
      args: [...(options.args ?? [])],
      ignoreDefaultArgs: ['--hide-scrollbars'],
      viewport: { width: 1440, height: 900 },
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const app = new BrowserApp(context, home);
    await context.addInitScript(NAMING);
    context.on('download', (download) => app.#keep(download));
    if (!options.ownDialogs) {
      await context.exposeBinding('chooseFiles', ({ page }, purpose: string) => app.#choose(page, purpose));
      await context.addInitScript(takeOverFileDialogs);
    }
    if (!options.ownAnswers) {
      await context.exposeFunction('answerQuestion', (text: string, buttons: string[]) =>
        NEW_TAB.test(text) ? 'Open' : (buttons.find((each) => each === app.#answers.button) ?? buttons[0]),
      );
      await context.exposeFunction(
        'questionAnswered',
        (text: string) => NEW_TAB.test(text) || app.#asked.push(text),
      );
      await context.addInitScript(takeOverQuestions);
    }
    return app;
  }

  /** Goes to an address in the first tab, and drops each file there with the playthroughs beside it. */
  async visit(address: string, ...files: string[]): Promise<Author> {
    const page = await this.firstPage();
    // The desktop app shows no sample when it is started on a file.
    if (files.length > 0)
      await page.addInitScript(() => origin !== 'null' && localStorage.setItem('visited', 'true'));
    await page.goto(address);
    const author = await this.author(page);
    if (files.length === 0) return author;
    await dropFiles(page, CORNER, this.#withPlaythroughs(files));
    await page.locator('header').waitFor({ timeout: 60_000 });
    return author;
  }

  /** Opens an address in a new tab. */
  async newTab(address: string): Promise<Author> {
    const page = await this.context.newPage();
    await page.goto(address);
    return this.author(page);
  }

  #withPlaythroughs(files: readonly string[]): string[] {
    const folder = dirname(files[0] ?? '');
    const beside = readdirSync(folder).filter((name) => name.endsWith('.transcript'));
    return [...new Set([...files, ...beside.map((name) => join(folder, name))])];
  }

  async #choose(page: Page, purpose: string): Promise<boolean> {
    const { path } = this.#answers;
    if (path === undefined) return false;
    let files = [path].flat();
    if (purpose === 'save') {
      // As Chromium's dialog does, it adds the extension, and makes the file or empties it.
      files = files.map((each) => (extname(each) || existsSync(each) ? each : `${each}.txt`));
      for (const each of files) writeFileSync(each, '');
    }
    await dropFiles(page, CORNER, files);
    return true;
  }

  #keep(download: Download): void {
    const name = download.suggestedFilename();
    const { dir, name: stem } = parse(String(this.#answers.path ?? join(this.#home, 'downloads', name)));
    const saved = download.saveAs(join(dir, stem + extname(name))).then(() => this.downloaded.push(name));
    this.#saving = Promise.all([this.#saving, saved]).catch(() => undefined);
  }

  get #front(): Page {
    return this.context.pages().at(-1) as Page;
  }

  protected firstPage(): Promise<Page> {
    return Promise.resolve(this.context.pages()[0] as Page);
  }

  answer(answers: Answers): Promise<void> {
    this.#answers = answers;
    this.#downloadsBefore = this.downloaded.length;
    return Promise.resolve();
  }

  asked(): Promise<string[]> {
    return Promise.resolve([...this.#asked]);
  }

  /** Clicks its way to an item of the front tab's menus. */
  async #reach(id: string): Promise<Locator> {
    const way = id.startsWith('theme-') ? ['View', 'Theme'] : wayTo(id);
    if (!way) throw new Error(`The menus have no item "${id}".`);
    const menus = this.#front.getByRole('menubar');
    for (const name of way) await menus.getByRole('menuitem', { name, exact: true }).click();
    return menus.locator(`[data-id="${id}"]`);
  }

  async menu(id: string): Promise<void> {
    const [page, since] = [this.#front, Date.now()];
    await (await this.#reach(id)).click();
    // Nobody can go on while a file dialog is up, and this one would take the next drop for its answer.
    if (id === 'open' || id === 'import')
      await page.waitForFunction((time) => globalThis.chosenAt >= time, since);
  }

  async tryMenu(id: string): Promise<void> {
    // A dialog lies over the menus.
    if ((await this.#front.locator('.modal-shade').count()) > 0) return;
    const item = await this.#reach(id);
    await ((await item.isEnabled()) ? item.click() : this.#front.keyboard.press('Escape'));
  }

  async menuLabel(id: string): Promise<string | undefined> {
    const label = await (await this.#reach(id)).locator('span').textContent();
    await this.#front.keyboard.press('Escape');
    return label ?? undefined;
  }

  titles(): Promise<string[]> {
    return Promise.all(this.windows().map((page) => page.title().catch(() => '')));
  }

  async resize(width: number, height: number): Promise<void> {
    await this.#front.setViewportSize({ width, height: height + MENU_BAR });
  }

  clipboard(): Promise<string> {
    return this.#front.evaluate(() => navigator.clipboard.readText());
  }

  setClipboard(text: string): Promise<void> {
    return this.#front.evaluate((given) => navigator.clipboard.writeText(given), text);
  }

  /** The records in one of the stores of the site's database. */
  stored(store: 'worlds' | 'unsaved' | 'playthroughs'): Promise<Record<string, unknown>[]> {
    return this.#front.evaluate(async (name) => {
      const answer = (request: IDBRequest) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open('roomwright'));
      const records = await answer(database.transaction(name).objectStore(name).getAll());
      database.close();
      return records;
    }, store);
  }

  async recoveryCopies(): Promise<string[]> {
    return (await this.stored('unsaved')).map(({ id }) => String(id));
  }

  async playthrough(path: string): Promise<string | undefined> {
    const { name } = parse(path);
    const [world] = (await this.stored('worlds')).sort((a, b) => Number(b.time) - Number(a.time));
    const kept = await this.stored('playthroughs');
    return kept.find((each) => each.world === world?.id && each.name === name)?.text as string | undefined;
  }

  async crashPage(page: Page): Promise<Author> {
    const [address, devTools] = [page.url(), await this.context.newCDPSession(page)];
    await Promise.all([
      page.waitForEvent('crash'),
      Promise.resolve(void devTools.send('Page.crash').catch(() => undefined)),
    ]);
    await page.close();
    return this.newTab(address);
  }

  async closeWorld(): Promise<void> {
    await this.menu('close');
    await this.#front.getByRole('list', { name: 'Samples' }).waitFor();
  }

  async exported(page: Page): Promise<void> {
    await expect(async () => {
      const names = this.downloaded.slice(this.#downloadsBefore).sort().reverse().join(' and ');
      await expect(page.getByText(`Exported ${names} to your downloads`)).toBeVisible({ timeout: 100 });
    }).toPass({ timeout: 30_000, intervals: [50] });
  }

  async quit(): Promise<void> {
    this.#isRunning = false;
    await this.#saving;
    await this.context.close();
  }

  async kill(): Promise<void> {
    if (!this.#isRunning) return;
    this.#isRunning = false;
    const devTools = await this.context.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await devTools?.send('SystemInfo.getProcessInfo')) ?? {};
    const closed = this.context.waitForEvent('close');
    // Playwright starts the browser as the leader of a group.
    const { id } = processInfo.find(({ type }) => type === 'browser') ?? { id: NaN };
    process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL');
    await closed;
    // A killed Chromium leaves the folder of its socket among the system's temporary files.
    const socket = join(this.#home, 'profile/SingletonSocket');
    if (existsSync(socket)) rmSync(dirname(readlinkSync(socket)), { recursive: true });
  }
}
