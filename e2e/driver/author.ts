// One window, worked as an author would: by real mouse moves and key presses.
import { expect, type Locator, type Page } from '@playwright/test';
import type { Core } from 'cytoscape';
import { basename } from 'node:path';
import { CARD, CELL, COMPASS, type Point } from '../../engine/editor';
import type { App } from './app';
import { dropFiles } from './drop';

type Compass = (typeof COMPASS)[number]['word'];

export interface Drawn {
  readonly zoom: number;
  /** Centres, in window pixels. */
  readonly rooms: Readonly<Record<string, Point>>;
  readonly exits: readonly string[];
  /** The rooms that are marked as unreachable, and the exits that are marked as the route. */
  readonly dashed: readonly string[];
  readonly route: readonly string[];
}

export class Author {
  readonly map: Locator;
  readonly rooms: Locator;
  readonly inspector: Locator;
  readonly transcript: Locator;
  readonly text: Locator;
  readonly verdict: Locator;
  /** What the verdict opens. */
  readonly findings: Locator;
  readonly problems: Locator;
  readonly notice: Locator;

  constructor(
    readonly app: App,
    readonly page: Page,
  ) {
    this.map = page.getByRole('region', { name: 'Map' });
    this.rooms = page.getByRole('list', { name: 'Rooms' });
    this.inspector = page.getByRole('region', { name: 'Inspector' });
    this.transcript = page.getByRole('log', { name: 'Transcript' });
    this.text = page.getByRole('textbox', { name: 'World text' });
    this.verdict = page.getByRole('status', { name: 'Verdict' });
    this.findings = page.getByRole('dialog', { name: 'What is proved' });
    this.problems = page.getByRole('list', { name: 'Problems' });
    this.notice = page.locator('.notice');
  }

