// Questions about where the keys are.

const TABBABLE = ':is(input, textarea, button:enabled, [tabindex="0"]):not([tabindex="-1"])';

/** Whether a text field has the keys, or holds some other element. */
export function isTyping(element = document.activeElement): boolean {
  return Boolean(element?.closest('input:not([type="checkbox"]), textarea, [contenteditable="true"]'));
}

/** Whether a dialog or a menu is open, and so has the keys. */
export function isInDialog(): boolean {
  return document.querySelector('[role="dialog"], [role="menu"]') !== null;
}

/** Whether the map's own keys apply: on the map, in the outline, or with nothing focused. */
export function isOnMap(): boolean {
  const element = document.activeElement;
  return !element || element === document.body || (element.matches('[data-map-keys]') && !isTyping());
}

/** Whether a field has the keys whose text is no part of the world, such as the console's, and has some to undo. */
export function keepsOwnUndo(): boolean {
  const element = document.activeElement;
  const hasText = element instanceof HTMLInputElement && element.value !== '';
  return hasText && !element.matches('[data-edits-world], [type="checkbox"], [type="radio"]');
}

/** Whether the keys are on something that can be seen. */
export function keysAreInView(): boolean {
  const element = document.activeElement;
  return element !== null && element !== document.body && element.checkVisibility();
}

/** Moves the keys to the next pane, or the one before, passing those that are folded. */
export function focusNextPane(step: 1 | -1): void {
  const panes = [...document.querySelectorAll('[data-pane-stop]')].filter((pane) => pane.checkVisibility());
  const current = panes.findIndex((pane) => pane.contains(document.activeElement));
  const pane = panes.at((current < 0 ? Math.min(0, step) : current + step) % panes.length);
  const preferred = pane?.matches('[data-focus]')
    ? pane
    : pane?.querySelector('[data-focus], [role="list"] [tabindex="0"]');
  const target = preferred ?? pane?.querySelector(TABBABLE);
  if (target instanceof HTMLElement) target.focus();
}

/** Which of the two panes that take the map's keys has them, if either does. */
export function mapKeysIn(): 'map' | 'outline' | undefined {
  if (!isOnMap()) return undefined;
  return document.activeElement?.closest('[aria-label="Outline"]') ? 'outline' : 'map';
}
