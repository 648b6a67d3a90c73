// The page's menus as a browser has them.
import { host } from '../../renderer/editor/current-host';
import { HOST_COMMANDS, keysOf, commandLabel } from '../../renderer/editor/keys';
import { CLIPBOARD_COMMANDS, type CommandId } from '../../renderer/host/commands';
import type { Listed } from '../../renderer/host/host';
import { menuBar, THEMES, type MenuEntry, type Theme } from '../../renderer/host/menu';
import { scheme, setTheme } from '../../renderer/ui/scheme.svelte';
import { openWelcome } from '../showing';
import { send, tab } from '../tab.svelte';

export interface Choice {
  readonly id: string;
  readonly label: string;
  /** Its keys, or what tells it from others of its name. */
  readonly detail?: string;
  readonly disabled?: boolean;
  readonly checked?: boolean;
  readonly run: () => unknown;
}

export interface Submenu {
  readonly label: string;
  readonly items: readonly Item[];
}

export type Item = Choice | Submenu | '-';

const MOST_RECENT = 10;
const THEME = 'theme';

/** These need no world. */
const WITHOUT_WORLD = new Map<CommandId, () => unknown>([
  ['new', () => send('ask-new', null)],
  ['open', () => host.chooseFile('open')],
  ['import', () => host.chooseFile('import')],
]);

/** A text field can do these whatever the world's state. */
const IN_TEXT: readonly CommandId[] = ['undo', 'redo', 'select-all', ...CLIPBOARD_COMMANDS];

/** Takes up the theme that was last chosen, in any tab. */
export function restoreTheme(): void {
  const stored = localStorage.getItem(THEME) ?? '';
  setTheme(Object.hasOwn(THEMES, stored) ? (stored as Theme) : 'system');
}

function chooseTheme(theme: Theme): void {
  localStorage.setItem(THEME, theme);
  setTheme(theme);
}

function ownItems(name: Extract<MenuEntry, { host: string }>['host'], recent: readonly Listed[]): Item[] {
  switch (name) {
    case 'recent': {
      const items = recent
        .slice(0, MOST_RECENT)
        .map(({ id, title, detail }) => ({ id, label: title, detail, run: () => host.openRecent(id) }));
      return [{ label: 'Open Recent', items }];
    }
    case 'theme': {
      const items = (Object.keys(THEMES) as Theme[]).map((theme) => ({
        id: `theme-${theme}`,
        label: THEMES[theme],
        checked: theme === scheme.theme,
        run: () => chooseTheme(theme),
      }));
      return [{ label: 'Theme', items }];
    }
    case 'full-screen': {
      const isFull = document.fullscreenElement !== null;
      const run = () => (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen());
      return document.fullscreenEnabled ? [{ id: name, label: 'Toggle Full Screen', run }] : [];
    }
    case 'welcome':
      return [{ id: name, label: 'Welcome Screen', disabled: !tab.opening, run: openWelcome }];
    // The browser has these itself.
    case 'spelling':
    case 'quit':
      return [];
  }
}

/** The menus as they stand. `inText` is whether a text field or selected text had the keys before them. */
export function menusFor(recent: readonly Listed[], inText: boolean): Submenu[] {
  const { state } = tab;
  function command(id: CommandId, label = commandLabel(id)): Item[] {
    if (!HOST_COMMANDS.has(id)) return [];
    const isForText = inText && IN_TEXT.includes(id);
    const clipboard = CLIPBOARD_COMMANDS.find((each) => isForText && each === id);
    const own = clipboard ? () => host.clipboard(clipboard) : WITHOUT_WORLD.get(id);
    const disabled = !own && (!state || (!isForText && state.disabled.includes(id)));
    return [{ id, label, detail: keysOf(id), disabled, run: own ?? (() => send('command', id)) }];
  }
  function itemsOf(entry: MenuEntry): Item[] {
    if (entry === '-') return [entry];
    if (typeof entry === 'string') return command(entry);
    if ('command' in entry) return command(entry.command, entry.label);
    if ('sample' in entry)
      return [{ id: entry.sample, label: entry.label, run: () => host.openSample(entry.sample) }];
    if ('host' in entry) return ownItems(entry.host, recent);
    const items = entry.entries.flatMap(itemsOf);
    return [{ label: entry.label, items: items.at(-1) === '-' ? items.slice(0, -1) : items }];
  }
  return menuBar(state ?? { undo: '', redo: '' }).flatMap(itemsOf) as Submenu[];
}
