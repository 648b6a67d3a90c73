// What each rule, exit and room needs, in a game where nothing that has once been so is ever lost. Whatever is out of
// reach in that game is out of reach in the real one.
import { spend, type StepBudget } from '../../base/step-budget';
import type { Aim } from './aim';
import { Facts, type Steps } from './facts';
import {
  ANYWHERE,
  roomAt,
  roomOfPlace,
  testOf,
  winsOf,
  type Action,
  type Exit,
  type Model,
  type Rule,
  type State,
  type Test,
  type Variable,
} from './model';
import { NeedsBuilder, type Need } from './needs';

function grouped<Key, Each>(
  all: readonly Each[],
  keysOf: (each: Each) => readonly Key[],
): (key: Key) => Each[] {
  const groups = new Map<Key, Each[]>();
  for (const each of all)
    for (const key of keysOf(each)) if (!groups.get(key)?.push(each)) groups.set(key, [each]);
  return (key) => groups.get(key) ?? [];
}

/** Whether a test must hold wherever another does. */
function implies(given: Test, test: Test): boolean {
  if (
    given.variable !== test.variable ||
    given.wanted !== test.wanted ||
    ['in', 'all', 'dark'].includes(test.kind)
  )
    return false;
  const [narrow, wide] = test.wanted ? [given, test] : [test, given];
  if (narrow.kind === wide.kind) return narrow.low >= wide.low && narrow.high <= wide.high;
  return wide.kind === 'near' && (narrow.kind === 'has' || narrow.kind === 'here');
}

export class NeedsGraph implements Steps {
  readonly facts: Facts;
  private readonly graph: NeedsBuilder;
  private readonly actionsOf;
  private readonly exitsInto;
  private readonly rulesInto;
  private readonly automaticIn;

  /** The `carried` items count as near only where they belong or while they are carried. With any, the graph proves nothing. */
  constructor(
    readonly model: Model,
    start: State,
    private readonly budget: StepBudget,
    carried: ReadonlySet<Variable> = new Set(),
  ) {
    const { rooms, rules, actions } = model;
    this.graph = new NeedsBuilder(budget);
    this.facts = new Facts(model, start, this.graph, this, carried);
    this.actionsOf = grouped(actions, ({ rules: known, own, room }): (Rule | Exit | string)[] => [
      ...known,
      ...(own.verb === 'go' ? (own.exitsIn?.(room) ?? []) : [`${own.verb} ${own.item?.slot ?? ''}`]),
    ]);
    this.exitsInto = grouped(
      rooms.flatMap(({ exits }) => exits),
      ({ to }) => [to],
    );
    this.rulesInto = grouped(rules, ({ goesTo }) => [goesTo]);
    this.automaticIn = grouped(rules, ({ kind, room }) => [`${kind} ${room}`]);
    for (const rule of rules) this.ran(rule);
    for (const room of rooms.keys()) this.at(room);
    for (const room of rooms.keys()) this.present(room);
    for (const item of model.items.values()) this.facts.has(item, true);
    this.ofAim({ rules: new Set(winsOf(model)) });
    this.ofAim({ rules: new Set(winsOf(model)), isTour: true });
    this.graph.finish();
  }

  get nodes(): readonly Need[] {
    return this.graph.nodes;
  }

  /** An aim with several rules must be that of winning. */
  ofAim({ rules, room, exit, item, isTour }: Aim): Need {
    const [only] = rules;
    if (exit) return this.through(exit);
    if (item) return this.facts.has(item, true);
    if (room !== undefined) return this.entered(room);
    if (only && rules.size === 1 && !isTour) return this.ran(only);
    const wins = () => winsOf(this.model).map((rule) => this.ran(rule));
    const win = this.graph.node('win', { kind: 'any' }, wins);
    if (!isTour) return win;
    const visits = () => this.model.rooms.map((_, index) => this.visited(index, only !== undefined));
    return this.graph.node('tour', { kind: 'all' }, () => [...visits(), ...(only ? [win] : [])]);
  }

