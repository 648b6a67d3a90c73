// The real app, started in a folder of its own, with the system's dialogs answered by the test.
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { Author } from './author';
import { killTree } from './processes';

export const PROJECT = join(import.meta.dirname, '../..');

/** tsx, which runs the benchmark, calls this helper in the functions that are sent to the app. */
const NAMING = 'void (globalThis.__name = (value) => value)';

/** What the next native dialogs answer, and what the earlier ones asked. */
interface Dialogs {
  path?: string;
  button?: string;
  asked: string[];
}
declare const dialogs: Dialogs;

type Evaluate = ElectronApplication['evaluate'];

export class App {
  /** Errors that any page threw or logged. */
  readonly errors: string[] = [];
  readonly #child: ChildProcess;

  readonly electron: ElectronApplication;

  private constructor(electron: ElectronApplication) {
    this.electron = electron;
    this.#child = electron.process();
  }

  /** Starts the built app with its settings and recovery copies under `home`. */
  static async start(home: string, ...files: string[]): Promise<App> {
    const electron = await _electron.launch({
      executablePath: process.env.ELECTRON_EXEC_PATH,
      args: [PROJECT, `--user-data-dir=${join(home, 'data')}`, ...files],
      colorScheme: null,
    });
    const app = new App(electron);
    electron.context().setDefaultTimeout(15_000);
    electron
      .context()
      .on('weberror', (error) => app.errors.push(error.error().stack ?? error.error().message));
    electron.context().on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) app.errors.push(message.text());
    });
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
        showOpenDialog: () => Promise.resolve({ filePaths: dialogs.path ? [dialogs.path] : [] }),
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

  async author(page?: Page): Promise<Author> {
    const window = page ?? (await this.electron.firstWindow());
    await window.getByRole('main').waitFor();
    await window.evaluate(NAMING);
    return new Author(this, window);
  }

  /** Does something that opens a window, and gives that window. */
  async opens(action: () => Promise<unknown>): Promise<Author> {
    const [page] = await Promise.all([this.electron.waitForEvent('window'), action()]);
    return this.author(page);
  }

  /** Sets the file that the next file dialog gives, or the button that the next question gets. */
  async answer(answers: Omit<Dialogs, 'asked'>): Promise<void> {
    await this.inMain(
      (_electron, given) => Object.assign(dialogs, { path: undefined, button: undefined }, given),
      answers,
    );
  }

  /** The native message boxes shown so far. */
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

  /** Sets the size of the front window's page. */
  async resize(width: number, height: number): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0]?.setContentSize(size.width, size.height),
      { width, height },
    );
    await (await this.electron.firstWindow()).waitForFunction((wanted) => innerWidth === wanted, width);
  }

  /** Ends the app as a power cut would. */
  kill(): Promise<void> {
    return killTree(this.#child);
  }
}
