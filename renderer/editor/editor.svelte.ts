import { untrack } from 'svelte';
import {
  applyChange,
  centreOf,
  changesNothing,
  findLink,
  findRoom,
  invertChange,
  itemUses,
  keyOf,
  NOWHERE,
  place,
  readWorld,
  revise,
  roomNamed,
  updateWorld,
  type Cell,
  type Change,
  type Document,
  type Edit,
  type Placement,
  type Renaming,
  type RoomId,
  type Step,
  type World,
} from '../../engine/editor';
import { History, type Joining, type Surroundings } from './history.svelte';
import type { Messages } from './messages.svelte';
import { sameSelection, type Selection } from './selection';

/** A field with text that is typed but not yet applied. */
export interface Pending {
  readonly edit: () => Edit;
  readonly commit: () => void;
}

/** Told of every change to the document, undo included, as it is made. */
export type Follower = (changes: readonly Change[], renamings: readonly Renaming[]) => void;

/** The world being edited, with its selection and history. Every change to the document goes through here. */
export class Editor {
  world: World;
  placement: Placement;
  selection = $state.raw<Selection>({});
  pending = $state.raw<Pending>();
  readonly history = new History();
  readonly #messages: Messages;
  #followers: Follower[] = [];

  constructor(document: Document, messages: Messages) {
    this.world = $state.raw(readWorld(document));
    this.placement = $state.raw(place(this.world, NOWHERE));
    this.#messages = messages;
  }

  readonly #structure = $derived.by(() => this.world.structure);
  /** The world as of the last edit to more than prose or positions. What needs neither is spared by reading this. */
  readonly outline: World = $derived.by(() => ({ ...untrack(() => this.world), structure: this.#structure }));
  readonly #order = $derived.by(() => this.world.indexById);

  readonly centres = $derived.by(() => {
    const { cells } = this.placement;
    return Array.from(this.#order.keys(), (id) => centreOf(cells.get(id) ?? { column: 0, row: 0 }));
  });
  readonly items = $derived.by(() => itemUses(this.outline));
  /** The selected rooms. */
  readonly rooms = $derived.by(() =>
    (this.selection.rooms ?? []).flatMap((id) => findRoom(this.world, id) ?? []),
  );
  readonly roomIds: ReadonlySet<RoomId> = $derived(new Set(this.selection.rooms));
  /** The selected room, if there is just one. */
  readonly room = $derived(this.rooms.length === 1 ? this.rooms[0] : undefined);
  /** The selected exit. */
  readonly link = $derived.by(() => findLink(this.world, this.selection.exit));
  /** The selected item. */
  readonly item = $derived(
    this.selection.item === undefined ? undefined : this.items.get(keyOf(this.selection.item)),
  );

  get cells() {
    return this.placement.cells;
  }

  cellOf(id: RoomId): Cell {
    return this.placement.cells.get(id) ?? { column: 0, row: 0 };
  }

  /** Applies what is half typed in a field. Call it before working out an edit from the world. */
  settle(): void {
    this.pending?.commit();
  }

  select(selection: Selection): void {
    if (sameSelection(selection, this.selection)) return;
    this.settle();
    this.selection = selection;
    this.history.endRun();
  }

  /**
   * Makes an edit, or tells the author why not and asks what to do instead. `then` runs once it is made, which
   * may be after the question.
   */
  apply(edit: Edit, joining?: Joining, then?: () => void): void {
    if (!('refused' in edit)) {
      this.change(edit, revise(this.world.document, edit.revisions), joining);
      then?.();
    } else if (edit.choices) {
      const choices = edit.choices.map(({ label, step }) => ({
        label,
        run: () => this.apply(step, undefined, then),
      }));
      this.#messages.question = {
        title: edit.choices.at(-1)?.step.name ?? '',
        message: edit.refused,
        choices,
      };
    } else {
      this.#messages.tell(edit.refused);
    }
  }

  /** Makes a change to the lines, as an undo step. */
  change(
    { name, select, renamings = [], notice }: Omit<Step, 'revisions'>,
    change: Change,
    joining?: Joining,
  ): void {
    if (changesNothing(change)) return;
    const before = this.#surroundings();
    this.#advance([change], renamings, this.placement);
    const renamed = renamings.find(({ role, from }) => role === 'item' && from === this.selection.item);
    if (select) this.selection = { rooms: select.flatMap((each) => roomNamed(this.world, each)?.id ?? []) };
    else if (renamed) this.selection = { item: renamed.to };
    this.history.record({ name, changes: [change], renamings, before, after: this.#surroundings() }, joining);
    if (notice !== undefined) this.#messages.tell(notice);
  }

  undo(): void {
    const deed = this.history.shift('done', 'undone');
    if (!deed) return;
    const renamings = deed.renamings.map((each) => ({ ...each, from: each.to, to: each.from })).reverse();
    this.#travel(deed.changes.map(invertChange).reverse(), renamings, deed.before);
  }

  redo(): void {
    const deed = this.history.shift('undone', 'done');
    if (deed) this.#travel(deed.changes, deed.renamings, deed.after);
  }

  /** The document as it will be once the half-typed field is applied. */
  withPending(): Document {
    const { document } = this.world;
    const edit = this.pending?.edit();
    return edit && 'revisions' in edit ? applyChange(document, revise(document, edit.revisions)) : document;
  }

  /** Adds a follower, and gives the function that takes it off again. */
  follow(follower: Follower): () => void {
    this.#followers.push(follower);
    return () => (this.#followers = this.#followers.filter((each) => each !== follower));
  }

  #surroundings(): Surroundings {
    return { selection: this.selection, loose: this.placement.loose };
  }

  #travel(
    changes: readonly Change[],
    renamings: readonly Renaming[],
    { selection, loose }: Surroundings,
  ): void {
    this.#advance(changes, renamings, { ...NOWHERE, loose });
    this.selection = selection;
  }

  #advance(changes: readonly Change[], renamings: readonly Renaming[], placement: Placement): void {
    this.world = updateWorld(this.world, changes.reduce(applyChange, this.world.document));
    this.placement = place(this.world, placement);
    // Its choices were worked out for the world as it was.
    this.#messages.question = undefined;
    for (const follower of this.#followers) follower(changes, renamings);
  }
}
