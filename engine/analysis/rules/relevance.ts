// Which variables can bear on an aim, and which values of each are no worse than others.
//
// A state is no worse than another if the player is in the same room and each variable is equal or differs only in the
// way that is wanted. Whatever the worse state can reach, the better can reach in no more moves, by giving the same
// command where it helps and waiting where it does not. docs/analysis.md has the argument.
import { spend, type StepBudget } from '../../base/step-budget';
import type { Aim } from './aim';
import {
  ANYWHERE,
  CARRIED,
  NO_VARIABLE,
  NOWHERE,
  type Action,
  type Effect,
  type Exit,
  type Model,
  type Rule,
  type Test,
  type Variable,
} from './model';

/** A higher number is no worse. For an item: carried is no worse than lying anywhere, and that no worse than gone. */
export const MORE = 1;
const LESS = 2;
/** Every difference may count. */
export const EXACT = MORE | LESS;

export interface Scope {
  /** Whether the player may use the game's own `drop`. */
  readonly mayDrop: boolean;
  /** Variables to keep. Given these, no value counts as better than another, so that harmful steps are kept too. */
  readonly exactly?: readonly Variable[];
}

export class Relevance {
  /** By slot. 0: the variable does not matter. */
  readonly wants: Uint8Array;
  /** The rooms where a condition can tell that an item lies there. It is not `MORE` to have it instead. */
  readonly places = new Map<Variable, Set<number>>();
  private grew = true;
  private buried?: Variable[];
  private readonly hasSeveralArrivals: boolean;
  private readonly darkWanted = new Set<boolean>();

  constructor(
    private readonly model: Model,
    private readonly aim: Aim,
    private readonly scope: Scope,
    private readonly budget: StepBudget,
  ) {
    const { rules, actions, rooms, slots } = model;
    this.wants = new Uint8Array(slots.length);
    this.hasSeveralArrivals =
      model.movesMidCommand || rules.some(({ kind, goesTo }) => kind !== 'on' && goesTo !== undefined);
    for (const variable of scope.exactly ?? []) this.want(variable, EXACT);
    if (aim.item) this.want(aim.item, MORE);
    if (aim.isTour) for (const { visit } of rooms) this.want(visit, MORE);
    // Puzzles mostly stand in the order in which they are solved, so going backwards needs the fewest rounds.
    const [lastRules, lastActions] = [rules.toReversed(), actions.toReversed()];
    const size = actions.reduce((sum, action) => sum + 4 + 3 * action.rules.length, 8 * rules.length);
    while (this.grew) {
      this.grew = false;
      spend(budget, size);
      for (const rule of lastRules) this.followRule(rule);
      for (const action of lastActions) this.followAction(action);
    }
  }

  wantOf({ slot }: Variable): number {
    return this.wants[slot] as number;
  }

  /** Whether running a rule can matter at all. */
  matters(rule: Rule): boolean {
    return this.helps(rule) || this.harms(rule);
  }

  /** Whether running a rule can leave the player better off than waiting would. */
  helps(rule: Rule): boolean {
    if (this.aim.rules.has(rule)) return true;
    return !rule.ending && rule.effects.some((effect) => (this.tendency(effect) & MORE) !== 0);
  }

  /** Whether it can leave the player worse off. */
  harms(rule: Rule): boolean {
    if (rule.ending) return !this.aim.rules.has(rule) || this.aim.isTour === true;
    return rule.effects.some((effect) => (this.tendency(effect) & LESS) !== 0);
  }

  /** Whether the game's own answer to an action can help, in a room or `ANYWHERE`. */
  ownHelps({ own }: Action, room: number): boolean {
    const { verb, item = NO_VARIABLE } = own;
    if (verb === 'go') return true;
    if (verb === 'take') return this.wantOf(item) !== 0;
    if (verb === 'drop') return this.isWorthDropping(item, room);
    if (verb === 'dig') return this.buriedItems().some((each) => this.wantOf(each) !== 0);
    return (
      verb === 'unlock' && this.exitsOf(own, room).some(({ lock }) => lock && this.wantOf(lock.gone) !== 0)
    );
  }

