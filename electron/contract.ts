// What the page and the main process agree on. It imports nothing, so that both can import it.

export interface CommandSpec {
  readonly label: string;
  /** `Mod` is Cmd on macOS and Ctrl elsewhere. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Its keys work only while the map or the outline has the focus, since they also mean something in text. */
  readonly onMap?: true;
}

const dig = (point: string, keys: string[]) => ({ label: `Go or dig ${point}`, keys, onMap: true }) as const;
const chords = (key: string) => [`Shift+${key}`, `Mod+${key}`];
const mapKey = (label: string, ...keys: string[]) => ({ label, keys, onMap: true }) as const;

/** Every command, by group. Menus, keys, context menus, Find and the shortcuts sheet are all made from this. */
export const COMMAND_GROUPS = {
  File: {
    new: { label: 'New', keys: ['Mod+N'] },
    open: { label: 'Open…', keys: ['Mod+O'] },
    save: { label: 'Save', keys: ['Mod+S'] },
    'save-as': { label: 'Save As…', keys: ['Mod+Shift+S'] },
    import: { label: 'Import…' },
    'export-classic': { label: 'Export as Classic world.txt…' },
    'export-json': { label: 'Export as JSON…' },
    'export-csv': { label: 'Export as CSV…' },
    'export-html': { label: 'Export as Web Page…' },
    'export-python': { label: 'Export as Python…' },
    'export-trizbort': { label: 'Export as Trizbort Map…' },
    'export-svg': { label: 'Export as SVG Picture…' },
    'export-png': { label: 'Export as PNG Picture…' },
    close: { label: 'Close Window', keys: ['Mod+W'] },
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
    'new-room': mapKey('New Room', 'R'),
    rename: mapKey('Rename', 'F2', 'Enter'),
    describe: { label: 'Edit Description', keys: ['Mod+E'] },
    'add-exit': { label: 'Add Exit…' },
    'add-item': { label: 'Add Item…', keys: ['Mod+I'] },
    'add-character': { label: 'Add Character…' },
    'add-command': { label: 'Add Command…' },
    'insert-grid': { label: 'Insert Grid…' },
    'set-start': { label: 'Start Here' },
    tidy: mapKey('Tidy', 'T'),
    'move-north': mapKey('Move north', 'ArrowUp'),
    'move-east': mapKey('Move east', 'ArrowRight'),
    'move-south': mapKey('Move south', 'ArrowDown'),
    'move-west': mapKey('Move west', 'ArrowLeft'),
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
    'next-exit': mapKey('Select the Next Exit', 'E'),
    'one-way': mapKey('One-way or Two-way', 'A'),
    reverse: mapKey('Reverse', 'V'),
    lock: mapKey('Lock With…', 'L'),
    'exit-up': mapKey('Make It Up', 'U'),
    'exit-down': mapKey('Make It Down', 'D'),
    'exit-in': mapKey('Make It In', 'I'),
    'exit-out': mapKey('Make It Out', 'O'),
  },
  View: {
    world: { label: 'World Settings', keys: ['Mod+Shift+E'] },
    course: { label: 'Course Checklist' },
    'view-map': { label: 'Show the Map', keys: ['Mod+1'] },
    'view-split': { label: 'Show Map and Text', keys: ['Mod+2'] },
    'view-text': { label: 'Show the Text', keys: ['Mod+3'] },
    'zoom-in': { label: 'Zoom In', keys: ['Mod+=', 'Mod+Plus'] },
    'zoom-out': { label: 'Zoom Out', keys: ['Mod+-'] },
    'zoom-reset': { label: 'Actual Size', keys: ['Mod+0'] },
    fit: mapKey('Fit the Map', 'F'),
    'next-pane': { label: 'Next Pane', keys: ['F6'] },
    'previous-pane': { label: 'Previous Pane', keys: ['Shift+F6'] },
    shortcuts: { label: 'Keyboard Shortcuts', keys: ['F1', 'Mod+/'] },
  },
  Play: {
    play: { label: 'Play-test', keys: ['Mod+P', 'F5'] },
    'play-from': { label: 'Play From a Room…' },
    'play-back': { label: 'Take Back a Command' },
    'play-restart': { label: 'Restart the Game', keys: ['Mod+Shift+P'] },
    'play-keep': { label: 'Keep This Playthrough…' },
    route: { label: 'Show or Hide the Route', keys: ['Mod+Shift+R'] },
    'play-route': { label: 'Step Through the Route' },
    'play-perfect': { label: 'Step Through a Perfect Game' },
    'play-trap': { label: 'Replay the Trap' },
    'select-unreachable': { label: 'Select the Unreachable Rooms' },
  },
} as const satisfies Record<string, Record<string, CommandSpec>>;

