import {
  printDocument,
  printsAlike,
  readDocument,
  renamingsIn,
  retypeAll,
  type Document,
} from '../../engine/editor';
import type { OnDisk, Opening, SaveKind, SaveResult } from '../host/host';
import { host } from './current-host';
import type { Editor } from './editor.svelte';
import type { Messages } from './messages.svelte';

/** The recovery copy is never further behind than this, plus the time to write it. */
const RECOVERY_MS = 500;

/** Restored work with nothing under it. Were it a step, Undo would leave an empty world, and its copy would be dropped. */
export function onlyCopyIn({ fileName, text, recovered }: Opening): string | undefined {
  return fileName === undefined && text === '' ? recovered : undefined;
}

/** How the world on screen stands to its file and its recovery copy. */
export class WorldFile {
  /** Absent until the world has been saved. */
  name = $state<string>();
  title = $state('');
  /** Counts the saves, any of which may have put the world in another folder. */
  saves = $state(0);
  savesUnderWay = $state(0);
  /** Why the last save failed. It stays until one succeeds. */
  saveFault = $state.raw<Extract<SaveResult, { outcome: 'failed' }>>();
  /** Why the recovery copy could not be written. */
  recoveryFault = $state<string>();
  /** What another program did to the file, until the author has dealt with it. */
  outside = $state.raw<OnDisk>();
  /** Called as a save starts. What it gives is awaited once the save has succeeded. */
  onSave: (() => () => Promise<void>) | undefined;

  readonly #editor: Editor;
  readonly #messages: Messages;
  /** The file's text as the author last opened, saved or accepted it. Restored work may have none. */
  #saved = $state.raw<Document>();
  #recoveryTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(opening: Opening, editor: Editor, messages: Messages) {
    const { fileName, title, recovered, outside } = opening;
    this.name = fileName;
    this.title = title;
    this.#editor = editor;
    this.#messages = messages;
    this.outside = outside;
    if (onlyCopyIn(opening) !== undefined) return;
    this.#saved = outside ? undefined : editor.world.document;
    if (recovered !== undefined) this.#replaceText('Restore unsaved work', recovered);
  }

  /** Closing now would lose something. Once the file has changed or gone, the text on screen is the only copy. */
  readonly edited = $derived.by(() => this.outside !== undefined || this.#hasEdits);
  readonly #hasEdits = $derived.by(() => this.#editor.pending !== undefined || this.#differs);
  readonly #differs = $derived.by(
    () => !this.#saved || !printsAlike(this.#saved, this.#editor.world.document),
  );

  /** Saves, with any half-typed field. False if it did not. */
  async save(how: SaveKind = 'save'): Promise<boolean> {
    this.#editor.commitPending();
    this.#editor.history.endRun();
    const { document } = this.#editor.world;
    const afterSave = this.onSave?.();
    this.savesUnderWay++;
    const result = await host.save(printDocument(document), how).finally(() => this.savesUnderWay--);
    if (result.outcome === 'failed') this.saveFault = result;
    if (result.outcome === 'changed-outside') this.#askToOverwrite();
    if (result.outcome !== 'saved') return false;
    // What was written, which may be behind what is now on screen.
    this.#saved = document;
    this.saves++;
    this.name = result.fileName;
    this.title = result.title;
    this.saveFault = this.outside = undefined;
    void this.writeRecovery();
    if (result.playthroughs?.notes.length)
      this.#messages.report = { title: `Saved as ${result.fileName}`, ...result.playthroughs };
    else if (result.playthroughs) this.#messages.tell(result.playthroughs.summary);
    await afterSave?.();
    return true;
  }

  /** Takes in news of the file. With nothing unsaved it is reloaded; otherwise the author is asked. */
  onDiskChange(now: OnDisk): void {
    this.outside = now;
    if (!('text' in now)) return;
    const theirs = readDocument(now.text);
    if ([this.#editor.world.document, this.#saved].some((known) => known && printsAlike(known, theirs)))
      this.keepMine();
    else if (!this.#hasEdits) this.reload();
  }

  /** Shows what the other program wrote, as a step that can be undone. */
  reload(): void {
    if (!this.outside || !('text' in this.outside)) return;
    this.#editor.commitPending();
    this.#replaceText('Reload from disk', this.outside.text);
    this.keepMine();
    this.#messages.tell(
      'Another program changed the file, and it was reloaded. Undo brings back what you had.',
    );
  }

  /** Lets the next save replace what the other program wrote. */
  keepMine(): void {
    if (this.outside && 'text' in this.outside) {
      this.#saved = readDocument(this.outside.text);
      void host.acknowledge(this.outside.text);
    }
    this.outside = undefined;
  }

  /** Brings the recovery copy up to date soon. Steady typing does not put it off. */
  writeRecoverySoon(): void {
    this.#recoveryTimer ??= setTimeout(() => void this.writeRecovery(), RECOVERY_MS);
  }

  /** Stops work on the recovery copy, when another world takes the window. */
  stop(): void {
    clearTimeout(this.#recoveryTimer);
  }

  /** Brings the recovery copy up to date now. */
  async writeRecovery(): Promise<void> {
    this.stop();
    this.#recoveryTimer = undefined;
    this.recoveryFault = await host.writeRecovery(
      this.edited ? printDocument(this.#editor.withPending()) : null,
    );
  }

  #replaceText(name: string, text: string): void {
    const { world } = this.#editor;
    const change = retypeAll(world.document, text);
    this.#editor.change({ name, renamings: renamingsIn(world, change) }, change);
  }

  #askToOverwrite(): void {
    this.#messages.question = {
      title: 'The file has changed',
      message: `Another program changed ${this.name ?? 'the file'}. Saving there would replace its changes with yours.`,
      choices: [
        { label: 'Save As…', run: () => void this.save('save-as') },
        { label: 'Overwrite', run: () => void this.save('overwrite') },
      ],
    };
  }
}
