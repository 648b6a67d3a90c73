// What it takes to make a test hold, in a game where nothing that has once been so is ever lost.
import {
  ANYWHERE,
  CARRIED,
  NOWHERE,
  placeOfRoom,
  roomOfPlace,
  testOf,
  type Change,
  type Layout,
  type Rule,
  type State,
  type Test,
  type Variable,
} from './model';
import type { Need, NeedsBuilder } from './needs';
import { runCounter } from './run-counts';

/** The steps that facts come of. */
export interface Steps {
  ran(rule: Rule): Need;
  /** The player is in the room, if only in the middle of a turn. */
  present(room: number): Need;
  /** The game's own `take` or `dig` at one of an item's homes, or a `take` at none of them with `ANYWHERE`. */
  fetch(item: Variable, place: number): Need;
  drop(item: Variable, room: number): Need;
}

/** Whether a change is a `replace` of an item that its rule has just found carried, so that the other is carried too. */
function replacesInHand({ rule, effect }: Change, carried: ReadonlySet<Variable>): boolean {
  const { variable } = effect;
  return (
    effect.kind === 'replace' &&
    rule.tests.some(
      ({ kind, wanted, variable: own }) =>
        wanted && own === variable && (kind === 'has' || (kind === 'near' && carried.has(own))),
    ) &&
    rule.effects.find((each) => each.variable === variable || each.other === variable) === effect
  );
}

/** The places where each item starts or where a rule may put it. Anywhere else it has been dropped, or the like. */
function homesOf(
  { items, burials, rooms }: Layout,
  start: State,
  carried: ReadonlySet<Variable>,
): Map<Variable, Set<number>> {
  const homes = new Map<Variable, Set<number>>();
  const ground = burials.map((_, at) => placeOfRoom(rooms.length + at));
  for (const item of items.values()) {
    const put = item.changes.flatMap(({ effect }) => (effect.kind === 'move' ? effect.value : []));
    const places = [...start.subarray(item.slot, item.end), ...put].flatMap((place) =>
      // Things that are buried in one room are told apart only by their order.
      ground.includes(place)
        ? ground.filter((_, at) => burials[at] === burials[place - rooms.length - 1])
        : place,
    );
    homes.set(item, new Set(places.filter((place) => ![CARRIED, NOWHERE, ANYWHERE].includes(place))));
  }
  const changed = [...items.values()];
  for (const item of changed) {
    for (const change of item.changes) {
      const { effect } = change;
      const heirs =
        effect.variable === item && !replacesInHand(change, carried) ? homes.get(effect.other) : undefined;
      const before = heirs?.size;
      for (const place of homes.get(item) ?? []) heirs?.add(place);
      if (heirs?.size !== before) changed.push(effect.other);
    }
  }
  return homes;
}

export class Facts {
  readonly homes: ReadonlyMap<Variable, ReadonlySet<number>>;
  /** For each item that has one, the node that is met if it lies outside its homes in a room that can be reached. */
  readonly strays = new Map<Variable, Need>();
  /** How often a rule can run in one game. */
  readonly mostRuns: (rule: Rule) => number;

  constructor(
    private readonly layout: Layout,
    start: State,
    private readonly graph: NeedsBuilder,
    private readonly steps: Steps,
    private readonly carried: ReadonlySet<Variable>,
  ) {
    this.homes = homesOf(layout, start, carried);
    this.mostRuns = runCounter(
      ({ slot, end }) => start.subarray(slot, end).filter((place) => place !== NOWHERE).length,
    );
  }

  /** That a test holds, or that it does not, for a player in a room or `ANYWHERE`. */
  of(test: Test, room: number, holds = true): Need {
    const { graph } = this;
    const { kind, variable, low, high, rooms } = test;
    const wanted = test.wanted === holds;
    if (kind === 'has') return this.has(variable, wanted);
    if (kind === 'here') return this.here(variable, wanted, room);
    if (kind === 'lies') return this.lies(variable, wanted, low);
    if (kind === 'range') return wanted ? this.range(variable, low, high) : this.outside(variable, low, high);
    if (kind === 'near') {
      const isAtHome = room !== ANYWHERE && this.homes.get(variable)?.has(placeOfRoom(room));
      if (wanted && this.carried.has(variable) && !isAtHome) return this.has(variable, true);
      const meaning = { is: 'test', test: testOf(kind, { wanted, variable }), room } as const;
      const either = () => [this.has(variable, wanted), this.here(variable, wanted, room)];
      return graph.node(
        `near ${variable.slot} ${wanted} ${room}`,
        { kind: wanted ? 'any' : 'all', meaning },
        either,
      );
    }
    if (kind !== 'in') return graph.always;
    if (room !== ANYWHERE) return rooms.includes(room) === wanted ? graph.always : graph.never;
    return wanted ? graph.any(rooms.map((each) => this.steps.present(each))) : graph.always;
  }

  /** That an item lies in a place, or that it does not. */
  lies(item: Variable, wanted: boolean, place: number): Need {
    const { graph, steps, layout } = this;
    const room = place <= layout.rooms.length ? place - 1 : undefined;
    return this.fact(testOf('lies', { wanted, variable: item, low: place }), () => {
      if (!wanted) {
        const isPutThere = ({ effect }: Change) => effect.kind === 'move' && effect.value === place;
        const fetch = steps.fetch(item, this.homes.get(item)?.has(place) ? place : ANYWHERE);
        return [
          fetch,
          ...item.changes.flatMap((change) => (isPutThere(change) ? [] : steps.ran(change.rule))),
        ];
      }
      const byRules = this.bringing(
        item,
        (other) => this.lies(other, true, place),
        (to) =>
          to === place
            ? graph.always
            : to === ANYWHERE && room !== undefined
              ? steps.present(room)
              : graph.never,
      );
      return room === undefined ? byRules : [...byRules, steps.drop(item, room)];
    });
  }

