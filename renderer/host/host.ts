// What the page needs from whatever it runs in. electron/ implements it for the desktop, and web/ for a browser.
import type { Exported, ExportFormat, ImportFormat } from '../../engine/formats/format';
import type { Grade } from '../../engine/grading/grade';
import { CLIPBOARD_COMMANDS, type CommandId } from './commands';

/** A world for the page to show. */
export interface Opening {
  /** The file's name without its folder; absent until the world has been saved. */
  readonly fileName: string | undefined;
  readonly title: string;
  readonly text: string;
  /** The id of the page's own sample that is to be shown, in place of the text. */
  readonly sample?: string;
  /** Unsaved work to lay over the text, as a step that can be undone. */
  readonly recovered?: string;
  /** What became of the file, if it has changed or gone since that work was done. */
  readonly outside?: OnDisk;
  /** Where the world came from, if that is worth a notice. */
  readonly notice?: string;
  /** The file that the text was made from, and what that changed or left out. */
  readonly imported?: { readonly fileName: string; readonly notes: readonly string[] };
}

/** What a new world starts as: one that any front end plays, or one with the friendly parser. */
export const NEW_WORLDS = { classic: '', adventure: 'option;friendly\n' } as const;
export type NewWorld = keyof typeof NEW_WORLDS;

/** Something that can be opened. The id means nothing to the page. */
export interface Listed {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
}

export interface Library {
  readonly recent: readonly Listed[];
  /** Work that a crash left unsaved. */
  readonly unsaved: readonly Listed[];
}

/** What the file holds now: its text, or why there is none. */
export type OnDisk = { readonly text: string } | { readonly fault: string; readonly gone: boolean };

/** A playthrough that is kept beside the world. */
export type Transcript = OnDisk & { readonly name: string };

/** `overwrite` replaces another program's changes. `retry` writes to where the last save failed to. */
export const SAVE_KINDS = ['save', 'save-as', 'overwrite', 'retry'] as const;
export type SaveKind = (typeof SAVE_KINDS)[number];

/** What became of the kept playthroughs in a Save As. */
export interface CopiedPlaythroughs {
  readonly summary: string;
  /** A sentence for each that was not simply copied. */
  readonly notes: readonly string[];
}

export type SaveResult =
  | {
      readonly outcome: 'saved';
      readonly fileName: string;
      readonly title: string;
      readonly playthroughs?: CopiedPlaythroughs | undefined;
    }
  | { readonly outcome: 'cancelled' | 'changed-outside' }
  /** `fileName` is what the author chose in Save As. */
  | { readonly outcome: 'failed'; readonly cause: string; readonly fileName: string | undefined };

export type ExportResult =
  | { readonly outcome: 'exported' | 'downloaded'; readonly fileNames: readonly string[] }
  | { readonly outcome: 'cancelled' }
  | { readonly outcome: 'failed'; readonly cause: string };

/** What the menus and the window's frame need to know. */
export interface PageState {
  readonly edited: boolean;
  /** Nothing has been done here, so another world may take the window. */
  readonly untouched: boolean;
  /** An export is under way, which closing the page would lose. There is one at a time. */
  readonly exporting: boolean;
  readonly undo: string;
  readonly redo: string;
  readonly disabled: readonly string[];
}

/** A file of another format that the host has read, for the page to make a world of. */
export interface Importing {
  readonly fileName: string;
  readonly format: ImportFormat;
  readonly text: string;
}

export type ImportResult =
  { readonly text: string; readonly notes: readonly string[] } | { readonly fault: string };

/** A program's grade in a world. */
export interface CheckedProgram {
  readonly grade: Grade;
  /** What was changed in the world, so that a plain front end can play it. */
  readonly notes: readonly string[];
}

