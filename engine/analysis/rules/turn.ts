// One turn, played in place on a state so that it can be taken back. It follows play/turn.ts step by step.
import {
  ANYWHERE,
  CARRIED,
  NO_VARIABLE,
  NOWHERE,
  placeOfRoom,
  ROOM,
  roomAt,
  type Effect,
  type Exit,
  type OwnAnswer,
  type Question,
  type Rule,
  type State,
  type Variable,
} from './model';
import type { Choice, Slice } from './slice';
import { allHold, isDark, slotIn } from './state';

/** What came of the game's own answer: it did something, it only took time, or not even that. */
type Outcome = 'acted' | 'waited' | 'free';

export class Turn {
  readonly state: State;
  /** The slots written, each followed by what it held before. */
  readonly written: number[] = [];
  readonly ran: Rule[] = [];
  readonly entered: number[] = [];
  ending: Rule | undefined = undefined;
  moves = 0;
  /** What the game itself did about the command. */
  exit: Exit | undefined = undefined;
  own: OwnAnswer | undefined = undefined;
  /** The steps that all turns have cost since this was last set. */
  cost = 0;

  private hasMoved = false;
  private isRefusedByLock = false;
  /** By the index of a rule, the last `count` at which it ran. */
  private readonly ranAt: Int32Array;
  private count = 0;

  constructor(
    readonly slice: Slice,
    start: State,
  ) {
    this.state = start.slice();
    this.ranAt = new Int32Array(slice.model.rules.length);
  }

  get room(): number {
    return this.state[ROOM] as number;
  }

  /** The choices that may count now, out of the room's own and some of those for everywhere. */
  choices(everywhere = this.slice.everywhere): Choice[] {
    const { state, room } = this;
    const choices = this.slice.choices[room]?.slice() ?? [];
    for (const choice of everywhere) {
      const { slot, place } = choice;
      if (slot < 0 || state[slot] === (place === ANYWHERE ? placeOfRoom(room) : place)) choices.push(choice);
    }
    this.cost += 4 + ((everywhere.length + choices.length) >> 2);
    return choices;
  }

  /** Plays a choice, and says whether what came of it counts. Either way it must then be kept or taken back. */
  play(choice: Choice): boolean {
    const { model, helps, onturn, mayDrop } = this.slice;
    this.cost += 5;
    if (choice.guard.length > 0 && !allHold(model, this.state, choice.guard)) return false;
    this.count++;
    let took = false;
    let isAnswered = false;
    for (const rule of choice.rules) {
      if (!this.fits(rule)) continue;
      if (!choice.isWhole && helps[rule.index] === 0) return false;
      this.run(rule);
      this.arrive(false);
      took = true;
      if ((isAnswered = !rule.continues || this.ending !== undefined)) break;
    }
    if (!isAnswered) {
      const outcome = this.answer(choice.own);
      if (outcome === 'acted') this.own = choice.own;
      if (outcome === 'acted' ? !mayDrop && choice.own.verb === 'drop' : !choice.isWhole) return false;
      took =
        outcome === 'free'
          ? false
          : took || outcome === 'acted' || choice.own.takesTime || this.isRefusedByLock;
    }
    this.checkGoal();
    if (took && onturn.length > 0) {
      for (const rule of onturn) {
        if (!this.fits(rule)) continue;
        this.run(rule);
        this.arrive(false);
      }
      this.checkGoal();
    }
    return true;
  }

  /** Whether the turn met the slice's aim. */
  meetsAim(): boolean {
    const { aim, model } = this.slice;
    if (aim.isTour) {
      if (aim.rules.size > 0 ? this.ending?.ending !== 'won' : this.entered.length === 0) return false;
      return model.rooms.every(({ visit }) => this.state[visit.slot] === 1);
    }
    for (const rule of this.ran) if (aim.rules.has(rule)) return true;
    if (aim.item) return this.state[aim.item.slot] === CARRIED;
    return aim.room === undefined
      ? aim.exit !== undefined && aim.exit === this.exit
      : this.entered.includes(aim.room);
  }

  hasWritten({ slot }: Variable): boolean {
    return this.written.some((each, at) => at % 2 === 0 && each === slot);
  }

  /** Goes back to the state before the turn. */
  takeBack(): void {
    const { written, state } = this;
    for (let at = written.length - 2; at >= 0; at -= 2)
      state[written[at] as number] = written[at + 1] as number;
    this.keep();
  }

  /** Makes the state after the turn the one that the next is played from. */
  keep(): void {
    // Setting a length takes several times as long.
    while (this.written.length > 0) this.written.pop();
    while (this.ran.length > 0) this.ran.pop();
    while (this.entered.length > 0) this.entered.pop();
    this.ending = this.exit = this.own = undefined;
    this.moves = 0;
    this.hasMoved = this.isRefusedByLock = false;
  }

  private write(slot: number, value: number): void {
    const before = this.state[slot] as number;
    if (before === value) return;
    this.written.push(slot, before);
    this.state[slot] = value;
  }

  private fits(rule: Rule): boolean {
    this.cost++;
    if ((rule.room !== ANYWHERE && rule.room !== this.state[ROOM]) || this.ending) return false;
    this.cost += rule.tests.length;
    return this.ranAt[rule.index] !== this.count && allHold(this.slice.model, this.state, rule.tests);
  }

