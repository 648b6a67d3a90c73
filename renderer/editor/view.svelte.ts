import { flushSync } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { AnswerKind, Cell, LineId, Point, RoomId, Slot } from '../../engine/editor';
import { Folds, SIDE_PANES } from './folds.svelte';

export type Mode = 'map' | 'split' | 'text' | 'chart' | 'play';

/** A control that commands can give the keys to. It carries this as `data-focus`. */
export type Focus =
  | 'map'
  | 'chart'
  | 'name'
  | 'description'
  | 'destination'
  | 'lock'
  | 'command'
  | 'check'
  | 'next'
  | 'world'
  | 'message'
  | 'rule';

/** A part of the inspector that can be added to. */
export type Part =
  | 'exit'
  | 'item'
  | 'goal'
  | 'further item'
  | 'region'
  | 'note'
  | 'character'
  | 'command'
  | 'riddle'
  | 'challenge'
  | 'item text'
  | 'lock text'
  | 'alias'
  | 'buried item'
  | 'carried item'
  | 'scenery'
  | 'shown name'
  | 'rule';

export type WorldPage = 'Story' | 'Rules' | 'Options' | 'Aliases' | 'Messages' | 'Course';

/** A part of a condition or an effect that the author fills in. */
export type Blank = Exclude<Slot, 'text'>;

/** A condition or an effect, by the label of its phrase, and what is in its blanks. */
export interface Filling {
  readonly label: string;
  readonly values: Readonly<Partial<Record<Blank, string>>>;
}

/** A clause with an empty blank. */
export interface ClauseDraft extends Filling {
  readonly line: LineId;
  readonly list: 'conditions' | 'effects';
  /** The clause whose place it is to take, as the file spells it. */
  readonly replaces: string | undefined;
}

/** An item being dragged: its name, and which copy it is if it lies somewhere. */
export interface Carried {
  readonly name: string;
  readonly from: { readonly room: RoomId; readonly index: number } | undefined;
}

const MANY_ROOMS = 30;

/** What the window shows and offers just now. None of it is saved with the world, or undone. */
export class View {
  #mode = $state<Mode>('map');
  readonly folds = new Folds();
  /** The regions whose rooms the outline hides. The empty name stands for the rooms without one. */
  readonly closedRegions = new SvelteSet<string>();
  /** Which of items, flags and rules the outline lists, once the author has chosen. */
  things = $state<string>();
  /** The world opened with so many rooms that the outline needs its height for them. */
  readonly opensCrowded: boolean;
  /** What is open under a button of the header. */
  popup = $state<'verdict' | 'export'>();
  dialog = $state<'find' | 'shortcuts' | 'head-start' | 'keep' | 'grid' | 'recipe' | 'share'>();
  /** The page of the World panel. */
  page = $state<WorldPage>('Story');
  /** Whether the walkthrough is drawn on the map. */
  route = $state(false);
  /** Whether the map is tinted by the order in which it opens up. */
  stages = $state(false);
  /** Where the context menu is open, in window pixels. */
  menu = $state.raw<Point>();
  /** The room being named on the map. The name of a fresh one joins the step that made it. */
  naming = $state.raw<{ readonly room: RoomId; readonly fresh: boolean; readonly thenFocus: Focus }>();
  /** The label being typed on the map. A new one has no line yet. */
  labelling = $state.raw<{ readonly id?: LineId; readonly at: Cell }>();
  #adding = $state<Part>();
  /** Answers that do not suit their kind yet, so that the file cannot take them. */
  answerDrafts = $state.raw<ReadonlyMap<string, { kind: AnswerKind; answer: string }>>(new Map());
  /** Clauses that the file cannot take yet. They outlast their cards, so that nothing typed is lost. */
  clauseDrafts = $state.raw<readonly ClauseDraft[]>([]);
  /** What the text view is to do once it is up. */
  textRequest = $state.raw<{ readonly line: number } | 'replace' | 'focus'>();
  /** Where the map was edited from, until that is painted. Meanwhile the other panes keep what they show. */
  awaitsPaint = $state<'map' | 'outline'>();
  /** What the pointer can do where it is. */
  hint = $state<string>();
  /** What pointed last was a finger, and not a mouse or a pen. */
  byFinger = $state(false);
  /** The map point under the pointer, if it is over the map. */
  pointer: Point | undefined;
  /** Starts dragging an item from a press outside the map. The map sets it while it is shown. */
  carry: ((item: Carried, press: PointerEvent) => void) | undefined;

  readonly showsMap = $derived(this.mode !== 'text' && this.mode !== 'chart');

  constructor(roomCount: number) {
    this.opensCrowded = roomCount > MANY_ROOMS;
  }

  get mode(): Mode {
    return this.#mode;
  }

  set mode(mode: Mode) {
    this.#mode = mode;
    this.folds.setPlaying(mode === 'play');
  }

  /** The blank field that the inspector has open. Opening one unfolds the inspector and the field's section. */
  get adding(): Part | undefined {
    return this.#adding;
  }

  set adding(part: Part | undefined) {
    this.#adding = part;
    if (part) this.showForm(part);
  }

  /** Unfolds the inspector, and the section that has a part. */
  showForm(part?: Part): void {
    this.folds.unfold('inspector');
    if (part) this.folds.unfold(`section ${part}`);
  }

  /** Opens or closes one of the header's popups. The closing of one that has given way to another is ignored. */
  setPopup(popup: NonNullable<View['popup']>, open: boolean): void {
    if (open || this.popup === popup) this.popup = open ? popup : undefined;
  }

  /** Closes the header's popup at once, since it would hold on to the keys. */
  closePopup(): void {
    if (!this.popup) return;
    this.popup = undefined;
    flushSync();
  }

  /** Gives the keys to a control at once, so that nothing typed next is lost. Its pane is unfolded. */
  focus(target: Focus): void {
    if (target !== 'map') this.awaitsPaint = undefined;
    flushSync();
    const element = document.querySelector<HTMLElement>(`[data-focus="${target}"]`);
    const pane = SIDE_PANES.find((each) => element?.closest(`[data-folds-with="${each}"]`));
    if (pane && this.folds.has(pane)) flushSync(() => this.folds.unfold(pane));
    element?.focus();
    if (
      element instanceof HTMLInputElement ||
      (element instanceof HTMLTextAreaElement && target === 'message')
    )
      element.select();
  }

  /** Gives the keys to the map, or to the text or the chart if that is there instead. */
  focusMiddle(): void {
    if (this.mode === 'text') this.textRequest = 'focus';
    else this.focus(this.mode === 'chart' ? 'chart' : 'map');
  }

  /** Closes the inspector's blank field. Unless the author has gone elsewhere, the map gets the keys. */
  stopAdding = (how: string): void => {
    this.adding = undefined;
    if (how !== 'blur') this.focusMiddle();
  };

  /** Closes the blank field, and has the author write over the text of the last record in an element. */
  editNewestRecord(holder: Element | undefined): void {
    this.adding = undefined;
    flushSync();
    const field = [...(holder?.querySelectorAll('.record') ?? [])]
      .at(-1)
      ?.querySelector<HTMLTextAreaElement>('textarea, [data-wording]');
    field?.focus();
    field?.select();
  }

  /** For a field's keys: Escape goes back to the map, and is used up so that it does not also clear the selection. */
  leaveOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    this.focusMiddle();
  }

  /** Shows the text view, beside the map unless it is shown alone, and has it do something. */
  sendToText(textRequest: NonNullable<View['textRequest']>): void {
    if (this.mode !== 'text') this.mode = 'split';
    this.textRequest = textRequest;
  }
}
