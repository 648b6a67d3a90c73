// The editor's commands, with their labels and keys. What each does is in editor/actions/.
import { EXPORT_FORMATS, EXPORTS, type ExportFormat } from '../../engine/formats/format';

export interface CommandSpec {
  readonly label: string;
  /** `Mod` is Cmd on macOS and Ctrl elsewhere. The first is the one shown. None may be a key that types a character. */
  readonly keys?: readonly string[];
  /** Its keys work only while the map or the outline has the focus, since they also mean something in text. */
  readonly onMap?: true;
  /** What is different in a browser. With `false`, a browser has no such command. */
  readonly inBrowser?: false | { readonly label: string };
}

const dig = (point: string, keys: string[]) => ({ label: `Go or dig ${point}`, keys, onMap: true }) as const;
const chords = (key: string) => [`Shift+${key}`, `Mod+${key}`];
const mapKey = (label: string, ...keys: string[]) => ({ label, keys, onMap: true }) as const;

/** Something for each format's export command, by the command's id. */
export function byExport<Value>(
  make: (format: ExportFormat) => Value,
): Record<`export-${ExportFormat}`, Value> {
  const entries = EXPORT_FORMATS.map((format) => [`export-${format}`, make(format)]);
  return Object.fromEntries(entries) as Record<`export-${ExportFormat}`, Value>;
}

