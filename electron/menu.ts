import { Menu, nativeTheme, type MenuItemConstructorOptions as Item } from 'electron';
import { CLIPBOARD_COMMANDS, COMMANDS, EXPORT_FORMATS, type CommandId } from './contract';
import { chooseFile, openFile, openNew, openSample, openWelcome } from './opening';
import { SAMPLES } from './samples';
import { settings } from './stores';
import { send, sessions } from './window';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

/** These need no page, so they work with no window open. */
const WITHOUT_PAGE: Partial<Record<CommandId, () => void>> = {
  new: openNew,
  open: () => void chooseFile(),
  import: () => void chooseFile('import'),
  close: () => sessions[0]?.window.close(),
};

/** Names from files must not turn into a menu's keyboard hints. */
const literal = (label: string) => label.replaceAll('&', '&&');

function item(id: CommandId, label = COMMANDS[id].label): Item {
  // A bare key would be taken away from text fields.
  const keys = COMMANDS[id].keys?.find((each) => each.startsWith('Mod+'));
  return {
    id,
    label: literal(label),
    accelerator: keys?.replace('Mod', 'CmdOrCtrl'),
    // The page matches the keys itself, so they are here only to be seen.
    registerAccelerator: false,
    click: WITHOUT_PAGE[id] ?? (() => sessions[0] && send(sessions[0], 'command', id)),
  };
}

const items = (...ids: (CommandId | '-')[]) => ids.map((id) => (id === '-' ? LINE : item(id)));

function template(undo: string, redo: string): Item[] {
  const { recent, theme } = settings.get();
  const themes = { system: 'Follow the System', light: 'Light', dark: 'Dark' } as const;
  const file: Item[] = [
    ...items('new', 'open'),
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map((path) => ({ label: literal(path), click: () => void openFile(path) })),
    },
    {
      label: 'Open Sample',
      submenu: SAMPLES.map(({ id, title }) => ({ id, label: title, click: () => openSample(id) })),
    },
    ...items('-', 'save', 'save-as', '-', 'import'),
    {
      label: 'Export As',
      submenu: EXPORT_FORMATS.map((format) =>
        item(`export-${format}`, COMMANDS[`export-${format}`].label.replace('Export as ', '')),
      ),
    },
    ...items('-', 'close'),
    ...(MAC ? [] : [{ id: 'quit', role: 'quit' } as const]),
  ];
  // The stock Undo would undo text fields only.
  const edit: Item[] = [
    item('undo', `Undo ${undo}`.trim()),
    item('redo', `Redo ${redo}`.trim()),
    LINE,
    ...CLIPBOARD_COMMANDS.map((role) => ({ id: role, role })),
    ...items('duplicate', 'delete', 'select-all', '-', 'find', 'replace'),
  ];
  const map = [
    ...items('new-room', 'insert-grid', '-', 'rename', 'describe', 'set-start'),
    ...items('add-exit', 'add-item', 'add-character', 'add-command', '-'),
    ...items('one-way', 'reverse', 'lock', '-', 'tidy', '-', 'world', 'course'),
  ];
  const view: Item[] = [
    ...items('view-map', 'view-split', 'view-text', '-', 'zoom-in', 'zoom-out', 'zoom-reset', 'fit', '-'),
    {
      label: 'Theme',
      submenu: (Object.keys(themes) as (keyof typeof themes)[]).map((choice) => ({
        id: `theme-${choice}`,
        label: themes[choice],
        type: 'radio',
        checked: choice === theme,
        click: () => settings.set({ theme: (nativeTheme.themeSource = choice) }),
      })),
    },
    { role: 'togglefullscreen' },
  ];
  return [
    ...(MAC ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&Map', submenu: map },
    { label: '&View', submenu: view },
    {
      label: '&Play',
      submenu: [
        ...items('play', 'play-from', 'play-back', 'play-restart', 'play-keep', '-'),
        ...items('route', 'play-route', 'play-perfect', 'play-trap', 'select-unreachable'),
      ],
    },
    ...(MAC ? [{ role: 'windowMenu' } as const] : []),
    {
      label: '&Help',
      submenu: [item('shortcuts'), { id: 'welcome', label: 'Welcome Screen', click: openWelcome }],
    },
  ];
}

let builtFor: string | undefined;

/** Makes the menus match the front window. They replace Electron's own, whose Reload would discard the world. */
export function refreshMenu(): void {
  const { undo = '', redo = '', disabled = Object.keys(COMMANDS) } = sessions[0]?.state ?? {};
  // A label can only be changed by building the menus again.
  const labels = JSON.stringify([undo, redo, settings.get().recent]);
  if (labels !== builtFor) Menu.setApplicationMenu(Menu.buildFromTemplate(template(undo, redo)));
  builtFor = labels;
  for (const id of Object.keys(COMMANDS)) {
    const entry = Menu.getApplicationMenu()?.getMenuItemById(id);
    if (entry && !entry.role) entry.enabled = id in WITHOUT_PAGE || !disabled.includes(id);
  }
}

let waiting: NodeJS.Timeout | undefined;

/** Refreshes the menus once the page has had time to paint, since building them takes a core from it. */
export function refreshMenuSoon(): void {
  waiting ??= setTimeout(() => {
    waiting = undefined;
    refreshMenu();
  }, 60);
}
