// The pane being worked in is painted first. What can wait for one frame does.
import { on } from 'svelte/events';

/** Runs a job once the next frame is on screen, or before the next input if that is sooner. Gives the function that calls it off. */
export function afterPaint(job: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const run = () => {
    cancel();
    job();
  };
  const frame = requestAnimationFrame(() => (timer = setTimeout(run)));
  const stops = (['keydown', 'pointerdown'] as const).map((type) => on(window, type, run, { capture: true }));
  const cancel = () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
  return cancel;
}
