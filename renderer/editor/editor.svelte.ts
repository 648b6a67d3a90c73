import { untrack } from 'svelte';
import {
  applyChange,
  centreOf,
  changesNothing,
  clauseRecordsById,
  findLink,
  flagUses,
  findRoom,
  invertChange,
  itemUses,
  keyOf,
  NO_PLACEMENT,
  noticeOf,
  place,
  readWorld,
  revise,
  roomNamed,
  roomsIn,
  sharedRegion,
  updateWorld,
  type Cell,
  type Change,
  type Document,
  type Edit,
  type Label,
  type Placement,
  type RoomId,
  type Step,
  type World,
  type WorldStructure,
} from '../../engine/editor';
import { History, type UndoMerge, type ViewSnapshot } from './history.svelte';
import type { Messages } from './messages.svelte';
import { sameSelection, type Selection } from './selection';

/** A field with text that is typed but not yet applied. */
export interface Pending {
  readonly edit: () => Edit;
  readonly commit: () => void;
  /** Absent where the text is a step of its own already. */
  readonly discard?: () => void;
}

/** Told of every change to the document, undo included, as it is made. */
export type ChangeListener = (changes: readonly Change[]) => void;

/** The world being edited, with its selection and history. Every change to the document goes through here. */
export class Editor {
  world: World;
  placement: Placement;
  selection = $state.raw<Selection>({});
  pending = $state.raw<Pending>();
  readonly history = new History();
  readonly #messages: Messages;
  #listeners: ChangeListener[] = [];
  #labels: readonly Label[] = [];

  constructor(document: Document, messages: Messages) {
    this.world = $state.raw(readWorld(document));
    this.placement = $state.raw(place(this.world, NO_PLACEMENT));
    this.#messages = messages;
  }

  readonly #structureKey = $derived.by(() => this.world.structureKey);
  /** The world as of the last edit to more than prose or positions. What needs neither is spared by reading this. */
  readonly structure: WorldStructure = $derived.by(() => ({
    ...untrack(() => this.world),
    structureKey: this.#structureKey,
  }));
  readonly #order = $derived.by(() => this.world.indexById);

