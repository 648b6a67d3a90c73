// The states that a search has come to, each numbered once, with the choice that first led to it.
import { spend } from '../../base/step-budget';
import type { Budget } from './budget';
import { ROOM, type Action, type State } from './model';
import type { Choice, Slice } from './slice';
import { Turn } from './turn';

/** In steps. */
const REPORT_EVERY = 4e6;

function grown<List extends Int32Array | Uint16Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(2 * length);
  longer.set(list);
  return longer;
}

/** Numbers rows of equal length. Holds millions of them in a few bytes each, where a `Map` of strings takes a hundred. */
class Rows {
  count = 0;
  values: Uint16Array = new Uint16Array(256);
  private hashes: Int32Array = new Int32Array(32);
  /** Open addressing. A row's number plus one, or 0. */
  private table = new Int32Array(64);

  constructor(readonly width: number) {}

  get bytes(): number {
    return this.values.byteLength + this.hashes.byteLength + this.table.byteLength;
  }

  /** The number of a row, which is `count` as it was if the row is new. */
  numberOf(row: Uint16Array): number {
    const { width, table, hashes, values } = this;
    let hash = 0;
    for (let at = 0; at < width; at++)
      hash = Math.imul(hash ^ (row[at] as number) ^ (hash >>> 15), 0x2c1b3c6d) + at;
    hash = Math.imul(hash ^ (hash >>> 16), 0x297a2d39);
    hash ^= hash >>> 15;
    let cell = hash & (table.length - 1);
    for (let other; (other = (table[cell] as number) - 1) >= 0; cell = (cell + 1) & (table.length - 1)) {
      if (hashes[other] !== hash) continue;
      let at = 0;
      while (at < width && values[other * width + at] === row[at]) at++;
      if (at === width) return other;
    }
    const number = this.count++;
    table[cell] = this.count;
    (this.hashes = grown(hashes, this.count))[number] = hash;
    (this.values = grown(values, this.count * width)).set(row, number * width);
    if (2 * this.count > table.length) this.spread();
    return number;
  }

  private spread(): void {
    const table = (this.table = new Int32Array(2 * this.table.length));
    for (let number = 0; number < this.count; number++) {
      let cell = (this.hashes[number] as number) & (table.length - 1);
      while (table[cell] !== 0) cell = (cell + 1) & (table.length - 1);
      table[cell] = number + 1;
    }
  }
}

/** A whole number for each state, 0 until it is set. */
export class Column {
  private values: Int32Array = new Int32Array(32);

  at(index: number): number {
    return index < this.values.length ? (this.values[index] as number) : 0;
  }

  set(index: number, value: number): void {
    (this.values = grown(this.values, index + 1))[index] = value;
  }
}

/** States that differ only in variables outside the slice are one. The first is number 0. */
export class States {
  /** Plays choices from the state that was last loaded. */
  readonly turn: Turn;
  /** The slice's variables are stored once for all the rooms in which they are so. */
  private readonly settings: Rows;
  private readonly states = new Rows(3);
  private readonly slots: Int32Array;
  private readonly row: Uint16Array;
  private readonly key = new Uint16Array(3);
  private readonly parents = new Column();
  private readonly actions: Action[] = [];
  private loaded = 0;
  private leftAtReport: number;
  /** Memory that the search keeps elsewhere. */
  otherBytes = 0;

  constructor(
    readonly slice: Slice,
    start: State,
    readonly budget: Budget,
  ) {
    const { variables, model } = slice;
    spend(budget, 200 + model.slots.length + model.rules.length);
    this.leftAtReport = budget.left;
    this.turn = new Turn(slice, start);
    this.slots = Int32Array.from(
      variables.flatMap(({ slot, end }) => Array.from({ length: end - slot }, (_, at) => slot + at)),
    );
    this.row = new Uint16Array(this.slots.length);
    this.settings = new Rows(this.slots.length);
    this.numberWith(this.storeSetting());
  }

  get count(): number {
    return this.states.count;
  }

  roomOf(state: number): number {
    return this.states.values[3 * state + 2] as number;
  }

  /** Equal for states that differ only in the player's room. */
  settingOf(state: number): number {
    const { values } = this.states;
    return (values[3 * state] as number) + (values[3 * state + 1] as number) * 0x10000;
  }

  parentOf(state: number): number {
    return this.parents.at(state);
  }

  /** Makes a state the one that turns are played from, and pays for the turns so far. */
  load(state: number): void {
    const { turn, slots } = this;
    const setting = this.settingOf(state);
    if (setting !== this.loaded) {
      const { values } = this.settings;
      for (let at = 0, from = setting * slots.length; at < slots.length; at++)
        turn.state[slots[at] as number] = values[from + at] as number;
      turn.cost += slots.length >> 2;
      this.loaded = setting;
    }
    turn.state[ROOM] = this.roomOf(state);
    this.pay();
  }

  private pay(): void {
    const { cost } = this.turn;
    this.turn.cost = 0;
    spend(this.budget, 4 + cost);
  }

  /** Whether the turn just played changed any of the slice's variables. */
  hasChanged(): boolean {
    const { written } = this.turn;
    for (let at = 0; at < written.length; at += 2)
      if (this.slice.wants[written[at] as number] !== 0) return true;
    return false;
  }

  /** The number of the state after the turn just played, from `parent`. It is `count` as it was if the state is new. */
  add(parent: number, choice: Choice): number {
    const { count } = this;
    const state = this.numberWith(this.hasChanged() ? this.storeSetting() : this.loaded);
    if (state < count) return state;
    this.reroute(state, parent, choice);
    const { tally } = this.budget;
    tally.states++;
    if (count % 64 === 0) this.takeStock();
    return state;
  }

  /** Notes a better way to a state. */
  reroute(state: number, parent: number, { action }: Choice): void {
    this.parents.set(state, parent);
    this.actions[state - 1] = action;
  }

  /** The actions that lead from the first state to this one, and then through a `last` choice. */
  routeTo(state: number, last?: Choice): Action[] {
    const route = last ? [last.action] : [];
    for (let at = state; at !== 0; at = this.parents.at(at)) route.push(this.actions[at - 1] as Action);
    return route.reverse();
  }

  /** Gives up if the states take too much memory, and reports the steps that have been spent. */
  private takeStock(): void {
    const { budget, count } = this;
    const { tally } = budget;
    if (this.settings.bytes + this.states.bytes + 32 * count + this.otherBytes > tally.mostBytes) {
      tally.isOutOfMemory = true;
      spend(budget, Infinity);
    }
    if (this.leftAtReport - budget.left < REPORT_EVERY) return;
    tally.report?.(this.leftAtReport - budget.left);
    this.leftAtReport = budget.left;
  }

  private storeSetting(): number {
    const { row, slots, turn } = this;
    for (let at = 0; at < slots.length; at++) row[at] = turn.state[slots[at] as number] as number;
    turn.cost += 8 + (slots.length >> 1);
    // One state may have thousands of successors, each of them wide.
    if (turn.cost > 1e6) this.pay();
    return this.settings.numberOf(row);
  }

  private numberWith(setting: number): number {
    const { key, turn } = this;
    key[0] = setting;
    key[1] = setting >>> 16;
    key[2] = turn.room;
    turn.cost += 10;
    return this.states.numberOf(key);
  }
}
