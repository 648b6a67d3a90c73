// The editor in one of its hosts. A test that keeps to this runs in both.
import type { BrowserContext, Page } from '@playwright/test';
import { join } from 'node:path';
import { Author } from './author';

export const PROJECT = join(import.meta.dirname, '../..');

/** tsx, which runs the benchmark, calls this helper in the functions that are sent to the app. */
export const NAMING = 'void (globalThis.__name = (value) => value)';

/** The file or files that the next file dialog gives, and the button that the next question gets. */
export interface Answers {
  path?: string | readonly string[];
  button?: string;
}

export abstract class App {
  abstract readonly inBrowser: boolean;
  /** Errors that any page threw or logged. */
  readonly errors: string[] = [];
  readonly context: BrowserContext;

  constructor(context: BrowserContext) {
    this.context = context;
    context.setDefaultTimeout(15_000);
    context.on('weberror', (error) => this.errors.push(error.error().stack ?? error.error().message));
    context.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) this.errors.push(message.text());
    });
  }

  async author(page?: Page): Promise<Author> {
    const window = page ?? (await this.firstPage());
    await window.getByRole('main').waitFor();
    await window.evaluate(NAMING);
    return new Author(this, window);
  }

  /** Does something that opens a window or a tab, and gives that. */
  async opens(action: () => Promise<unknown>): Promise<Author> {
    const [page] = await Promise.all([this.context.waitForEvent('page'), action()]);
    return this.author(page);
  }

  windows(): Page[] {
    return this.context.pages();
  }

  protected abstract firstPage(): Promise<Page>;
  abstract answer(answers: Answers): Promise<void>;
  /** The host's own messages and questions so far. */
  abstract asked(): Promise<string[]>;
  /** Chooses an item of the front window's menus, once it is enabled. */
  abstract menu(id: string): Promise<void>;
  /** The same, if it can be chosen now. */
  abstract tryMenu(id: string): Promise<void>;
  abstract menuLabel(id: string): Promise<string | undefined>;
  /** The title of each window. */
  abstract titles(): Promise<string[]>;
  /** Sets the size of the editor in the front window, without the menus. */
  abstract resize(width: number, height: number): Promise<void>;
  abstract clipboard(): Promise<string>;
  abstract setClipboard(text: string): Promise<void>;
  /** The names of the copies of unsaved work. */
  abstract recoveryCopies(): Promise<string[]>;
  /** The text of a kept playthrough, by its file. A browser has it by that name, with the world that it last saved. */
  abstract playthrough(path: string): Promise<string | undefined>;
  /** Ends the only page's process, and gives the window that takes its place. */
  abstract crashPage(page: Page): Promise<Author>;
  /** Closes the only world from the menu, and waits until it has gone. */
  abstract closeWorld(): Promise<void>;
  /** Waits until a page says that it has exported the file that was given as the answer, and that file is there. */
  abstract exported(page: Page, fileName: string): Promise<void>;
  abstract quit(): Promise<void>;
  /** Ends the app as a power cut would. */
  abstract kill(): Promise<void>;
}
