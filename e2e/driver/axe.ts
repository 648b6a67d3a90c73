import axe from 'axe-core';
import type { Author } from './author';
import { expect } from './fixture';

/** Expects that axe finds nothing in the window, and that no control is beyond its right edge. */
export async function expectAccessible({ page }: Author): Promise<void> {
  // A verdict is dimmed until the next one comes.
  await expect(page.locator('header .stale')).toHaveCount(0);
  await page.evaluate(axe.source);
  const found = await page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
    );
  });
  expect.soft(found).toEqual([]);
  const cutOff = await page
    .locator('button, input, textarea')
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.getBoundingClientRect().right > innerWidth)
        .map((control) => control.outerHTML),
    );
  expect.soft(cutOff).toEqual([]);
}