/** Every command, by group. Menus, keys, context menus, Find and the shortcuts sheet are all made from this. */
export const COMMAND_GROUPS = {
  File: {
    new: { label: 'New…', keys: ['Mod+N'] },
    open: { label: 'Open…', keys: ['Mod+O'] },
    save: { label: 'Save', keys: ['Mod+S'] },
    'save-as': { label: 'Save As…', keys: ['Mod+Shift+S'] },
    import: { label: 'Import…' },
    ...byExport((format) => ({ label: `Export as ${EXPORTS[format].menuLabel}…` })),
    share: { label: 'Share as a Link…' },
    close: { label: 'Close Window', keys: ['Mod+W'], inBrowser: { label: 'Close World' } },
  },
  Edit: {
    undo: { label: 'Undo', keys: ['Mod+Z'] },
    redo: { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'] },
    cut: { label: 'Cut', keys: ['Mod+X'] },
    copy: { label: 'Copy', keys: ['Mod+C'] },
    paste: { label: 'Paste', keys: ['Mod+V'] },
    duplicate: mapKey('Duplicate', 'Mod+D'),
    delete: mapKey('Delete', 'Delete', 'Backspace'),
    'select-all': mapKey('Select All', 'Mod+A'),
    find: { label: 'Find Anything…', keys: ['Mod+K'] },
    replace: { label: 'Find and Replace in Text…', keys: ['Mod+F'] },
  },
  Rooms: {
    'new-room': mapKey('New Room', 'Alt+R'),
    rename: mapKey('Rename', 'F2', 'Enter'),
    describe: { label: 'Edit Description', keys: ['Mod+E'] },
    'add-exit': { label: 'Add Exit…' },
    'add-item': { label: 'Add Item…', keys: ['Mod+I'] },
    'add-character': { label: 'Add Character…' },
    'add-command': { label: 'Add Command…' },
    'insert-grid': { label: 'Insert Grid…' },
    'set-start': { label: 'Start Here' },
    tidy: mapKey('Tidy', 'Alt+T'),
    'move-north': mapKey('Move north', 'ArrowUp'),
    'move-east': mapKey('Move east', 'ArrowRight'),
    'move-south': mapKey('Move south', 'ArrowDown'),
    'move-west': mapKey('Move west', 'ArrowLeft'),
  },
  Arranging: {
    'new-label': mapKey('New Label', 'Alt+B'),
    'next-label': mapKey('Select the Next Label', 'Alt+N'),
    'select-region': mapKey('Select Region', 'Alt+G'),
    'align-row': { label: 'Align in a Row' },
    'align-top': { label: 'Align Top' },
    'align-bottom': { label: 'Align Bottom' },
    'align-column': { label: 'Align in a Column' },
    'align-left': { label: 'Align Left' },
    'align-right': { label: 'Align Right' },
    'space-across': { label: 'Space Evenly Across' },
    'space-down': { label: 'Space Evenly Down' },
  },
  Puzzles: {
    'add-rule': { label: 'Add Rule' },
    'add-puzzle': { label: 'Add Puzzle From a Recipe…', keys: ['Mod+J'] },
  },
  Digging: {
    'dig-north': dig('north', chords('ArrowUp')),
    'dig-east': dig('east', chords('ArrowRight')),
    'dig-south': dig('south', chords('ArrowDown')),
    'dig-west': dig('west', chords('ArrowLeft')),
    'dig-northwest': dig('northwest', [...chords('Home'), 'Home']),
    'dig-northeast': dig('northeast', [...chords('PageUp'), 'PageUp']),
    'dig-southwest': dig('southwest', [...chords('End'), 'End']),
    'dig-southeast': dig('southeast', [...chords('PageDown'), 'PageDown']),
  },
  Exits: {
    'next-exit': mapKey('Select the Next Exit', 'Alt+X'),
    'one-way': mapKey('One-way or Two-way', 'Alt+A'),
    reverse: mapKey('Reverse', 'Alt+S'),
    lock: mapKey('Lock With…', 'Alt+L'),
    'insert-room': { label: 'Insert a Room' },
    'exit-up': mapKey('Make It Up', 'Alt+U'),
    'exit-down': mapKey('Make It Down', 'Alt+D'),
    'exit-in': mapKey('Make It In', 'Alt+I'),
    'exit-out': mapKey('Make It Out', 'Alt+O'),
  },
  View: {
    world: { label: 'World Settings', keys: ['Mod+Shift+E'] },
    course: { label: 'Course Checklist' },
    'view-map': { label: 'Show the Map', keys: ['Mod+1'] },
    'view-split': { label: 'Show Map and Text', keys: ['Mod+2'] },
    'view-text': { label: 'Show the Text', keys: ['Mod+3'] },
    'view-chart': { label: 'Show the Puzzle Chart', keys: ['Mod+4'] },
    'view-play': { label: 'Show the Play Layout', keys: ['Mod+5'] },
    'fold-outline': { label: 'Fold or Unfold the Outline', keys: ['Mod+6'] },
    'fold-inspector': { label: 'Fold or Unfold the Inspector', keys: ['Mod+7'] },
    'fold-console': { label: 'Fold or Unfold the Console', keys: ['Mod+8'] },
    'fold-sides': { label: 'Fold or Unfold the Side Panes', keys: ['Mod+B'] },
    stages: { label: 'Show or Hide the Stages', keys: ['Mod+Shift+G'] },
    'zoom-in': { label: 'Zoom In', keys: ['Mod+=', 'Mod+Plus'] },
    'zoom-out': { label: 'Zoom Out', keys: ['Mod+-'] },
    'zoom-reset': { label: 'Actual Size', keys: ['Mod+0'] },
    fit: mapKey('Fit the Map or Chart', 'Alt+W'),
    'next-pane': { label: 'Next Pane', keys: ['F6'] },
    'previous-pane': { label: 'Previous Pane', keys: ['Shift+F6'] },
    shortcuts: { label: 'Keyboard Shortcuts', keys: ['F1', 'Mod+/'] },
  },
  Play: {
    play: { label: 'Play-test', keys: ['Mod+P', 'F5'] },
    'play-from': { label: 'Play From a Room…' },
    'play-back': { label: 'Take Back a Command' },
    'play-restart': { label: 'Restart the Game', keys: ['Mod+Shift+P'] },
    'play-hint': { label: 'Give a Hint' },
    'play-keep': { label: 'Keep This Playthrough…' },
    route: { label: 'Show or Hide the Route', keys: ['Mod+Shift+R'] },
    'play-route': { label: 'Step Through the Route' },
    'play-perfect': { label: 'Step Through a Perfect Game' },
    'play-trap': { label: 'Replay the Trap' },
    'check-program': { label: 'Check a Program…', inBrowser: false },
    'check-again': { label: 'Check the Program Again…', inBrowser: false },
    'select-unreachable': { label: 'Select the Unreachable Rooms' },
  },
} as const satisfies Record<string, Record<string, CommandSpec>>;

type Groups = typeof COMMAND_GROUPS;
export type CommandId = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export const COMMANDS = Object.assign({}, ...Object.values(COMMAND_GROUPS)) as Readonly<
  Record<CommandId, CommandSpec>
>;

/** No page is given these keys by Chrome or Firefox, but for F5, which is left to reload. */
const BROWSERS_KEYS = ['Mod+N', 'Mod+W', 'Mod+Shift+P', 'Mod+PageUp', 'Mod+PageDown', 'F5'];

/** The commands that a host has, each with the label and the keys that it has there. */
export function commandsIn(inBrowser: boolean): ReadonlyMap<CommandId, CommandSpec> {
  const all = Object.entries(COMMANDS) as [CommandId, CommandSpec][];
  if (!inBrowser) return new Map(all);
  return new Map(
    all.flatMap(([id, spec]) => {
      if (spec.inBrowser === false) return [];
      const keys = spec.keys?.filter((each) => !BROWSERS_KEYS.includes(each));
      return [[id, { ...spec, ...spec.inBrowser, keys }] as const];
    }),
  );
}

/** The commands that the system carries out, for text and rooms alike, by firing clipboard events. */
export const CLIPBOARD_COMMANDS = ['cut', 'copy', 'paste'] as const;
