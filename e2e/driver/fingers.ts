// A touch screen on an author's window.
import type { CDPSession } from '@playwright/test';
import type { Point } from '../../engine/editor';
import type { Author } from './author';

type Place = Point | Promise<Point>;

/** Seconds between touches that are to be a double tap, and between those that are not. */
const GAP = { double: 0.05, single: 0.5 };
const STEPS = 5;

export class Fingers {
  /** Where each finger that is down is, by its number. */
  readonly #down = new Map<number, Point>();
  /** Events carry their own times, so that a slow machine still sees a double tap, and a quick one need not wait. */
  #time = 0;

  private constructor(
    readonly author: Author,
    readonly device: CDPSession,
  ) {}

  static async on(author: Author): Promise<Fingers> {
    const device = await author.page.context().newCDPSession(author.page);
    await device.send('Emulation.setTouchEmulationEnabled', { enabled: true, maxTouchPoints: 5 });
    return new Fingers(author, device);
  }

  async #send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    fingers: Iterable<readonly [number, Point]>,
  ): Promise<void> {
    const touchPoints = Array.from(fingers, ([id, { x, y }]) => ({ id, x, y }));
    await this.device.send('Input.dispatchTouchEvent', {
      type,
      touchPoints,
      timestamp: (this.#time += 0.02),
    });
  }

  /** Puts one more finger down. They are numbered from 0. */
  async land(place: Place, gap = GAP.single): Promise<void> {
    if (this.#down.size === 0) this.#time = (this.#time || Date.now() / 1000) + gap;
    this.#down.set(Math.max(-1, ...this.#down.keys()) + 1, await place);
    await this.#send('touchStart', this.#down);
  }

  /** Slides the fingers that are down, each to its own place. */
  async slide(...places: Place[]): Promise<void> {
    const ends = await Promise.all(places.map(async (place) => place));
    for (let left = STEPS; left > 0; left--) {
      for (const [index, [id, { x, y }]] of [...this.#down].entries()) {
        const end = ends[index] ?? { x, y };
        this.#down.set(id, { x: x + (end.x - x) / left, y: y + (end.y - y) / left });
      }
      await this.#send('touchMove', this.#down);
    }
  }

  /** Lifts one finger, or all. */
  async lift(finger?: number): Promise<void> {
    const lifted = [...this.#down].filter(([id]) => id === (finger ?? id));
    for (const [id] of lifted) this.#down.delete(id);
    await this.#send('touchEnd', finger === undefined ? [] : lifted);
  }

  /** The system takes the touches away, as for a swipe from the screen's edge. */
  async cancel(): Promise<void> {
    this.#down.clear();
    await this.#send('touchCancel', []);
  }

  /** Taps as a finger does, which rolls by more than a mouse may. */
  async tap(place: Place, gap?: number): Promise<void> {
    const { x, y } = await place;
    await this.land({ x, y }, gap);
    await this.#send('touchMove', [[0, { x: x + 5, y: y + 4 }]]);
    await this.lift();
  }

  async doubleTap(place: Place): Promise<void> {
    const { x, y } = await place;
    await this.tap({ x, y });
    await this.tap({ x: x + 4, y: y - 3 }, GAP.double);
  }

  async drag(from: Place, to: Place): Promise<void> {
    const [start, end] = [await from, await to];
    await this.land(start);
    await this.slide(end);
    await this.lift();
  }

  /** Rests a finger until the menu opens, and leaves it there. */
  async hold(place: Place): Promise<void> {
    await this.land(place);
    await this.author.page.getByRole('menu', { name: 'Actions' }).waitFor();
  }
}
