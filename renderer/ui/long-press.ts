// A long press is a right click. Browsers send `contextmenu` for it while the finger is down, as it lifts, or never.
import { on } from 'svelte/events';
import { FINGER_SLACK, isTouch } from './fingers';

const HOLD_MS = 500;

/**
 * Sends one `contextmenu` event to an element with `data-menu` on which a finger rests, and drops what the browser makes
 * of the rest of that touch. Gives the function that stops it.
 */
export function listenForLongPresses(): () => void {
  /** The last press, if it was a touch on such an element. */
  let touch: PointerEvent | undefined;
  /** Runs while that touch may yet become a long press. */
  let timer: ReturnType<typeof setTimeout> | undefined;
  let sent: MouseEvent | undefined;

  function stopWaiting(): void {
    clearTimeout(timer);
    timer = undefined;
  }

  function forget(): void {
    stopWaiting();
    touch = sent = undefined;
  }

  function send(): void {
    if (!touch || timer === undefined) return;
    stopWaiting();
    const { clientX, clientY, target } = touch;
    sent = new MouseEvent('contextmenu', { bubbles: true, cancelable: true, button: 2, clientX, clientY });
    target?.dispatchEvent(sent);
  }

  function onDown(event: PointerEvent): void {
    forget();
    const hasMenu = event.target instanceof Element && event.target.closest('[data-menu]');
    if (!hasMenu || !isTouch(event) || event.button !== 0) return;
    touch = event;
    if (event.isPrimary) timer = setTimeout(send, HOLD_MS);
  }

  function onMove({ pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerId !== touch?.pointerId) return;
    if (Math.hypot(clientX - touch.clientX, clientY - touch.clientY) >= FINGER_SLACK) stopWaiting();
  }

  function onUp(event: PointerEvent): void {
    stopWaiting();
    // A menu takes a release over one of its items for a choice.
    if (sent) event.preventDefault();
  }

  function drop(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onMenu(event: MouseEvent): void {
    if (!touch || event === sent) return;
    drop(event);
    // The system's own delay may be shorter, and after it there is no tap.
    send();
  }

  const capture = { capture: true };
  const stops = [
    on(window, 'pointerdown', onDown, capture),
    on(window, 'pointermove', onMove, capture),
    on(window, 'pointerup', onUp, capture),
    on(window, 'pointercancel', stopWaiting, capture),
    on(window, 'keydown', forget, capture),
    on(window, 'contextmenu', onMenu, capture),
    ...['mousedown', 'mouseup', 'click'].map((type) =>
      on(window, type, (event) => sent && event.isTrusted && drop(event), capture),
    ),
  ];
  return () => {
    forget();
    for (const stop of stops) stop();
  };
}
