// The cards of rules in the inspector, worked by real clicks and keys.
import { expect, type Locator } from '@playwright/test';
import type { Author } from './author';

export class Cards {
  readonly closed: Locator;
  readonly open: Locator;

  constructor(readonly author: Author) {
    this.closed = author.inspector.locator('[data-card]');
    this.open = author.inspector.getByRole('group', { name: /^Open / });
  }

  /** Picks from a button's menu, and then enters each text in turn. */
  async pick(button: Locator, choice: string, ...texts: string[]): Promise<void> {
    await button.click();
    await this.author.page.getByRole('menuitem', { name: choice, exact: true }).click();
    for (const text of texts) await this.author.enter(text);
  }

  addRule(command: string): Promise<void> {
    return this.pick(this.author.button('Add rule'), 'When the player types…', command);
  }

  addCondition(phrase: string, ...blanks: string[]): Promise<void> {
    return this.pick(this.author.button('Add condition'), phrase, ...blanks);
  }

  addEffect(phrase: string, ...blanks: string[]): Promise<void> {
    return this.pick(this.author.button('Add effect'), phrase, ...blanks);
  }

  /** Chooses in a drop-down list by typing the choice. */
  async choose(label: string, choice: string): Promise<void> {
    const list = this.open.getByLabel(label, { exact: true });
    await list.focus();
    await this.author.page.keyboard.type(choice);
    await expect(list.locator('option:checked')).toHaveText(choice);
  }
}
