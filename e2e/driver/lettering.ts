// What is written on the map's canvases, as the canvases themselves are told to write it.
import type { Point } from '../../engine/editor';
import type { Author } from './author';

export interface Written extends Point {
  readonly text: string;
  /** On screen, in pixels. */
  readonly size: number;
  readonly direction: CanvasDirection;
}

/** Starts to watch, and gives a function that lists what is in view on the map, at its place in the window. */
export async function watchLettering({ page, map }: Author): Promise<() => Promise<Written[]>> {
  const record = await page.evaluateHandle(() => {
    const texts = new Map<HTMLCanvasElement, Written[]>();
    const canvas = CanvasRenderingContext2D.prototype;
    const { fillText, reset } = canvas;
    canvas.reset = function () {
      texts.set(this.canvas, []);
      reset.call(this);
    };
    canvas.fillText = function (text, x, y) {
      const matrix = this.getTransform();
      const at = matrix.transformPoint({ x, y });
      const size = (Number(/([\d.]+)px/.exec(this.font)?.[1]) * matrix.a) / devicePixelRatio;
      texts.get(this.canvas)?.push({
        text,
        size,
        // Later versions of Chromium do not resolve this to the page's own.
        direction: this.direction === 'inherit' ? document.dir || 'ltr' : this.direction,
        x: at.x / devicePixelRatio,
        y: at.y / devicePixelRatio,
      });
      fillText.call(this, text, x, y);
    };
    return texts;
  });
  return () =>
    map.evaluate(async (pane, texts) => {
      await new Promise(requestAnimationFrame);
      return [...texts].flatMap(([canvas, written]) => {
        if (!pane.contains(canvas) || !canvas.checkVisibility({ visibilityProperty: true })) return [];
        const { left, top, width, height } = canvas.getBoundingClientRect();
        return written
          .filter(({ x, y }) => x > 0 && y > 0 && x < width && y < height)
          .map((each) => ({ ...each, x: left + each.x, y: top + each.y }));
      });
    }, record);
}

/** Those of some names that are written whole, on up to three lines, each with its first line. */
export function namesAmong(written: readonly Written[], names: readonly string[]): Map<string, Written> {
  const squeezed = (text: string) => text.replace(/\s/g, '');
  const bySqueezed = new Map(names.map((name) => [squeezed(name), name]));
  const found = new Map<string, Written>();
  written.forEach((first, index) => {
    const isLineOf = ({ x, y }: Written, line: number) =>
      Math.abs(x - first.x) < 0.1 && Math.abs(y - first.y - line * 1.1 * first.size) < 2.5;
    const isFurtherLine = index > 0 && isLineOf(written[index - 1] as Written, -1);
    const lines = written.slice(index, index + 3).filter(isLineOf);
    const name = bySqueezed.get(squeezed(lines.map(({ text }) => text).join('')));
    if (name !== undefined && !isFurtherLine) found.set(name, first);
  });
  return found;
}