type Groups = typeof COMMAND_GROUPS;
export type CommandId = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export const COMMANDS = Object.assign({}, ...Object.values(COMMAND_GROUPS)) as Readonly<
  Record<CommandId, CommandSpec>
>;

/** The commands that the system carries out, for text and rooms alike, by firing clipboard events. */
export const CLIPBOARD_COMMANDS = ['cut', 'copy', 'paste'] as const;

export const EXPORT_FORMATS = ['classic', 'json', 'csv', 'html', 'python', 'trizbort', 'svg', 'png'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** A world for the page to show. */
export interface Opening {
  /** The file's name without its folder; absent until the world has been saved. */
  readonly fileName: string | undefined;
  readonly title: string;
  readonly text: string;
  /** Unsaved work to lay over the text, as a step that can be undone. */
  readonly recovered?: string;
  /** What became of the file, if it has changed or gone since that work was done. */
  readonly outside?: OnDisk;
  /** The file that the text was made from, and what that changed or left out. */
  readonly imported?: { readonly fileName: string; readonly notes: readonly string[] };
}

/** Something that can be opened. The id means nothing to the page. */
export interface Listed {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
}

export interface Library {
  readonly recent: readonly Listed[];
  readonly samples: readonly Listed[];
  /** Work that a crash left unsaved. */
  readonly unsaved: readonly Listed[];
}

/** What the file holds now: its text, or why there is none. */
export type OnDisk = { readonly text: string } | { readonly fault: string; readonly gone: boolean };

/** A playthrough that is kept beside the world. */
export type Kept = OnDisk & { readonly name: string };

export type SaveResult =
  | { readonly outcome: 'saved'; readonly fileName: string; readonly title: string }
  | { readonly outcome: 'cancelled' | 'changed-outside' }
  | { readonly outcome: 'failed'; readonly cause: string };

export type ExportResult =
  | { readonly outcome: 'exported'; readonly fileNames: readonly string[]; readonly notes: readonly string[] }
  | { readonly outcome: 'cancelled' }
  | { readonly outcome: 'failed'; readonly cause: string };

/** What the menus and the window's frame need to know. */
export interface PageState {
  readonly edited: boolean;
  /** Nothing has been done here, so another world may take the window. */
  readonly untouched: boolean;
  readonly undo: string;
  readonly redo: string;
  readonly disabled: readonly string[];
}

/** What the page may ask of the main process. None of it names a path. */
export interface Requests {
  /** The world that this window is for, or none for the welcome screen. */
  opening(): Opening | undefined;
  library(): Library;
  newWorld(): void;
  chooseFile(): void;
  chooseImport(): void;
  openListed(shelf: keyof Library, id: string): void;
  discardUnsaved(id: string): void;
  save(text: string, how: 'save' | 'save-as' | 'overwrite'): SaveResult;
  /** `content` is the world's text, or for a PNG the finished picture. */
  export(format: ExportFormat, content: string | Uint8Array): ExportResult;
  /** A world's map as SVG. */
  drawPicture(text: string): { readonly text: string; readonly notes: readonly string[] };
  /** The author has seen this text from the disk, so a save may replace it. */
  acknowledge(text: string): void;
  /** Sets the recovery copy, or with null drops it. Gives the cause if that failed. */
  keep(text: string | null): string | undefined;
  kept(): Kept[];
  /** These two give the cause if they failed. */
  writeKept(name: string, text: string, how: 'new' | 'replace'): string | undefined;
  trashKept(name: string): string | undefined;
  report(state: PageState): void;
  clipboard(action: (typeof CLIPBOARD_COMMANDS)[number]): void;
  close(): void;
}

/** What the main process tells the page. */
export interface Events {
  command: CommandId;
  load: Opening;
  /** What the main process is about to be busy with, or null once it is done. */
  busy: string | null;
  disk: OnDisk;
  /** The author chose Save when asked about closing. */
  'save-and-close': null;
  'library-changed': null;
}

export interface Bridge {
  readonly platform: string;
  ask<Name extends keyof Requests>(
    name: Name,
    ...values: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  /** Gives a function that stops listening. */
  on<Name extends keyof Events>(name: Name, listener: (value: Events[Name]) => void): () => void;
  /** Opens a `File` that was dropped on the window. */
  openDropped(file: object): void;
}

export const CHANNELS = { request: 'request', event: 'event', dropped: 'dropped' } as const;