  readonly centres = $derived.by(() => {
    const { cells } = this.placement;
    return Array.from(this.#order.keys(), (id) => centreOf(cells.get(id) ?? { column: 0, row: 0 }));
  });
  readonly items = $derived.by(() => itemUses(this.structure));
  readonly flags = $derived.by(() => flagUses(this.structure));
  /** The selected rooms. */
  readonly rooms = $derived.by(() =>
    (this.selection.rooms ?? []).flatMap((id) => findRoom(this.world, id) ?? []),
  );
  readonly roomIds: ReadonlySet<RoomId> = $derived(new Set(this.selection.rooms));
  /** The world's labels. It is the same list until one of them changes, so that other edits do not redraw them. */
  readonly allLabels = $derived.by(() => {
    const { labels } = this.world.settings;
    const isOld = ({ id, text, at }: Label, index: number) => {
      const old = this.#labels[index];
      return id === old?.id && text === old.text && at.column === old.at.column && at.row === old.at.row;
    };
    if (labels.length !== this.#labels.length || !labels.every(isOld)) this.#labels = labels;
    return this.#labels;
  });
  /** The selected labels. */
  readonly labels = $derived.by(() => {
    const ids = new Set(this.selection.labels);
    return this.allLabels.filter(({ id }) => ids.has(id));
  });
  readonly #isAlone = $derived(
    this.rooms.length + this.labels.length === 1 && !(this.selection.asRegion && this.rooms[0]?.region),
  );
  /** The selected room, if nothing else is selected. */
  readonly room = $derived(this.#isAlone ? this.rooms[0] : undefined);
  /** The selected label, if nothing else is selected. */
  readonly label = $derived(this.#isAlone ? this.labels[0] : undefined);
  /** The region whose rooms are exactly the selected ones. */
  readonly region = $derived.by(() => {
    const name = sharedRegion(this.rooms);
    return name !== undefined && roomsIn(this.structure, name).length === this.rooms.length
      ? name
      : undefined;
  });
  /** The selected exit. */
  readonly link = $derived.by(() => findLink(this.world, this.selection.exit));
  /** The selected item. */
  readonly item = $derived(
    this.selection.item === undefined ? undefined : this.items.get(keyOf(this.selection.item)),
  );

  /** The selected flag. */
  readonly flag = $derived(
    this.selection.flag === undefined ? undefined : this.flags.get(keyOf(this.selection.flag)),
  );
  /** The selected line with clauses. Its texts may be out of date. */
  readonly rule = $derived(
    this.selection.rule === undefined
      ? undefined
      : clauseRecordsById(this.structure).get(this.selection.rule),
  );

  get cells() {
    return this.placement.cells;
  }

  cellOf(id: RoomId): Cell {
    return this.placement.cells.get(id) ?? { column: 0, row: 0 };
  }

  /** Applies what is half typed in a field. Call it before working out an edit from the world. */
  commitPending(): void {
    this.pending?.commit();
  }

  /** Drops half-typed text that would make no step to undo. False if there is none. */
  undoRefusedTyping(): boolean {
    if (!this.pending?.discard || this.withPending() !== this.world.document) return false;
    this.pending.discard();
    return true;
  }

  select(selection: Selection): void {
    if (sameSelection(selection, this.selection)) return;
    this.commitPending();
    this.selection = selection;
    this.history.endRun();
  }

  /**
   * Makes an edit, or tells the author why not and asks what to do instead. `then` runs once it is made, which
   * may be after the question.
   */
  apply(edit: Edit, merge?: UndoMerge, then?: () => void): void {
    if (!('refused' in edit)) {
      const before = this.world;
      const change = revise(before.document, edit.revisions);
      this.change(edit, change, merge);
      const notice = changesNothing(change) ? undefined : noticeOf(edit, change, before, this.world);
      if (notice !== undefined)
        this.#messages.tell(notice, { label: 'Undo', run: () => this.#undoNoticed() });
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
    { name, select, renamings = [] }: Pick<Step, 'name' | 'select' | 'renamings'>,
    change: Change,
    merge?: UndoMerge,
  ): void {
    if (changesNothing(change)) return;
    const before = this.#snapshot();
    const { nextId } = this.world.document;
    this.#advance([change], this.placement);
    const renamed = renamings.find(
      ({ role, from }) => (role === 'item' || role === 'flag') && from === this.selection[role],
    );
    if (select)
      this.selection = {
        rooms: select.flatMap((each) => roomNamed(this.world, each)?.id ?? []),
        labels: this.allLabels.flatMap(({ id }) => (id >= nextId ? id : [])),
      };
    else if (renamed) this.selection = { ...this.selection, [renamed.role]: renamed.to };
    this.history.record({ name, changes: [change], renamings, before, after: this.#snapshot() }, merge);
  }

  undo(): void {
    const step = this.history.shift('done', 'undone');
    if (step) this.#restore(step.changes.map(invertChange).reverse(), step.before);
  }

  redo(): void {
    const step = this.history.shift('undone', 'done');
    if (step) this.#restore(step.changes, step.after);
  }

  /** The document as it will be once the half-typed field is applied. */
  withPending(): Document {
    const { document } = this.world;
    const edit = this.pending?.edit();
    const change = edit && 'revisions' in edit ? revise(document, edit.revisions) : undefined;
    return change && !changesNothing(change) ? applyChange(document, change) : document;
  }

  /** Adds a listener, and gives the function that takes it off again. */
  onChange(listener: ChangeListener): () => void {
    this.#listeners.push(listener);
    return () => (this.#listeners = this.#listeners.filter((each) => each !== listener));
  }

  /** Undoes the step that a notice told of. Text typed since was meant for the world that goes. */
  #undoNoticed(): void {
    this.pending?.discard?.();
    this.undo();
  }

  #snapshot(): ViewSnapshot {
    return { selection: this.selection, loose: this.placement.loose };
  }

  #restore(changes: readonly Change[], { selection, loose }: ViewSnapshot): void {
    this.#advance(changes, { ...NO_PLACEMENT, loose });
    this.selection = selection;
  }

  #advance(changes: readonly Change[], placement: Placement): void {
    this.world = updateWorld(this.world, changes.reduce(applyChange, this.world.document));
    this.placement = place(this.world, placement);
    // Its choices were worked out for the world as it was.
    this.#messages.question = undefined;
    if (this.#messages.notice?.action) this.#messages.notice = undefined;
    for (const listener of this.#listeners) listener(changes);
  }
}
