import type { Page } from '@playwright/test';
import type { Point } from '../../engine/editor';

/** Drops files from the system at a point of a page. */
export async function dropFiles(page: Page, at: Point, files: readonly string[]): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const drag = { ...at, data: { items: [], files: [...files], dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await devTools.send('Input.dispatchDragEvent', { type, ...drag });
}
