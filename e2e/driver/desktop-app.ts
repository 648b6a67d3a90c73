// The desktop app, started in a folder of its own, with the system's dialogs answered by the test.
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import type { ChildProcess } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { App, NAMING, PROJECT, type Answers } from './app';
import type { Author } from './author';
import { killTree } from './processes';

/** What the next native dialogs answer, and what the earlier ones asked. */
interface Dialogs extends Answers {
  asked: string[];
}
declare const dialogs: Dialogs;

type Evaluate = ElectronApplication['evaluate'];

export class DesktopApp extends App {
  readonly inBrowser = false;
  readonly #home: string;
  readonly #child: ChildProcess;

  readonly electron: ElectronApplication;

  private constructor(electron: ElectronApplication, home: string) {
    super(electron.context());
    this.#home = home;
    this.electron = electron;
    this.#child = electron.process();
  }

  /** Starts the built app with its settings and recovery copies under `home`. */
  static async start(home: string, ...files: string[]): Promise<DesktopApp> {
    const electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [PROJECT, `--user-data-dir=${join(home, 'data')}`, ...files],
      colorScheme: null,
    });
    const app = new DesktopApp(electron, home);
    try {
      await app.inMain(NAMING);
      await app.#takeOverDialogs();
    } catch (error) {
      await app.kill();
      throw error;
    }
    return app;
  }

  /**
   * Runs code in the main process. It must be safe to run twice: V8's inspector holds a reply weakly, so a process
   * that is busy collecting garbage can lose it, and is then asked again.
   */
  readonly inMain = (async (...call: Parameters<Evaluate>) => {
    for (let tries = 1; ; tries++) {
      try {
        return await this.electron.evaluate(...call);
      } catch (error) {
        if (tries === 3 || !String(error).includes('promise was garbage collected')) throw error;
      }
    }
  }) as Evaluate;

  /** Playwright cannot see native dialogs. */
  async #takeOverDialogs(): Promise<void> {
    await this.inMain(({ dialog }) => {
      Object.assign(globalThis, { dialogs: { asked: [] } });
      Object.assign(dialog, {
        showSaveDialog: () => Promise.resolve({ canceled: !dialogs.path, filePath: dialogs.path ?? '' }),
        showOpenDialog: () => Promise.resolve({ filePaths: [dialogs.path ?? []].flat() }),
        showMessageBox(
          _window: unknown,
          { message, detail = '', buttons = [], cancelId }: Electron.MessageBoxOptions,
        ) {
          dialogs.asked.push(`${message} ${detail}`);
          return Promise.resolve({ response: dialogs.button ? buttons.indexOf(dialogs.button) : cancelId });
        },
      });
    });
  }

  protected firstPage(): Promise<Page> {
    return this.electron.firstWindow();
  }

  async answer(answers: Answers): Promise<void> {
    await this.inMain(
      (_electron, given) => Object.assign(dialogs, { path: undefined, button: undefined }, given),
      answers,
    );
  }

  asked(): Promise<string[]> {
    return this.inMain(() => dialogs.asked);
  }

  /** Clicks an item of the native menu, once it is enabled. A click must not be repeated, so this avoids `inMain`. */
  async menu(id: string): Promise<void> {
    await this.electron.evaluate(async ({ BrowserWindow, Menu }, wanted) => {
      const item = () => Menu.getApplicationMenu()?.getMenuItemById(wanted);
      for (let tries = 0; !item()?.enabled; tries++) {
        if (tries > 100) throw new Error(`The menu has no enabled item "${wanted}".`);
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      // As the system does. An item with a role, such as Copy, acts on the page that it is given.
      const window = BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0];
      item()?.click({}, window, window?.webContents);
    }, id);
  }

  async resize(width: number, height: number): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
      { width, height },
    );
    await (await this.electron.firstWindow()).waitForFunction((wanted) => innerWidth === wanted, width);
  }

  async tryMenu(id: string): Promise<void> {
    await this.electron.evaluate(({ Menu }, wanted) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(wanted);
      if (item?.enabled) (item.click as () => void)();
    }, id);
  }

  menuLabel(id: string): Promise<string | undefined> {
    return this.inMain(({ Menu }, wanted) => Menu.getApplicationMenu()?.getMenuItemById(wanted)?.label, id);
  }

  titles(): Promise<string[]> {
    return this.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.getTitle()),
    );
  }

  clipboard(): Promise<string> {
    return this.inMain(({ clipboard }) => clipboard.readText());
  }

  async setClipboard(text: string): Promise<void> {
    await this.inMain(({ clipboard }, given) => clipboard.writeText(given), text);
  }

  recoveryCopies(): Promise<string[]> {
    const folder = join(this.#home, 'data/recovery');
    return Promise.resolve(
      existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [],
    );
  }

  playthrough(path: string): Promise<string | undefined> {
    return readFile(path, 'utf8').catch(() => undefined);
  }

  async crashPage(): Promise<Author> {
    const pid = await this.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]?.webContents.getOSProcessId(),
    );
    return this.opens(() => Promise.resolve(pid && process.kill(pid, 'SIGKILL')));
  }

  async closeWorld(): Promise<void> {
    await Promise.all([this.electron.waitForEvent('close'), this.menu('close')]);
  }

  async exported(page: Page, fileName: string): Promise<void> {
    await page.getByText(`Exported ${fileName}`).waitFor({ timeout: 30_000 });
  }

  quit(): Promise<void> {
    return this.electron.close();
  }

  kill(): Promise<void> {
    return killTree(this.#child);
  }
}
