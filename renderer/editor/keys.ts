import { CLIPBOARD_COMMANDS, COMMANDS, type CommandId } from '../host/commands';
import { host } from './current-host';

const MAC = host.isMac;

export const COMMAND_IDS = Object.keys(COMMANDS) as readonly CommandId[];

const BY_KEYS = new Map(
  COMMAND_IDS.filter((id) => !CLIPBOARD_COMMANDS.some((each) => each === id)).flatMap((id) =>
    (COMMANDS[id].keys ?? []).map((keys) => [keys, id] as const),
  ),
);

/** Whether Ctrl is held, or Cmd on macOS. */
export function holdsMod(event: KeyboardEvent | MouseEvent): boolean {
  return MAC ? event.metaKey : event.ctrlKey;
}

/** The command that a key press stands for. The clipboard's keys are left to the system. */
export function commandFor(event: KeyboardEvent): CommandId | undefined {
  if (event.altKey || event.isComposing || (MAC ? event.ctrlKey : event.metaKey)) return undefined;
  // On a keyboard without Latin letters, a key goes by its place.
  const typed = /^[^ -~]$/.test(event.key) ? event.code.replace(/^(Key|Digit)/, '') : event.key;
  const key = typed === '+' ? 'Plus' : typed.length === 1 ? typed.toUpperCase() : typed;
  // Some layouts need Shift for digits and signs.
  const shift = event.shiftKey && !/^[^a-z]$/i.test(typed);
  return BY_KEYS.get(`${holdsMod(event) ? 'Mod+' : ''}${shift ? 'Shift+' : ''}${key}`);
}

const CAPS: Readonly<Record<string, string>> = {
  Mod: MAC ? 'Cmd' : 'Ctrl',
  Plus: '+',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

/** Keys as they are printed on this keyboard: `Ctrl+↑`. */
export function spellKeys(keys: string): string {
  return keys.replace(/\w+/g, (name) => CAPS[name] ?? name);
}

/** A command's main keys, spelt out, or nothing. */
export function keysOf(id: CommandId): string {
  return spellKeys(COMMANDS[id].keys?.[0] ?? '');
}
