// Fingers on the map or the chart: taps, and moving the camera. A pen counts as one finger.
import { on } from 'svelte/events';
import { distance, type Point } from '../../engine/editor';
import type { Camera } from '../editor/camera.svelte';
import { isTyping } from '../editor/focus';

/** A finger that strays by fewer pixels than this has not moved. */
export const FINGER_SLACK = 10;
/** The most from one tap's end to the next one's start. Not every browser counts taps. */
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };

export interface FingerHandlers {
  /** A lone finger has landed, `again` if just after a tap there. Gives true to follow it, so that it does not pan. */
  readonly down: (event: PointerEvent, again: boolean) => boolean;
  /** It has lifted without moving. */
  readonly tap?: (at: Point, again: boolean) => void;
  /** The fingers are moving the camera, or have all lifted from doing so. */
  readonly moving?: (moving: boolean) => void;
}

/** Whether an event comes from a finger or a pen. */
export function isTouch(event: MouseEvent): event is PointerEvent {
  return event instanceof PointerEvent && (event.pointerType === 'touch' || event.pointerType === 'pen');
}

/** For `touchmove`. Even where nothing scrolls, Chrome takes a quick drag for a fling, and spends the next tap on stopping it. */
export function preventFling(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

/**
 * Makes fingers pan, and two pinch about their midpoint. The surface's other listeners hear no touch events, nor the
 * mouse events that a browser makes of them. Gives the function that stops it.
 */
export function listenForFingers(
  surface: HTMLElement,
  camera: Camera,
  locate: (event: MouseEvent) => Point,
  handlers: FingerHandlers,
): () => void {
  /** In the order of their landing. */
  const fingers = new Map<number, Point>();
  /** The first finger, while it may yet be a tap. */
  let press: { readonly at: Point; readonly again: boolean } | undefined;
  let lastTap: { readonly at: Point; readonly time: number } | undefined;
  /** The map point that stays under the fingers, and the zoom for each pixel between them. */
  let grip: { readonly point: Point; readonly scale: number } | undefined;
  let touched = false;

  function span(): { middle: Point; gap: number } {
    const [a = { x: 0, y: 0 }, b = a] = fingers.values();
    return { middle: { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, gap: Math.max(1, distance(a, b)) };
  }

  /** Starts afresh from where the fingers are, so that nothing jumps as one comes or goes. */
  function takeGrip(): void {
    const { middle, gap } = span();
    grip = { point: camera.toMap(middle), scale: camera.zoom / gap };
  }

  function down(event: PointerEvent): void {
    touched = isTouch(event);
    if (!touched) return;
    event.preventDefault();
    const at = locate(event);
    const again =
      lastTap !== undefined &&
      event.timeStamp - lastTap.time < DOUBLE_TAP.milliseconds &&
      distance(at, lastTap.at) < DOUBLE_TAP.pixels;
    if (event.isPrimary) fingers.clear();
    fingers.set(event.pointerId, at);
    press = event.isPrimary ? { at, again } : undefined;
    grip = lastTap = undefined;
    if (!press || !handlers.down(event, again)) takeGrip();
  }

  function move(event: PointerEvent): void {
    touched = isTouch(event);
    if (!fingers.has(event.pointerId)) return;
    const at = locate(event);
    fingers.set(event.pointerId, at);
    if (press && distance(at, press.at) < FINGER_SLACK) return;
    press = undefined;
    if (!grip) return;
    handlers.moving?.(true);
    const { middle, gap } = span();
    if (fingers.size > 1) camera.zoomTo(grip.scale * gap);
    const { x, y } = camera.toScreen(grip.point);
    camera.panBy(middle.x - x, middle.y - y);
  }

  function up({ type, pointerId, timeStamp }: PointerEvent): void {
    if (!fingers.delete(pointerId)) return;
    if (press && type === 'pointerup') {
      if (!press.again) lastTap = { at: press.at, time: timeStamp };
      handlers.tap?.(press.at, press.again);
    }
    press = undefined;
    if (fingers.size > 0) takeGrip();
    else if (grip) handlers.moving?.(false);
  }

  function hideTouch(event: Event): void {
    event.stopImmediatePropagation();
    if (event.type === 'touchmove' && !press) preventFling(event);
    if (event.type !== 'touchend' || !event.cancelable) return;
    // A tap's click would land on the field or the question that the tap has opened. Otherwise it is needed to close menus.
    if (isTyping() || document.querySelector('[role="dialog"]')) event.preventDefault();
  }

  function hideMouse(event: Event): void {
    if (!touched) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const capture = { capture: true };
  const stops = [
    on(surface, 'pointerdown', down),
    on(window, 'pointermove', move),
    on(window, 'pointerup', up),
    on(window, 'pointercancel', up),
    ...['touchstart', 'touchmove', 'touchend', 'touchcancel'].map((type) =>
      on(surface, type, hideTouch, { capture: true, passive: false }),
    ),
    ...['mousemove', 'mousedown', 'mouseup', 'dblclick'].map((type) => on(surface, type, hideMouse, capture)),
  ];
  return () => stops.forEach((stop) => stop());
}