  field(label: string): Locator {
    return this.page
      .getByLabel(label, { exact: true })
      .and(this.page.locator(':is(input, textarea):not(.content[aria-hidden] *)'));
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true }).and(this.page.locator(':not(.notice *)'));
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key.replace('Mod', 'ControlOrMeta'));
  }

  /** Types some text, then Enter. */
  async enter(text: string): Promise<void> {
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  /** Replaces a field's text by keys. */
  async overtype(field: Locator, text: string): Promise<void> {
    await field.click();
    await this.press('Mod+A', 'Backspace');
    await this.page.keyboard.type(text);
  }

  /** The same, then Enter. */
  async retype(field: Locator, text: string): Promise<void> {
    await this.overtype(field, text);
    await this.press('Enter');
  }

  /** What Cytoscape holds, once the next frame is drawn. */
  drawn(): Promise<Drawn> {
    return this.map.locator('.__________cytoscape_container').evaluate(async (container) => {
      await new Promise(requestAnimationFrame);
      const { cy } = (container as unknown as { _cyreg: { cy: Core } })._cyreg;
      const { left, top } = container.getBoundingClientRect();
      const exits = (selector: string) =>
        cy
          .edges(selector)
          .map((edge) => `${String(edge.source().data('name'))} ${String(edge.data('direction'))}`);
      return {
        zoom: cy.zoom(),
        rooms: Object.fromEntries(
          cy
            .nodes()
            .map((node) => [
              String(node.data('name')),
              { x: left + node.renderedPosition('x'), y: top + node.renderedPosition('y') },
            ]),
        ),
        exits: exits('edge'),
        dashed: cy.nodes('[dashes = "dashed"]').map((node) => String(node.data('name'))),
        route: exits('[glow]'),
      };
    });
  }

  /** A room's centre in the window, or a point some map pixels from it. */
  async at(room: string, x = 0, y = 0): Promise<Point> {
    const { zoom, rooms } = await this.drawn();
    const centre = rooms[room];
    if (!centre) throw new Error(`The map does not show "${room}".`);
    return { x: centre.x + x * zoom, y: centre.y + y * zoom };
  }

  /** The middle of a cell some way from a room's. */
  beside(room: string, columns: number, rows: number): Promise<Point> {
    return this.at(room, columns * CELL.width, rows * CELL.height);
  }

  dot(room: string, word: Compass): Promise<Point> {
    const { x = 0, y = 0 } = COMPASS.find((point) => point.word === word) ?? {};
    return this.at(room, (x * CARD.width) / 2, (y * CARD.height) / 2);
  }

  /** The item on a card that has just one. */
  chip(room: string): Promise<Point> {
    return this.at(room, 0, 16);
  }

  /** A point on the straight line from one room to another, on the first one's side of the middle. */
  async between(from: string, to: string): Promise<Point> {
    const [a, b] = [await this.at(from), await this.at(to)];
    return { x: a.x + (b.x - a.x) * 0.42, y: a.y + (b.y - a.y) * 0.42 };
  }

  async middleOf(element: Locator): Promise<Point> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await element.boundingBox()) ?? {};
    return { x: x + width / 2, y: y + height / 2 };
  }

  async click(place: Point | Promise<Point>, options?: Parameters<Page['mouse']['click']>[2]): Promise<void> {
    const { x, y } = await place;
    await this.page.mouse.click(x, y, options);
  }

  /** Drags, doing something `midway` before letting go. */
  async drag(
    from: Point | Promise<Point>,
    to: Point | Promise<Point>,
    { button, midway }: { button?: 'right' | 'middle'; midway?: () => Promise<unknown> } = {},
  ): Promise<void> {
    const [start, end] = [await from, await to];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 6 });
    await midway?.();
    await this.page.mouse.up({ button });
  }

  /** Does something with a key held. */
  async holding(key: string, action: () => Promise<unknown>): Promise<void> {
    await this.page.keyboard.down(key);
    await action();
    await this.page.keyboard.up(key);
  }

  /** Answers the question that New asks, by keys. */
  async chooseNew(kind: 'classic' | 'adventure' = 'classic'): Promise<void> {
    await expect(this.page.getByRole('button', { name: 'Classic world' })).toBeFocused();
    await this.press(...(kind === 'classic' ? [] : ['ArrowDown']), 'Enter');
  }

  /** Starts a new world in this window, which must have nothing to lose. */
  async startNew(kind?: 'classic' | 'adventure'): Promise<void> {
    await this.app.menu('new');
    await this.chooseNew(kind);
    await expect(this.page.getByRole('banner')).toContainText('Untitled');
  }

  /** Asks for a new world, by its key where a browser does not keep that. */
  askNew(): Promise<void> {
    return this.app.inBrowser ? this.app.menu('new') : this.press('Mod+N');
  }

  /** Starts a new world, and gives the window that opens for it. */
  async openNew(): Promise<Author> {
    await this.askNew();
    return this.app.opens(() => this.chooseNew());
  }

  /** Chooses a room in the outline. */
  async select(room: string): Promise<void> {
    await this.rooms.getByRole('button', { name: room, exact: true }).click();
  }

  selected(): Locator {
    return this.rooms.getByRole('button', { pressed: true });
  }

  async play(...commands: string[]): Promise<void> {
    await this.field('Command').click();
    for (const command of commands) await this.enter(command);
  }

  /** Exports from the menu to a file, and waits until it is there. */
  async export(format: string, path: string, fileName = basename(path)): Promise<void> {
    await this.app.answer({ path });
    await this.app.menu(`export-${format}`);
    await this.app.exported(this.page, fileName);
  }

  /** Drops files from the system on a part of the window. */
  async drop(on: Locator, ...files: string[]): Promise<void> {
    await dropFiles(this.page, await this.middleOf(on), files);
  }

  /** Saves by key, and waits until the save is over and nothing is left unsaved. */
  async save(): Promise<void> {
    const header = this.page.getByRole('banner');
    await this.press('Mod+S');
    await expect(header.locator('p[aria-busy]')).toHaveAttribute('aria-busy', 'false');
    await expect(header).not.toContainText(/edited|no file yet/);
  }
}
