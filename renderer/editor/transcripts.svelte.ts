import { untrack } from 'svelte';
import { followRenames, renamingsBetween, rerun, type Renaming, type World } from '../../engine/editor';
import type { Transcript } from '../host/host';
import { host } from './current-host';
import type { Editor } from './editor.svelte';
import type { Messages } from './messages.svelte';
import { renamesMade } from './renames';

/** The world at some moment, and the renames that had been made by then. */
interface Moment {
  readonly world: World;
  readonly renames: readonly Renaming[];
}

/** A playthrough's text as it was right after these renames. */
interface Version {
  readonly text: string;
  readonly renames: readonly Renaming[];
}

interface Kept {
  readonly onDisk: Transcript;
  /** The newest first. Undoing a rename goes back to one of them, which is exact even where the rename merged two items. */
  readonly versions: readonly Version[];
  /** The versions before the last Accept, while that can be undone. */
  readonly beforeAccept?: readonly Version[] | undefined;
}

/** A playthrough's text for a moment, from the version that is the fewest renames away. */
function textAt({ world, renames }: Moment, versions: readonly Version[]): string | undefined {
  const [nearest] = versions
    .map((version) => ({ text: version.text, way: renamingsBetween(version.renames, renames) }))
    .sort((a, b) => a.way.length - b.way.length);
  if (!nearest || nearest.way.length === 0 || world.rooms.length === 0) return nearest?.text;
  // The renames may not concern it, or have been taken back by hand in the text.
  const passes = rerun(world, nearest.text).diff.length === 0;
  return passes ? nearest.text : followRenames(world, nearest.text, nearest.way);
}

const NONE: readonly Renaming[] = [];

const textOf = (transcript: Transcript | undefined) =>
  transcript && 'text' in transcript ? transcript.text : undefined;

/**
 * The playthroughs that are kept beside the world's file. On screen they have the names of the world on screen, and on disk
 * those of the saved world. Each change gives the cause if it failed.
 */
export class Transcripts {
  #kept = $state.raw<readonly Kept[]>([]);
  #saved: Moment;
  /** The last piece of work on the files. They are read and written one after another, so that no answer is stale. */
  #work: Promise<unknown> = Promise.resolve();
  readonly #editor: Editor;
  readonly #messages: Messages;

  /** The editor must still hold what the file does. */
  constructor(editor: Editor, messages: Messages) {
    this.#editor = editor;
    this.#messages = messages;
    this.#saved = this.#now();
  }

  readonly #lastRename = $derived.by(() => renamesMade(this.#editor).at(-1));
  /** The same list until a rename is made or undone. */
  readonly #renames = $derived.by(() => (this.#lastRename ? untrack(() => renamesMade(this.#editor)) : NONE));

  /** Typing prose changes no name, so the playthroughs need not follow it. */
  readonly #lastChange = $derived.by(() => ({
    structure: this.#editor.structure,
    renames: this.#renames,
    world: untrack(() => this.#editor.world),
  }));

  readonly all: readonly Transcript[] = $derived.by(() => {
    const now = this.#lastChange;
    return this.#kept.map(({ onDisk, versions }) => {
      const text = textAt(now, versions);
      return text === undefined ? onDisk : { name: onDisk.name, text };
    });
  });

  /** Whether a playthrough has followed a rename that its file has yet to get. */
  awaitsSave(name: string): boolean {
    return textOf(this.all.find((each) => each.name === name)) !== textOf(this.#named(name)?.onDisk);
  }

  canUndoAccept(name: string): boolean {
    return this.#named(name)?.beforeAccept !== undefined;
  }

  refresh(): Promise<void> {
    return this.#inTurn(() => this.#read());
  }

  /** Takes note that the world on screen is the one in the file. */
  markSaved(): void {
    this.#saved = this.#now();
  }

  /** Call it as a save starts. Once that has succeeded, what it gives writes the saved renames to the playthroughs' files. */
  saving(): () => Promise<void> {
    const moment = this.#now();
    return () =>
      this.#inTurn(async () => {
        this.#saved = moment;
        await this.#read();
        for (const { onDisk, versions, beforeAccept } of this.#kept) {
          const [old, text] = [textOf(onDisk), textAt(moment, versions)];
          if (old === undefined || text === undefined || text === old) continue;
          const version = { text, renames: moment.renames };
          const fault = await this.#write(onDisk.name, [version, ...versions], beforeAccept);
          if (fault !== undefined)
            this.#messages.tell(
              `The world was saved, but the playthrough "${onDisk.name}" still has the old names. ${fault}`,
            );
        }
      });
  }

  /** Keeps a game that was played in the world on screen. */
  add(name: string, text: string): Promise<string | undefined> {
    const versions = [{ text, renames: this.#renames }];
    return this.#inTurn(() => this.#write(name, versions, undefined, 'new'));
  }

  /** Replaces a playthrough with what the world on screen prints. */
  accept(name: string, text: string): Promise<string | undefined> {
    const versions = [{ text, renames: this.#renames }];
    return this.#inTurn(() => this.#write(name, versions, this.#named(name)?.versions));
  }

  undoAccept(name: string): Promise<string | undefined> {
    return this.#inTurn(async () => {
      await this.#read();
      const versions = this.#named(name)?.beforeAccept;
      return versions ? this.#write(name, versions) : `"${name}" has changed since, so it was left as it is.`;
    });
  }

  trash(name: string): Promise<string | undefined> {
    return this.#inTurn(async () => {
      const fault = await host.trashTranscript(name);
      await this.#read();
      return fault;
    });
  }

  #now(): Moment {
    return { world: this.#editor.world, renames: renamesMade(this.#editor) };
  }

  #named(name: string): Kept | undefined {
    return this.#kept.find(({ onDisk }) => onDisk.name === name);
  }

  #inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.#work.then(job, job);
    this.#work = result;
    return result;
  }

  /** Reads the files. One with a known text, such as a copy made by Save As, has its history. Any other has the saved names. */
  async #read(written?: Kept): Promise<void> {
    const files = await host.transcripts();
    const known = written ? [written, ...this.#kept] : this.#kept;
    const kept = files.map((onDisk): Kept => {
      const text = textOf(onDisk);
      if (text === undefined) return { onDisk, versions: [] };
      const alike = known.filter((each) => textOf(each.onDisk) === text);
      const versions = alike[0]?.versions ?? [{ text, renames: this.#saved.renames }];
      return alike.find((each) => each.onDisk.name === onDisk.name) ?? { onDisk, versions };
    });
    if (kept.length !== this.#kept.length || kept.some((each, index) => each !== this.#kept[index]))
      this.#kept = kept;
  }

  async #write(
    name: string,
    versions: readonly Version[],
    beforeAccept?: readonly Version[],
    how: 'new' | 'replace' = 'replace',
  ): Promise<string | undefined> {
    const text = textAt(this.#saved, versions) ?? '';
    const unchanged = how === 'replace' && text === textOf(this.#named(name)?.onDisk);
    const fault = unchanged ? undefined : await host.writeTranscript(name, text, how);
    const written = fault === undefined ? { onDisk: { name, text }, versions, beforeAccept } : undefined;
    await this.#read(written);
    return fault;
  }
}
