// Pressing a button takes the keys from a field, which may then shrink or close and move the button from under the pointer.
import { on } from 'svelte/events';

/** A press that moves further than this was taken off the button on purpose. */
const SLACK = 6;

/** Gives each click to the button that was pressed, wherever that has gone since. Gives the function that stops it. */
export function followMovedButtons(): () => void {
  let press: { readonly button: HTMLElement; readonly x: number; readonly y: number } | undefined;

  function onDown({ target, button: which, clientX: x, clientY: y, defaultPrevented }: MouseEvent): void {
    const button = target instanceof Element ? target.closest<HTMLElement>('button, label') : null;
    // A menu opens at the press, and a click would close it again.
    const waitsForClick = button && button.ariaHasPopup !== 'menu';
    press = waitsForClick && which === 0 && !defaultPrevented ? { button, x, y } : undefined;
  }

  function onUp({ target, clientX, clientY }: MouseEvent): void {
    if (!press) return;
    const { button, x, y } = press;
    // The second press of a double click may be dropped unheard, and its release must not finish this one again.
    press = undefined;
    if (Math.hypot(clientX - x, clientY - y) > SLACK) return;
    // Leaving the field may also have raised a question, which comes first.
    const covered = document.querySelector('[role="dialog"]')?.contains(button) === false;
    if (button.isConnected && !covered && !button.contains(target as Node)) button.click();
  }

  const stops = [on(window, 'mousedown', onDown, { capture: true }), on(window, 'mouseup', onUp)];
  return () => stops.forEach((stop) => stop());
}
