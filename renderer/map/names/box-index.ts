import { contains, meets, type Box, type Point } from '../../../engine/editor';

const BUCKET = 64;
const NONE: readonly Box[] = [];

/** A small integer is the quickest key. Two buckets that share one only cost a comparison. */
const keyAt = (x: number, y: number) => (Math.imul(x, 1_000_003) + y) & 0x3fffffff;

/** Boxes on the screen, kept so that it is quick to ask whether another would meet any. */
export class BoxIndex {
  readonly #buckets = new Map<number, Box[]>();

  add(box: Box): void {
    this.#someBucket(box, (key) => {
      if (!this.#buckets.get(key)?.push(box)) this.#buckets.set(key, [box]);
      return false;
    });
  }

  contains(point: Point): boolean {
    for (const box of this.#buckets.get(keyAt(Math.floor(point.x / BUCKET), Math.floor(point.y / BUCKET))) ??
      NONE)
      if (contains(box, point)) return true;
    return false;
  }

  /** Whether a box meets any but `own`. */
  meets(box: Box, own?: Box): boolean {
    return this.#someBucket(box, (key) =>
      (this.#buckets.get(key) ?? NONE).some((other) => other !== own && meets(box, other)),
    );
  }

  #someBucket({ left, top, right, bottom }: Box, test: (key: number) => boolean): boolean {
    for (let x = Math.floor(left / BUCKET); x * BUCKET <= right; x++) {
      for (let y = Math.floor(top / BUCKET); y * BUCKET <= bottom; y++) if (test(keyAt(x, y))) return true;
    }
    return false;
  }
}
