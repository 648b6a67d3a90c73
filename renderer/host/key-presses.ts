// What presses of keys and buttons stand for on each system.
import { CLIPBOARD_COMMANDS, commandsIn, type CommandId } from './commands';

interface Modifiers {
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
}

interface KeyPress extends Modifiers {
  readonly key: string;
  readonly code: string;
  readonly isComposing: boolean;
}

const byKeys = (inBrowser: boolean) =>
  new Map(
    [...commandsIn(inBrowser)]
      .filter(([id]) => !CLIPBOARD_COMMANDS.some((each) => each === id))
      .flatMap(([id, { keys = [] }]) => keys.map((each) => [each, id] as const)),
  );
const [ON_DESKTOP, IN_BROWSER] = [byKeys(false), byKeys(true)];

/** The command that a key press stands for. The clipboard's keys are left to the system. */
export function commandOn(press: KeyPress, isMac: boolean, inBrowser = false): CommandId | undefined {
  const [mod, other] = isMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (press.isComposing || other) return undefined;
  // A key goes by its place on a keyboard without Latin letters, and where a Mac's Option makes it a sign or an accent.
  const typed = /^([^ -~]|Dead)$/.test(press.key) ? press.code.replace(/^(Key|Digit)/, '') : press.key;
  const key = typed === '+' ? 'Plus' : typed.length === 1 ? typed.toUpperCase() : typed;
  // Some layouts need Shift for digits and signs.
  const shift = press.shiftKey && !/^[^a-z]$/i.test(typed);
  return (inBrowser ? IN_BROWSER : ON_DESKTOP).get(
    `${mod ? 'Mod+' : ''}${press.altKey ? 'Alt+' : ''}${shift ? 'Shift+' : ''}${key}`,
  );
}

/** Whether a key press would begin a word in a text field. Ctrl with Alt is how Windows reports AltGr. */
export function beginsWord({ key, altKey, ctrlKey, metaKey }: KeyPress): boolean {
  return /^(\S|Dead|Process)$/u.test(key) && !metaKey && ctrlKey === altKey;
}

/** Whether a press of a mouse button is the Ctrl+click that opens a menu on a Mac. */
export function isMenuClick(
  { button, ctrlKey }: Modifiers & { readonly button: number },
  isMac: boolean,
): boolean {
  return isMac && button === 0 && ctrlKey;
}
