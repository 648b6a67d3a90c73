// The second half of a double click lands on whatever the first half left under the pointer, which nobody has looked at.

const PRESSABLE = 'button, a, summary, [type="checkbox"], [role="option"], [role="menuitem"]';
/** What is pressed as a whole, whichever of its parts is under the pointer. */
const CONTROL = `${PRESSABLE}, [contenteditable="true"]`;
/** Not every browser counts taps, so two this close are a double one. */
const DOUBLE_TAP = { milliseconds: 400, pixels: 20 };

/**
 * Makes a double click or tap act once, and gives the function that stops it. A button with `data-repeats` acts each
 * time, if it still says the same. `dblclick` is heard only where both clicks were on one thing.
 */
export function ignoreStrayClicks(target: Window): () => void {
  let first: { control: Element; label: string | null } | undefined;
  let lastTap: PointerEvent | undefined;
  let doubleTap = false;
  /** The events of this press that are to be dropped. */
  let stray: readonly string[] = [];

  function onPointerDown(event: PointerEvent): void {
    doubleTap =
      lastTap !== undefined &&
      event.timeStamp - lastTap.timeStamp < DOUBLE_TAP.milliseconds &&
      Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
    if (!doubleTap) lastTap = event.pointerType === 'touch' ? event : undefined;
  }

  function onMouseDown({ target: pressed, detail, button }: MouseEvent): void {
    stray = [];
    if (button !== 0 || !(pressed instanceof Element)) return;
    const control = pressed.closest(CONTROL) ?? pressed;
    const isButton = control.matches(PRESSABLE);
    const label = isButton ? (control.getAttribute('aria-label') ?? control.textContent) : null;
    if (!first || !(lastTap ? doubleTap : detail > 1)) first = { control, label };
    else if (control.hasAttribute('data-repeats') && label === first.label) return;
    else if (control !== first.control) stray = ['mousedown', 'click', 'dblclick'];
    // The first click may have given the keys to a field, which a press would take away again.
    else if (isButton) stray = ['mousedown', 'click'];
  }

  function drop(event: MouseEvent): void {
    // A click by Enter or Space has no count.
    if (event.detail === 0 || !stray.includes(event.type)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  target.addEventListener('pointerdown', onPointerDown, options);
  target.addEventListener('mousedown', onMouseDown, options);
  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    target.addEventListener(type, drop, options);
  return () => listening.abort();
}
