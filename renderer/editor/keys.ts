import { commandsIn, type CommandId } from '../host/commands';
import { commandOn } from '../host/key-presses';
import { host } from './current-host';

const MAC = host.isMac;

/** The commands that this host has, with their labels and keys here. */
export const HOST_COMMANDS = commandsIn(host.inBrowser);
export const COMMAND_IDS: readonly CommandId[] = [...HOST_COMMANDS.keys()];

/** Whether Ctrl is held, or Cmd on macOS. */
export function holdsMod(event: KeyboardEvent | MouseEvent): boolean {
  return MAC ? event.metaKey : event.ctrlKey;
}

/** The command that a key press stands for on this system. */
export function commandFor(event: KeyboardEvent): CommandId | undefined {
  return commandOn(event, MAC, host.inBrowser);
}

const CAPS: Readonly<Record<string, string>> = {
  Mod: MAC ? 'Cmd' : 'Ctrl',
  Alt: MAC ? 'Option' : 'Alt',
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
  return spellKeys(HOST_COMMANDS.get(id)?.keys?.[0] ?? '');
}

/** A command's name in this host's menus. */
export function commandLabel(id: CommandId): string {
  return HOST_COMMANDS.get(id)?.label ?? '';
}
