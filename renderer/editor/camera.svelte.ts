import { middleOf, type Box, type Point } from '../../engine/editor';

const ZOOM = { least: 0.002, most: 2.5 };
/** Screen pixels kept clear around what is brought into view. The map's controls need more at the bottom. */
const MARGIN = { side: 32, top: 36, bottom: 68 };
/** The screen pixels that the minimap takes from the bottom right corner. */
export const CORNER = { width: 156, height: 136 };

/** Which part of the map is in view. A map point p is drawn at p * zoom + (x, y). */
export class Camera {
  x = $state(0);
  y = $state(0);
  zoom = $state(1);
  width = $state(0);
  height = $state(0);

  readonly view: Box = $derived({
    left: -this.x / this.zoom,
    top: -this.y / this.zoom,
    right: (this.width - this.x) / this.zoom,
    bottom: (this.height - this.y) / this.zoom,
  });

  /** The size of the part of the pane that is clear of its edges and its controls. */
  get clear(): { width: number; height: number } {
    return { width: this.width - 2 * MARGIN.side, height: this.height - MARGIN.top - MARGIN.bottom };
  }

  get middle(): Point {
    return this.toMap({ x: this.width / 2, y: this.height / 2 });
  }

  toMap({ x, y }: Point): Point {
    return { x: (x - this.x) / this.zoom, y: (y - this.y) / this.zoom };
  }

  toScreen({ x, y }: Point): Point {
    return { x: x * this.zoom + this.x, y: y * this.zoom + this.y };
  }

  /** Takes a new size, keeping the same point in the middle. */
  resize(width: number, height: number): void {
    this.panBy((width - this.width) / 2, (height - this.height) / 2);
    this.width = width;
    this.height = height;
  }

  /** Moves the map by screen pixels. Whole ones, which keeps lines sharp. */
  panBy(x: number, y: number): void {
    this.x = Math.round(this.x + x);
    this.y = Math.round(this.y + y);
  }

  /** Sets the zoom, holding one screen point still: the middle unless told otherwise. */
  zoomTo(zoom: number, anchor: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const held = this.toMap(anchor);
    this.zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, zoom));
    this.x = anchor.x - held.x * this.zoom;
    this.y = anchor.y - held.y * this.zoom;
  }

  centreOn(point: Point): void {
    const { x, y } = this.toScreen(point);
    this.panBy(this.width / 2 - x, this.height / 2 - y);
  }

  /** The zoom, up to actual size, at which a box is wholly in view. */
  zoomFor({ left, top, right, bottom }: Box): number {
    const { width, height } = this.clear;
    return Math.min(1, width / (right - left), height / (bottom - top));
  }

  fit(box: Box): void {
    this.zoomTo(this.zoomFor(box));
    this.centreOn(middleOf(box));
    this.panBy(0, (MARGIN.top - MARGIN.bottom) / 2);
  }

  /** Moves just enough to show a box. One that is far off goes to the middle. */
  reveal(box: Box): void {
    const from = this.toScreen({ x: box.left, y: box.top });
    const to = this.toScreen({ x: box.right, y: box.bottom });
    const shift = (before: number, after: number) => Math.max(0, before) - Math.max(0, after);
    const x = shift(MARGIN.side - from.x, to.x - this.width + MARGIN.side);
    const underMinimap = to.x + x > this.width - CORNER.width && to.y - from.y < this.height / 3;
    const y = shift(MARGIN.top - from.y, to.y - this.height + (underMinimap ? CORNER.height : MARGIN.bottom));
    if (this.zoomFor(box) < Math.min(1, this.zoom)) this.fit(box);
    else if (Math.abs(x) > this.width / 2 || Math.abs(y) > this.height / 2) this.centreOn(middleOf(box));
    else this.panBy(x, y);
  }
}