  has(item: Variable, wanted: boolean): Need {
    const { graph, steps } = this;
    return this.fact(testOf('has', { wanted, variable: item }), () => {
      if (!wanted) {
        const losses = item.changes.filter(
          ({ effect }) => effect.kind === 'replace' || effect.value !== CARRIED,
        );
        return [steps.drop(item, ANYWHERE), ...losses.map(({ rule }) => steps.ran(rule))];
      }
      return [
        ...[...(this.homes.get(item) ?? []), ANYWHERE].map((place) => steps.fetch(item, place)),
        ...this.bringing(
          item,
          (other) => this.has(other, true),
          (to) => (to === CARRIED ? graph.always : graph.never),
        ),
      ];
    });
  }

  /** That an item lies outside its homes. */
  stray(item: Variable): Need {
    const { graph, steps } = this;
    const node = graph.node(`stray ${item.slot}`, { kind: 'any' }, () => [
      steps.drop(item, ANYWHERE),
      ...this.bringing(
        item,
        (other) => this.stray(other),
        (to) => (to === ANYWHERE ? graph.always : graph.never),
      ),
    ]);
    this.strays.set(item, node);
    return node;
  }

  /** That a test which holds in a state is met, or else one of some ways to it. */
  private fact(test: Test, waysOf: () => readonly Need[]): Need {
    const key = `${test.kind} ${test.variable.slot} ${test.wanted} ${test.low} ${test.high}`;
    return this.graph.node(key, { kind: 'any', test, meaning: { is: 'test', test, room: ANYWHERE } }, waysOf);
  }

  /** The rules that bring an item to some place: as that of another item, or as the target of a move. */
  private bringing(item: Variable, replaced: (other: Variable) => Need, moved: (to: number) => Need): Need[] {
    return item.changes.map((change) => {
      const {
        rule,
        effect: { kind, variable, other, value },
      } = change;
      if (kind === 'replace' && other !== item) return this.graph.never;
      const need =
        kind === 'move'
          ? moved(value)
          : replacesInHand(change, this.carried)
            ? moved(CARRIED)
            : replaced(variable);
      return need === this.graph.never ? need : this.graph.all([this.steps.ran(rule), need]);
    });
  }

  private here(item: Variable, wanted: boolean, room: number): Need {
    const { graph, layout } = this;
    if (room !== ANYWHERE) return this.lies(item, wanted, placeOfRoom(room));
    if (!wanted) return graph.always;
    const meaning = { is: 'test', test: testOf('here', { variable: item }), room } as const;
    return graph.node(`here ${item.slot}`, { kind: 'any', meaning }, () => [
      ...[...(this.homes.get(item) ?? [])]
        .filter((place) => place <= layout.rooms.length)
        .map((place) =>
          graph.all([this.steps.present(roomOfPlace(layout, place) ?? 0), this.lies(item, true, place)]),
        ),
      this.stray(item),
    ]);
  }

  private outside(flag: Variable, low: number, high: number): Need {
    return this.graph.any([this.range(flag, 0, low - 1), this.range(flag, Math.max(0, high + 1), flag.most)]);
  }

  private range(flag: Variable, least: number, most: number): Need {
    const { graph } = this;
    const [low, high] = [Math.max(0, least), Math.min(most, flag.most)];
    if (low === 0 && high === flag.most) return graph.always;
    const test = testOf('range', { variable: flag, low: least, high: most });
    if (low > high)
      return most < 0 || (least > flag.most && most === flag.most) ? graph.never : this.fact(test, () => []);
    if (flag.changes.every(({ effect }) => effect.kind === 'set')) {
      const isInRange = ({ effect }: Change) =>
        Math.min(effect.value, flag.most) >= low && Math.min(effect.value, flag.most) <= high;
      return this.fact(test, () => flag.changes.filter(isInRange).map(({ rule }) => this.steps.ran(rule)));
    }
    const bounds = [
      ...(low > 0 ? [this.count(flag, low, flag.most)] : []),
      ...(high < flag.most ? [this.count(flag, 0, high)] : []),
    ];
    return this.fact(test, () => [graph.all(bounds)]);
  }

  /** That a counter is at least `low`, or at most `high`. */
  private count(flag: Variable, low: number, high: number): Need {
    const test = testOf('range', { variable: flag, low, high });
    return this.graph.node(`count ${flag.slot} ${low} ${high}`, { kind: 'sum', test }, (node) => {
      const byRule = new Map<Rule, readonly [number, number]>();
      for (const { rule, effect } of flag.changes) {
        const value = Math.min(effect.value, flag.most);
        const isEnough = effect.kind === 'set' && value >= low && value <= high;
        const toward =
          effect.kind === 'add'
            ? low > 0
              ? effect.value
              : -effect.value
            : low > 0
              ? value
              : flag.most - value;
        const [before = 0, times = 1] = byRule.get(rule) ?? [];
        const runs = effect.kind === 'add' ? this.mostRuns(rule) : 1;
        if (toward > 0) byRule.set(rule, [before + (isEnough ? flag.most : toward), Math.max(times, runs)]);
      }
      node.amounts = [...byRule.values()];
      return [...byRule.keys()].map((rule) => this.steps.ran(rule));
    });
  }
}