  /** Whether an action's rules change something that matters and then let the command go on. */
  goesOn({ rules }: Action): boolean {
    return rules.some((rule) => rule.continues && this.matters(rule));
  }

  private isWorthDropping(item: Variable, room: number): boolean {
    const places = this.places.get(item);
    if (!this.scope.mayDrop) return false;
    return this.wantOf(item) === EXACT || (places !== undefined && (room === ANYWHERE || places.has(room)));
  }

  /** `MORE` if an effect can make a state better, and `LESS` if it can make it worse. */
  private tendency({ kind, variable, other, value }: Effect): number {
    const want = this.wantOf(variable);
    if (kind === 'go' || (kind === 'replace' && this.wantOf(other) !== 0)) return EXACT;
    if (want === 0 || want === EXACT) return want;
    if (variable.kind === 'item') {
      if (this.places.has(variable)) return EXACT;
      return kind === 'replace' || value === NOWHERE ? LESS : value === CARRIED ? MORE : EXACT;
    }
    const [raises, lowers] = kind === 'add' ? [value > 0, value < 0] : [value > 0, value < variable.most];
    return want === MORE
      ? (raises ? MORE : 0) | (lowers ? LESS : 0)
      : (lowers ? MORE : 0) | (raises ? LESS : 0);
  }

  private want(variable: Variable, how: number): void {
    const { slot, end, changes } = variable;
    const isMoved = end > slot + 1 && changes.length > 0;
    const wanted = this.wantOf(variable) | (this.scope.exactly || isMoved ? EXACT : how);
    if (wanted === this.wantOf(variable)) return;
    this.wants.fill(wanted, slot, end);
    this.grew = true;
  }

  private wantPlace(item: Variable, room: number): void {
    const isExact = room === ANYWHERE || item.end > item.slot + 1;
    this.want(item, isExact ? EXACT : MORE);
    const places = this.places.get(item) ?? new Set();
    if (isExact || places.has(room)) return;
    this.places.set(item, places.add(room));
    this.grew = true;
  }

  /** Notes that tests in a room should hold (`MORE`), fail (`LESS`) or be left as they are. None of `except` can differ. */
  private wantTests(tests: readonly Test[], how: number, room: number, except?: Variable): void {
    for (const { kind, wanted, variable, low, high, tests: inner } of tests) {
      const way = wanted || how === EXACT ? how : EXACT - how;
      if (kind === 'all') this.wantTests(inner, way, room, except);
      else if (kind === 'dark') this.wantDark(way);
      else if (kind === 'in' || variable === except) continue;
      else if (kind === 'has' || kind === 'near') this.want(variable, way === MORE ? MORE : EXACT);
      else if (kind !== 'range') this.wantPlace(variable, kind === 'here' ? room : low - 1);
      else if (low > high || low > variable.most || (low <= 0 && high >= variable.most)) continue;
      else if (way === EXACT || (low > 0 && high < variable.most)) this.want(variable, EXACT);
      else this.want(variable, low > 0 ? way : EXACT - way);
    }
  }

  private wantDark(how: number): void {
    for (const isDark of [true, false]) {
      if (!(how & (isDark ? MORE : LESS)) || this.darkWanted.has(isDark)) continue;
      this.darkWanted.add(isDark);
      for (const [index, { dark }] of this.model.rooms.entries())
        this.wantTests(dark ?? [], isDark ? MORE : LESS, index);
    }
  }

  private followRule(rule: Rule): void {
    for (const effect of rule.ending ? [] : rule.effects)
      if (effect.kind === 'replace') this.tie(rule, effect);
    if (rule.kind === 'on') return;
    const how = (this.helps(rule) ? MORE : 0) | (this.harms(rule) ? LESS : 0);
    // A rule that ran on one arrival does not run on the next of that turn.
    const isOnce = rule.kind === 'onenter' && this.hasSeveralArrivals;
    if (how !== 0) this.wantTests(rule.tests, isOnce ? EXACT : how, rule.room);
  }