  ran(rule: Rule): Need {
    const { kind, room, tests } = rule;
    return this.graph.node(`rule ${rule.index}`, { kind: 'all', meaning: { is: 'rule', rule } }, () => [
      kind === 'on' ? this.at(room) : kind === 'onenter' ? this.entered(room) : this.stays(room),
      ...tests.map((test) => this.holds(test, room, tests)),
      kind === 'on' ? this.typed(this.actionsOf(rule), room, tests, rule) : this.graph.always,
    ]);
  }

  present(room: number): Need {
    return this.place('present', room, () => [this.entered(room)]);
  }

  fetch(item: Variable, place: number): Need {
    const { graph, facts, model } = this;
    const room = place === ANYWHERE ? place : (roomOfPlace(model, place) ?? 0);
    const is = place > model.rooms.length ? 'dig' : 'take';
    const actions = this.actionsOf(is === 'dig' ? 'dig ' : `take ${item.slot}`);
    if (actions.length === 0) return graph.never;
    return graph.node(`fetch ${item.slot} ${place}`, { kind: 'all', meaning: { is, item, room } }, () => {
      const { dark, riddles } = (is === 'take' && model.rooms[room]) || {};
      const given = is === 'take' ? [testOf('here', { variable: item })] : [];
      const inLight = () => (dark ?? []).map((test) => facts.of(test, room, false));
      return [
        place === ANYWHERE ? facts.stray(item) : facts.lies(item, true, place),
        this.at(room),
        dark
          ? graph.node(`light ${room}`, { kind: 'any', meaning: { is: 'light', room } }, inLight)
          : graph.always,
        riddles?.get(item)?.isAnswerable === false ? graph.never : this.typed(actions, room, given),
      ];
    });
  }

  drop(item: Variable, room: number): Need {
    return this.graph.node(
      `drop ${item.slot} ${room}`,
      { kind: 'all', meaning: { is: 'drop', item, room } },
      () => [
        this.facts.has(item, true),
        this.at(room),
        this.typed(this.actionsOf(`drop ${item.slot}`), room, [testOf('has', { variable: item })]),
      ],
    );
  }

  /** The room is shown. */
  entered(room: number): Need {
    if (room === ANYWHERE)
      return this.graph.node('entered', { kind: 'any' }, () =>
        this.model.rooms.map((_, at) => this.entered(at)),
      );
    return this.graph.node(`entered ${room}`, { kind: 'any', meaning: { is: 'room', room } }, () => [
      ...this.exitsInto(room).map((exit) => this.through(exit)),
      ...this.rulesInto(room).map((rule) => this.ran(rule)),
    ]);
  }

  /** The player can give a command there. */
  at(room: number): Need {
    // An onturn rule may bring the player to a room after that room's own have had their turn.
    const deadly = this.automaticIn(`onturn ${room}`).filter(({ ending }) => ending);
    if (room === ANYWHERE || deadly.length === 0 || this.isSentTo(room)) return this.stays(room);
    return this.place('at', room, () => [
      this.stays(room),
      ...deadly.map((rule) => this.unless(rule, room, [])),
    ]);
  }

  /** Whether the player may come to a room later in a turn than the command's own move. */
  private isSentTo(room: number): boolean {
    return this.model.movesMidCommand || this.rulesInto(room).some(({ kind }) => kind !== 'on');
  }

  /** The player is still there once its `onenter` rules have run. */
  private stays(room: number): Need {
    if (room === ANYWHERE) return this.graph.always;
    // A rule that has sent the player away does not run again on a second arrival in that turn.
    const barring = this.automaticIn(`onenter ${room}`).filter(
      ({ ending, goesTo }) => ending ?? (goesTo !== undefined && !this.isSentTo(room)),
    );
    if (barring.length === 0) return this.present(room);
    return this.place('stays', room, () => [
      this.entered(room),
      ...barring.map((rule) => this.unless(rule, room, [])),
    ]);
  }

  private place(name: string, room: number, needsOf: () => readonly Need[]): Need {
    const test = testOf('in', { rooms: [room] });
    return this.graph.node(`${name} ${room}`, { kind: 'all', test, meaning: { is: 'room', room } }, needsOf);
  }

