// A careless author: seeded clicks, drags and keys, aimed at whatever the window shows.
import fc from 'fast-check';
import { CARD, CELL, COMPASS, type Point } from '../../engine/editor';
import type { Author } from './author';

const KEYS = [
  ...[
    'Enter',
    'Enter',
    'Escape',
    'Escape',
    'Tab',
    'Shift+Tab',
    'Delete',
    'Backspace',
    'Space',
    'F2',
    'F6',
    'Shift+F10',
  ],
  ...['Up', 'Down', 'Left', 'Right'].flatMap((way) => [`Arrow${way}`, `Shift+Arrow${way}`]),
  ...['Home', 'End', 'PageUp', 'PageDown'],
  ...'REEAVLUDIOTFBNG'.split('').map((letter) => `Alt+${letter}`),
  ...'ZZZYACXVVDEIKPS111235678B'.split('').map((key) => `Mod+${key}`),
];
const WORDS = [
  'take oar',
  'go north',
  'key',
  'cog',
  'Bakery',
  'a;b',
  ' ',
  'up',
  '12',
  '[1,',
  '钥匙',
  'שלום',
  '<b>x</b>',
];
const ARRANGING = ['insert-room', 'select-region', 'align-row', 'align-left', 'space-across', 'space-down'];
const CONTROLS = 'button:enabled, input, textarea, select, [role="option"], [role="menuitem"], .cm-line';

/** What a gesture did, in words that are enough to do it again. */
type Gesture = () => Promise<string>;

/** Gives a function that makes one random gesture in a window. */
export function randomGestures(author: Author, seed: number): Gesture {
  const { page } = author;
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 100_000 });
  let drawn = 0;
  const below = (count: number) => (numbers[drawn++ % numbers.length] as number) % count;
  const pick = <Each>(list: readonly Each[]) => list[below(Math.max(1, list.length))] as Each;

  /** A control that is in view and not covered, if there is any. */
  async function control(): Promise<[string, Point]> {
    const all = await page.evaluate(
      (selector) =>
        [...document.querySelectorAll(selector)].flatMap((element) => {
          const { left, top, width, height } = element.getBoundingClientRect();
          const at = { x: left + width / 2, y: top + height / 2 };
          const name = element.getAttribute('aria-label') ?? element.textContent.trim().slice(0, 30);
          return element.contains(document.elementFromPoint(at.x, at.y))
            ? [[name, at] as [string, Point]]
            : [];
        }),
      CONTROLS,
    );
    return all.length > 0 ? pick(all) : ['the corner', { x: 1, y: 1 }];
  }

  /** A room, its chip or one of its dots, a point between rooms, or a cell nearby. */
  async function onMap(): Promise<[string, Point]> {
    const box = (await author.map.count()) > 0 && (await author.map.boundingBox());
    if (!box) return control();
    const { rooms, zoom } = await author.drawn();
    const inView = ({ x, y }: Point) =>
      x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const shown = Object.entries(rooms).filter(([, centre]) => inView(centre));
    const [name, centre] = shown.length > 0 ? pick(shown) : ['the middle', middle];
    const { word, x, y } = pick(COMPASS);
    const [part, across, down] = pick<[string, number, number]>([
      ['card', 0, -20],
      ['card', 0, -20],
      ['chip', -8, 16],
      [`${word} dot`, (x * CARD.width) / 2, (y * CARD.height) / 2],
      [`${word} line`, x * CELL.width * 0.42, y * CELL.height * 0.42],
      [`${word} cell`, x * CELL.width, y * CELL.height],
    ]);
    const at = { x: centre.x + across * zoom, y: centre.y + down * zoom };
    return inView(at) ? [`${part} of ${name}`, at] : ['the middle', middle];
  }

  const clicking =
    (target: typeof onMap, options: Parameters<Author['click']>[1] = {}, key?: string): Gesture =>
    async () => {
      const [name, at] = await target();
      await (key ? author.holding(key, () => author.click(at, options)) : author.click(at, options));
      return `click ${JSON.stringify({ ...options, key })} on ${name}`;
    };
  const dragging =
    (source: typeof onMap, button?: 'right' | 'middle'): Gesture =>
    async () => {
      const [[fromName, from], [toName, to]] = [await source(), await onMap()];
      const key = below(8) === 0 ? pick(KEYS) : undefined;
      await author.drag(from, to, { button, midway: () => author.press(...(key ? [key] : [])) });
      return `drag ${JSON.stringify({ button, key })} from ${fromName} to ${toName}`;
    };
  const pressing: Gesture = async () => {
    const key = pick(KEYS);
    await author.press(key);
    return `press ${key}`;
  };
  const typing: Gesture = async () => {
    const text = pick(WORDS) + pick(['', '\n']);
    // Playwright sends other scripts as an input method does, and that is off outside a field.
    const inField = await page.evaluate(() => document.activeElement?.matches(':read-write'));
    await page.keyboard.type(inField ? text : text.replace(/[^ -~\n]/g, ''));
    return `type ${JSON.stringify(text)}`;
  };
  /** Makes a room or a label, and drags it from where it was asked for. A room that lands on an exit splits it. */
  const placing: Gesture = async () => {
    const [[name, at], key] = [await onMap(), pick(['Alt+R', 'Alt+B'])];
    await author.click(at);
    await author.press(key);
    await author.enter(pick(WORDS));
    return `${key} on ${name}, then ${await dragging(() => Promise.resolve([name, at]))()}`;
  };
  const choosing: Gesture = async () => {
    const id = pick([
      'undo',
      'redo',
      'delete',
      'tidy',
      'duplicate',
      'reverse',
      'set-start',
      'fit',
      ...ARRANGING,
    ]);
    await author.app.tryMenu(id);
    // On the desktop it arrives by way of the main process.
    await page.waitForTimeout(50);
    return `menu ${id}`;
  };

  const weighted: [number, Gesture][] = [
    [5, clicking(onMap)],
    [2, clicking(onMap, { clickCount: 2 })],
    [2, clicking(onMap, { button: 'right' })],
    [1, clicking(onMap, {}, 'Shift')],
    [7, clicking(control)],
    [2, clicking(control, { clickCount: 2 })],
    [5, dragging(onMap)],
    [1, dragging(onMap, 'middle')],
    [1, dragging(control)],
    [12, pressing],
    [4, typing],
    [2, choosing],
    [1, placing],
  ];
  const gestures = weighted.flatMap(([weight, gesture]) => Array.from({ length: weight }, () => gesture));
  return () => pick(gestures)();
}