  /** Where a replaced item is decides where its replacement will be. */
  private tie({ tests, effects }: Rule, effect: Effect): void {
    const { variable, other } = effect;
    if (this.wantOf(other) === 0) return;
    const isThere =
      tests.some((test) => test.wanted && test.variable === variable) &&
      effects.find((each) => each.variable === variable || each.other === variable) === effect;
    this.want(variable, isThere ? this.wantOf(other) : EXACT);
    for (const room of this.places.get(other) ?? []) this.wantPlace(variable, room);
  }

  private followAction(action: Action): void {
    const { guard, rules, own, room } = action;
    const roomOf = (rule: Rule) => (rule.room !== ANYWHERE || this.model.movesMidCommand ? rule.room : room);
    if (this.goesOn(action)) {
      this.wantTests(guard, EXACT, room);
      for (const rule of rules) this.wantTests(rule.tests, EXACT, roomOf(rule));
      this.followOwn(action, EXACT);
      return;
    }
    const ownHelps = this.ownHelps(action, room);
    const last = rules.findLastIndex((rule) => this.helps(rule));
    if (last < 0 && !ownHelps) return;
    // An item that the game itself takes or drops is in the same place in both states.
    const sameItem = (at: number) => (at >= last ? own.item : undefined);
    this.wantTests(guard, MORE, room, sameItem(-1));
    for (const [at, rule] of rules.entries()) {
      if (this.helps(rule)) this.wantTests(rule.tests, MORE, roomOf(rule));
      if (!rule.continues && (at < last || ownHelps))
        this.wantTests(rule.tests, LESS, roomOf(rule), sameItem(at));
    }
    if (ownHelps) this.followOwn(action, MORE);
  }

  /** With `EXACT`, the game's own answer must come out just the same. */
  private followOwn({ own, room }: Action, how: number): void {
    const { verb, item } = own;
    const { rooms, burials, movesMidCommand } = this.model;
    if (item && how === EXACT) {
      this.want(item, EXACT);
      for (const { riddles } of verb === 'take' ? rooms : []) {
        const riddle = riddles.get(item);
        if (riddle) this.want(riddle.answered, EXACT);
      }
    }
    if (verb === 'take') this.wantDark(how === EXACT ? how : LESS);
    if (verb === 'dig' && (how === EXACT || new Set(burials).size < burials.length))
      for (const each of this.buriedItems()) this.want(each, EXACT);
    const exits = this.exitsOf(own, movesMidCommand && how === EXACT ? ANYWHERE : room);
    for (const { from, gate, lock, question } of exits) {
      // Which of several locks is opened depends on them all.
      const way = verb === 'unlock' && (own.exitsIn?.(from).length ?? 0) > 1 ? EXACT : how;
      this.wantTests(gate, way, from);
      if (question && how === EXACT) this.want(question.answered, EXACT);
      if (!lock) continue;
      this.want(lock.key, way);
      // A lock that is gone says nothing more while its key stays in the player's hands.
      const mayLoseKey = lock.key.changes.length > 0 || this.isWorthDropping(lock.key, ANYWHERE);
      if (mayLoseKey || way === EXACT) this.want(lock.gone, way);
    }
  }

  private exitsOf({ exitsIn }: Action['own'], room: number): readonly Exit[] {
    if (!exitsIn) return [];
    if (room !== ANYWHERE) return exitsIn(room);
    spend(this.budget, 30 * this.model.rooms.length);
    return this.model.rooms.flatMap((_, index) => exitsIn(index));
  }

  /** The items that are in the ground, or may be put there in another's place. */
  private buriedItems(): readonly Variable[] {
    return (this.buried ??= itemsInGround(this.model));
  }
}

function itemsInGround({ buried }: Model): Variable[] {
  const items = new Set(buried);
  for (const item of items)
    for (const { effect } of item.changes)
      if (effect.kind === 'replace' && effect.variable === item) items.add(effect.other);
  return [...items];
}