  /** With `mustLive`, entering the room must not lose the game. */
  private visited(room: number, mustLive: boolean): Need {
    const deadly = () => {
      const rules = [...this.automaticIn(`onenter ${ANYWHERE}`), ...this.automaticIn(`onenter ${room}`)];
      const escapes = rules.filter(({ ending, goesTo }) => ending === 'won' || goesTo !== undefined);
      return rules.filter(
        ({ ending, index }) => ending === 'lost' && escapes.every((each) => each.index > index),
      );
    };
    const test = testOf('range', { variable: roomAt(this.model, room).visit, low: 1 });
    return this.graph.node(`visited ${room}`, { kind: 'all', test, meaning: { is: 'visit', room } }, () => [
      this.entered(room),
      ...(mustLive ? deadly() : []).map((rule) => this.unless(rule, room, [])),
    ]);
  }

  private through(exit: Exit): Need {
    const { graph, facts } = this;
    const { id, from, gate, lock, question } = exit;
    return graph.node(`exit ${id}`, { kind: 'all', meaning: { is: 'exit', exit } }, () => {
      const test = lock && testOf('range', { variable: lock.gone, low: 1 });
      return [
        this.at(from),
        ...gate.map((each) => this.holds(each, from, gate)),
        lock
          ? graph.node(`lock ${id}`, { kind: 'any', test }, () => [facts.has(lock.key, true)])
          : graph.always,
        question?.isAnswerable === false ? graph.never : this.typed(this.actionsOf(exit), from, gate),
      ];
    });
  }

  /** That one of some tests holds, which it cannot if another of them rules it out. */
  private holds(test: Test, room: number, all: readonly Test[]): Need {
    spend(this.budget, all.length);
    const opposite = testOf(test.kind, { ...test, wanted: !test.wanted });
    return all.some((other) => implies(other, opposite)) ? this.graph.never : this.facts.of(test, room);
  }

  /** That a rule does not run in a room where some tests are given to hold. */
  private unless(rule: Rule, room: number, given: readonly Test[]): Need {
    spend(this.budget, 40 + rule.tests.length * (1 + given.length));
    const open = rule.tests.flatMap((test, at) => (given.some((each) => implies(each, test)) ? [] : at));
    return this.graph.node(
      `unless ${rule.index} ${room} ${open.join()}`,
      { kind: 'any', meaning: { is: 'unless', rule } },
      () => open.map((at) => this.facts.of(rule.tests[at] as Test, room, false)),
    );
  }

  /** That one of some actions gets as far as a rule, or as the game's own answer, in a room. */
  private typed(actions: readonly Action[], room: number, given: readonly Test[], until?: Rule): Need {
    const { graph, facts, model } = this;
    // The command may have been given in any room, and have met other rules there.
    if (model.movesMidCommand) return graph.always;
    const ways = new Map<string, () => Need>();
    for (const [index, { room: own, guard, rules }] of actions.entries()) {
      spend(this.budget, 1);
      if (own !== ANYWHERE && room !== ANYWHERE && own !== room) continue;
      spend(this.budget, 10 * rules.length);
      const where = room === ANYWHERE ? own : room;
      const before = until ? rules.slice(0, rules.indexOf(until)) : rules;
      const barring = before.filter(
        (rule) => !rule.continues && (rule.room === ANYWHERE || rule.room === where),
      );
      if (where === room && guard.length + barring.length === 0) return graph.always;
      const known = before.some(({ continues }) => continues) ? [] : given;
      const key = `${where};${guard.length > 0 ? index : ''};${known.length};${barring.map((rule) => rule.index).join()}`;
      ways.set(key, () =>
        graph.all([
          where === room ? graph.always : this.at(where),
          ...guard.map((test) => facts.of(test, where)),
          ...barring.map((rule) => this.unless(rule, where, known)),
        ]),
      );
    }
    if (ways.size === 0) return graph.node('command', { kind: 'any', meaning: { is: 'command' } }, () => []);
    return graph.any([...ways.values()].map((way) => way()));
  }
}
