// Cytoscape asks for animation frames for ever. That uses power while nothing happens, and makes each key wait for the
// next tick of the screen. It has no call to pause, and `unmount` takes its picture away, so this uses its renderer's own
// flags. Its version is pinned for that reason, and e2e/map-painting.spec.ts fails if they stop working.
import type { Core } from 'cytoscape';

interface Renderer {
  /** Ends the loop at its next frame. */
  destroyed: boolean;
  renderLoopStarted: boolean;
  /** Something has yet to be drawn. */
  requestedFrame: boolean;
  startRenderLoop: () => void;
  beforeRender: (callback: (willDraw: boolean) => void, priority: number) => void;
}

/** Cytoscape sharpens its cached pictures over a few frames after a change. */
const QUIET_FRAMES = 3;

/** Stops Cytoscape's loop whenever it has nothing to draw. Gives the function to call before changing anything. */
export function pauseWhenIdle(cy: Core): () => void {
  const renderer = (cy as unknown as { renderer: () => Renderer }).renderer();
  let quiet = 0;
  renderer.beforeRender((willDraw) => {
    quiet = willDraw ? 0 : quiet + 1;
    renderer.destroyed ||= quiet >= QUIET_FRAMES && !renderer.requestedFrame;
  }, 0);
  return () => {
    quiet = 0;
    if (!renderer.destroyed || cy.destroyed()) return;
    // The old loop may not have ended yet. Two do no harm, and both end at the next rest.
    renderer.destroyed = renderer.renderLoopStarted = false;
    renderer.startRenderLoop();
  };
}