  private run(rule: Rule): void {
    this.ranAt[rule.index] = this.count;
    this.ran.push(rule);
    this.cost += 2 + 2 * rule.effects.length;
    for (const effect of rule.effects) this.apply(effect);
    if (rule.ending) this.ending = rule;
  }

  private apply({ kind, variable, other, value }: Effect): void {
    const { slot, most } = variable;
    if (kind === 'set') this.write(slot, Math.min(most, value));
    else if (kind === 'add')
      this.write(slot, Math.max(0, Math.min(most, (this.state[slot] as number) + value)));
    else if (kind === 'move')
      this.move(variable, this.first(variable), value === ANYWHERE ? placeOfRoom(this.room) : value);
    else if (kind === 'go') {
      this.goTo(value);
      this.hasMoved = true;
    } else {
      const from = this.first(variable);
      const place = this.state[from] as number;
      if (place === NOWHERE) return;
      this.move(other, this.first(other), place);
      this.move(variable, from, NOWHERE);
    }
  }

  /** The slot of the copy that an effect takes. */
  private first(item: Variable): number {
    if (item.end === item.slot + 1 || this.state[item.slot] === CARRIED) return item.slot;
    return Math.max(item.slot, slotIn(this.state, item, placeOfRoom(this.room)));
  }

  private move({ slot, end }: Variable, from: number, place: number): void {
    const { state } = this;
    let at = from;
    for (; at > slot && (state[at - 1] as number) > place; at--) this.write(at, state[at - 1] as number);
    for (; at < end - 1 && (state[at + 1] as number) < place; at++) this.write(at, state[at + 1] as number);
    this.write(at, place);
  }

  private goTo(room: number): void {
    if (room !== this.room) this.moves++;
    this.write(ROOM, room);
  }

  private arrive(isDue: boolean): void {
    for (let due = isDue; (due || this.hasMoved) && !this.ending; due = false) {
      const { room, slice } = this;
      this.hasMoved = false;
      this.entered.push(room);
      this.cost += 4;
      if (slice.aim.isTour) this.write(roomAt(slice.model, room).visit.slot, 1);
      for (const rule of slice.onenter(room)) {
        if (!this.fits(rule)) continue;
        this.run(rule);
        if (rule.goesTo !== undefined) break;
      }
    }
  }

  private checkGoal(): void {
    const { goal } = roomAt(this.slice.model, this.room);
    if (goal && this.fits(goal)) this.run(goal);
  }

  /** Whether the command goes on after a question. The reply is a turn of its own. */
  private passes(question: Question | undefined): boolean {
    if (!question || this.state[question.answered.slot] === 1) return true;
    this.checkGoal();
    if (this.ending || !question.isAnswerable) return false;
    this.count++;
    this.write(question.answered.slot, 1);
    return true;
  }

  private isLocked({ lock }: Exit): boolean {
    return lock !== undefined && this.state[lock.gone.slot] === 0;
  }

  private holdsKey({ lock }: Exit): boolean {
    return lock !== undefined && this.state[lock.key.slot] === CARRIED;
  }

  /** Opens an exit's lock if need be, and says whether only a question may now bar the way. */
  private opens(exit: Exit): boolean {
    if (!allHold(this.slice.model, this.state, exit.gate)) return false;
    if (exit.lock && this.holdsKey(exit)) this.write(exit.lock.gone.slot, 1);
    return !this.isLocked(exit);
  }

  private answer({ verb, item = NO_VARIABLE, exitsIn }: OwnAnswer): Outcome {
    const { state, room } = this;
    const { model } = this.slice;
    if (verb === 'take' || verb === 'drop') {
      const slot = slotIn(state, item, verb === 'take' ? placeOfRoom(room) : CARRIED);
      if (slot < 0 || (verb === 'take' && isDark(model, state))) return 'waited';
      if (verb === 'take' && !this.passes(roomAt(model, room).riddles.get(item)))
        return this.ending ? 'acted' : 'free';
      this.move(item, slot, verb === 'take' ? CARRIED : placeOfRoom(room));
      return 'acted';
    }
    if (verb === 'dig') return this.dig();
    if (verb === 'unlock') return this.unlock(exitsIn?.(room) ?? []);
    const exit = exitsIn?.(room)[0];
    if (!exit || !this.opens(exit)) return 'waited';
    if (!this.passes(exit.question)) return this.ending ? 'acted' : 'free';
    this.goTo((this.exit = exit).to);
    this.arrive(true);
    return 'acted';
  }

  private unlock(exits: readonly Exit[]): Outcome {
    const isListed = ({ isSecret, gate }: Exit) => !isSecret || allHold(this.slice.model, this.state, gate);
    const locked = exits.filter((exit) => this.isLocked(exit) && isListed(exit));
    const exit = locked.find((each) => this.holdsKey(each));
    this.isRefusedByLock = locked.length > 0;
    return exit && this.opens(exit) ? 'acted' : 'waited';
  }

  private dig(): Outcome {
    const { burials, rooms, items } = this.slice.model;
    for (let at = burials.indexOf(this.room); at >= 0; at = burials.indexOf(this.room, at + 1)) {
      this.cost += items.size;
      for (const item of items.values()) {
        const slot = slotIn(this.state, item, placeOfRoom(rooms.length + at));
        if (slot < 0) continue;
        this.move(item, slot, CARRIED);
        return 'acted';
      }
    }
    return 'waited';
  }
}
