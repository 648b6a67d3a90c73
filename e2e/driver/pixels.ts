import type { Page } from '@playwright/test';

/** A PNG's size and its red, green, blue and alpha bytes, as the page's browser reads them. */
export async function pixelsOf(
  page: Page,
  png: Buffer,
): Promise<{ width: number; height: number; bytes: Uint8Array }> {
  return page.evaluate(async (given) => {
    const picture = await createImageBitmap(new Blob([given]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    return { width, height, bytes: new Uint8Array(canvas.getImageData(0, 0, width, height).data) };
  }, new Uint8Array(png));
}
