// The page's menus, as the system's own.
import { Menu, nativeTheme, type KeyboardEvent, type MenuItemConstructorOptions as Item } from 'electron';
import { CLIPBOARD_COMMANDS, COMMANDS, type CommandId } from '../renderer/host/commands';
import { menuBar, THEMES, type MenuEntry, type Theme } from '../renderer/host/menu';
import { askNew, chooseFile, openFile, openSample, openWelcome } from './opening';
import { checksSpelling, setSpelling } from './spelling';
import { settings } from './stores';
import { send, sessions } from './window';

const isMac = () => process.platform === 'darwin';

/** These need no page, so they work with no window open. */
const WITHOUT_PAGE = new Map<string, () => void>([
  ['new', () => void askNew()],
  ['open', () => void chooseFile('open')],
  ['import', () => void chooseFile('import')],
  ['close', () => sessions[0]?.window.close()],
] satisfies [CommandId, unknown][]);

/** Names from files must not turn into a menu's keyboard hints. */
const literal = (label: string) => label.replaceAll('&', '&&');

/** A text field can do these whatever the world's state, and on macOS gets them only from the menu. */
const TEXT_ACTIONS = new Map<string, string>([
  ['undo', 'undo:'],
  ['redo', 'redo:'],
  ['select-all', 'selectAll:'],
] satisfies [CommandId, unknown][]);

function runInPage(id: CommandId, event: KeyboardEvent | undefined): void {
  // macOS registers an item's keys whatever it is told, and fires it when the page has declined them: in a text
  // field or a dialog. Choosing the item with the arrow keys counts as an accelerator too, but holds no Cmd.
  if (isMac() && event?.triggeredByAccelerator && event.metaKey) {
    const action = TEXT_ACTIONS.get(id);
    if (action) Menu.sendActionToFirstResponder(action);
  } else if (sessions[0]) {
    send(sessions[0], 'command', id);
  }
}

function commandItem(id: CommandId, label = COMMANDS[id].label): Item {
  const role = CLIPBOARD_COMMANDS.find((each) => each === id);
  if (role) return { id, role };
  // A bare key would be taken away from text fields, and so would Option and a letter, which types on macOS.
  const keys = COMMANDS[id].keys?.find(
    (each) => each.startsWith('Mod+') || (each.startsWith('Alt+') && !isMac()),
  );
  return {
    id,
    label: literal(label),
    accelerator: keys?.replace('Mod', 'CmdOrCtrl'),
    // The page matches the keys itself, so they are here only to be seen.
    registerAccelerator: false,
    click: WITHOUT_PAGE.get(id) ?? ((_item, _window, event) => runInPage(id, event)),
  };
}

function ownItems(name: Extract<MenuEntry, { host: string }>['host']): Item | Item[] {
  const { recent, theme } = settings.get();
  switch (name) {
    case 'recent': {
      const submenu = recent.map((path) => ({ label: literal(path), click: () => void openFile(path) }));
      return { label: 'Open Recent', enabled: recent.length > 0, submenu };
    }
    case 'spelling':
      return {
        id: 'spelling',
        label: 'Check Spelling',
        type: 'checkbox',
        checked: checksSpelling(),
        click: ({ checked }) => setSpelling(checked),
      };
    case 'theme':
      return {
        label: 'Theme',
        submenu: (Object.keys(THEMES) as Theme[]).map((choice) => ({
          id: `theme-${choice}`,
          label: THEMES[choice],
          type: 'radio',
          checked: choice === theme,
          click: () => settings.set({ theme: (nativeTheme.themeSource = choice) }),
        })),
      };
    case 'full-screen':
      return { role: 'togglefullscreen' };
    case 'welcome':
      return { id: 'welcome', label: 'Welcome Screen', click: openWelcome };
    case 'quit':
      return isMac() ? [] : { id: 'quit', role: 'quit' };
  }
}

function itemsOf(entry: MenuEntry): Item | Item[] {
  if (entry === '-') return { type: 'separator' };
  if (typeof entry === 'string') return commandItem(entry);
  if ('command' in entry) return commandItem(entry.command, entry.label);
  if ('sample' in entry)
    return { id: entry.sample, label: entry.label, click: () => openSample(entry.sample) };
  if ('host' in entry) return ownItems(entry.host);
  return { label: entry.label, submenu: entry.entries.flatMap(itemsOf) };
}

function template(undo: string, redo: string): Item[] {
  const menus = menuBar({ undo, redo }).flatMap((menu) => itemsOf({ ...menu, label: `&${menu.label}` }));
  // On macOS, Window goes before Help.
  return isMac() ? [{ role: 'appMenu' }, ...menus.toSpliced(-1, 0, { role: 'windowMenu' })] : menus;
}

let builtFor: string | undefined;

/** Makes the menus match the front window. They replace Electron's own, whose Reload would discard the world. */
export function refreshMenu(): void {
  const { undo = '', redo = '', disabled = Object.keys(COMMANDS) } = sessions[0]?.state ?? {};
  // A label can only be changed by building the menus again.
  const labels = JSON.stringify([undo, redo, settings.get().recent]);
  const rebuilt = labels === builtFor ? undefined : Menu.buildFromTemplate(template(undo, redo));
  builtFor = labels;
  for (const id of Object.keys(COMMANDS)) {
    const entry = (rebuilt ?? Menu.getApplicationMenu())?.getMenuItemById(id);
    if (entry && !entry.role)
      entry.enabled = WITHOUT_PAGE.has(id) || TEXT_ACTIONS.has(id) || !disabled.includes(id);
  }
  if (rebuilt) Menu.setApplicationMenu(rebuilt);
}

let waiting: NodeJS.Timeout | undefined;

/** Refreshes the menus once the page has had time to paint, since building them takes a core from it. */
export function refreshMenuSoon(): void {
  waiting ??= setTimeout(() => {
    waiting = undefined;
    refreshMenu();
  }, 60);
}
