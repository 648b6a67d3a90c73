import type { Point } from '../../engine/editor';
import type { Camera } from '../editor/camera.svelte';

/** A mouse wheel's notch scrolls at least this far. A touchpad's stroke starts with less. */
const NOTCH = 40;
/** Events closer together than this are one stroke. */
export const STROKE_MS = 200;

/** Makes the listener by which a wheel or a pinch zooms at the pointer, and two fingers pan. */
export function wheelListener(
  camera: Camera,
  locate: (event: MouseEvent) => Point,
): (event: WheelEvent) => void {
  let [lastTime, fingers] = [-Infinity, false];
  return (event) => {
    event.preventDefault();
    const { deltaX, deltaY, ctrlKey, metaKey, shiftKey, timeStamp } = event;
    // Browsers do not say which device it is, so the stroke's first event decides.
    if (timeStamp - lastTime > STROKE_MS) fingers = Math.abs(deltaY) < NOTCH;
    fingers ||= deltaX !== 0;
    lastTime = timeStamp;
    // A pinch arrives as Ctrl and small steps.
    if (!ctrlKey && !metaKey && (fingers || shiftKey)) camera.panBy(-deltaX, -deltaY);
    else
      camera.zoomTo(
        camera.zoom * Math.exp(-deltaY * (Math.abs(deltaY) < NOTCH ? 0.01 : 0.0015)),
        locate(event),
      );
  };
}