/** What the host tells the page. */
export interface HostEvents {
  /** It was chosen in the host's menus. */
  command: CommandId;
  /** New was chosen in the host's menus. The page asks which kind, and may call `openNew`. */
  'ask-new': null;
  /** Without a world, the page shows the welcome screen. */
  load: Opening | undefined;
  /** The page must answer with `finishImport`. */
  import: Importing;
  /** Another program changed the file. */
  disk: OnDisk;
  /** The author chose Save when asked about closing. */
  'save-and-close': null;
  /** Something to tell the author in passing. */
  notice: string;
  /** The page may be about to end, so the recovery copy cannot wait. */
  'write-recovery': null;
  /** The clipboard's text, from a host that cannot fire a paste event. */
  paste: string;
  'library-changed': null;
  'transcripts-changed': null;
  /** The program that is being checked has come to this milestone. */
  milestone: number;
}

/** What the page may ask of the host. None of it names a path. */
export interface HostRequests {
  /** The world that this window is for, or none for the welcome screen. The page must be listening by now. */
  opening(): Promise<Opening | undefined>;
  library(): Promise<Library>;

  // Each of these shows its world in this window if that is vacant, and else in a new one.
  openNew(kind: NewWorld): Promise<void>;
  openSample(id: string): Promise<void>;
  openRecent(id: string): Promise<void>;
  /** Asks for files. With `import`, their content may say what format they are in. */
  chooseFile(purpose: 'open' | 'import'): Promise<void>;
  finishImport(result: ImportResult): Promise<void>;
  restoreUnsaved(id: string): Promise<void>;

  save(text: string, how: SaveKind): Promise<SaveResult>;
  /** The author has seen this text from the disk, so a save may replace it. */
  acknowledge(text: string): Promise<void>;
  /** Asks where an export is to go. False if the author cancels. */
  chooseExport(format: ExportFormat): Promise<boolean>;
  /** Writes the export that was just chosen, and the file that goes beside it. */
  writeExport(content: string | Uint8Array, beside: Exported['beside']): Promise<ExportResult>;

  /** Asks for a program, or with `again` takes the last one, and asks whether to run it. Gives its name if so. */
  chooseProgram(again: boolean): Promise<string | undefined>;
  /** Runs the program that was just chosen, in a world without errors. It gives nothing if it was stopped. */
  checkProgram(world: string): Promise<CheckedProgram | undefined>;
  stopChecking(): Promise<void>;

  /** Sets the recovery copy, or with null drops it. Gives the cause if that failed. */
  writeRecovery(text: string | null): Promise<string | undefined>;
  discardUnsaved(id: string): Promise<void>;

  transcripts(): Promise<Transcript[]>;
  /** These two give the cause if they failed. */
  writeTranscript(name: string, text: string, how: 'new' | 'replace'): Promise<string | undefined>;
  trashTranscript(name: string): Promise<string | undefined>;

  reportState(state: PageState): Promise<void>;
  clipboard(action: (typeof CLIPBOARD_COMMANDS)[number]): Promise<void>;
  close(): Promise<void>;
}

/** What only the desktop can do. */
type ProgramRequest = 'chooseProgram' | 'checkProgram' | 'stopChecking';

/** The page finds its host in `globalThis.roomwright`. */
export interface Host
  extends Omit<HostRequests, ProgramRequest>, Partial<Pick<HostRequests, ProgramRequest>> {
  readonly isMac: boolean;
  /** A browser keeps some keys for itself, and keeps playthroughs in its own storage. */
  readonly inBrowser: boolean;
  /** Gives a function that stops listening. */
  on<Name extends keyof HostEvents>(name: Name, listener: (value: HostEvents[Name]) => void): () => void;
  /** Opens a `File` that was dropped on the window. A host without this listens for drops itself. */
  readonly openDropped?: (file: object) => void;
  /** Takes a world off the recent list, where that list is also what keeps it. */
  readonly forgetRecent?: (id: string) => Promise<void>;
  /** Gives the author a playthrough as a file, where it is not kept as one. */
  readonly downloadTranscript?: (name: string) => Promise<void>;
}
