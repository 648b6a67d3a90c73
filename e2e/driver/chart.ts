// The puzzle chart, as Cytoscape shows it and as a screen reader finds it.
import { expect, type Locator } from '@playwright/test';
import type { Core } from 'cytoscape';
import type { Point } from '../../engine/editor';
import type { Author } from './author';

/** A card: its centre in the window, the badges on it, and its classes. */
type Drawn = Point & { readonly label: string; readonly badges: string[]; readonly classes: string[] };

export class ChartView {
  readonly pane: Locator;
  readonly list: Locator;
  readonly steps: Locator;
  readonly current: Locator;

  constructor(readonly author: Author) {
    this.pane = author.page.getByRole('region', { name: 'Puzzle chart' });
    this.list = this.pane.getByRole('listbox', { name: 'Steps' });
    this.steps = this.list.getByRole('option');
    this.current = this.list.getByRole('option', { selected: true });
  }

  /** Shows the chart by its key, and waits for its steps. */
  static async open(author: Author): Promise<ChartView> {
    const chart = new ChartView(author);
    await author.press('Mod+4');
    await expect(chart.steps.first()).toBeAttached();
    return chart;
  }

  /** The cards that Cytoscape holds, once the next frame is drawn. */
  cards(): Promise<Drawn[]> {
    return this.pane.locator('.__________cytoscape_container').evaluate(async (container) => {
      await new Promise(requestAnimationFrame);
      const { cy } = (container as unknown as { _cyreg: { cy: Core } })._cyreg;
      const { left, top } = container.getBoundingClientRect();
      return cy.nodes('.card').map((card) => ({
        label: String(card.data('text')).replaceAll('\n', ' '),
        x: left + card.renderedPosition('x'),
        y: top + card.renderedPosition('y'),
        badges: cy
          .nodes('.badge')
          .filter((badge) => badge.data('step') === card.data('step'))
          .map((badge) => String(badge.data('text'))),
        classes: card.classes(),
      }));
    });
  }

  async card(label: string): Promise<Drawn> {
    const card = (await this.cards()).find((each) => each.label === label);
    if (!card) throw new Error(`The chart does not show "${label}".`);
    return card;
  }

  /** The labels of the cards with a badge, in alphabetical order. */
  async withBadge(badge: string): Promise<string[]> {
    return (await this.cards()).flatMap(({ label, badges }) => (badges.includes(badge) ? label : [])).sort();
  }
}
