// Turns a world's rooms and rules into variables, tests and effects.
import { keyOf } from '../../base/text';
import { MOST_IN_FLAG, type Clauses, type Condition } from '../../model/clauses';
import { itemsOfGoal, type Question as WrittenQuestion } from '../../model/records';
import { itemsIn, type Game } from '../../play/game';
import { rightAnswer } from '../../play/questions';
import { itemUses } from '../../world/items';
import type { Room as WrittenRoom, World } from '../../world/world';
import {
  ANYWHERE,
  CARRIED,
  NO_VARIABLE,
  NOWHERE,
  placeOfRoom,
  testOf,
  type Effect,
  type Layout,
  type Room,
  type Rule,
  type Test,
  type Variable,
} from './model';

/** Gives out the slots of a state. */
class Variables {
  readonly slots = [NO_VARIABLE];
  readonly items = new Map<string, Variable>();
  readonly flags = new Map<string, Variable>();
  /** For each flag, the highest number that a condition compares it with. */
  readonly compared = new Map<Variable, number>();

  add(kind: Variable['kind'], name: string, copies = 1): Variable {
    const slot = this.slots.length;
    const variable = { kind, name, slot, end: slot + copies, most: 1, changes: [] };
    while (this.slots.length < variable.end) this.slots.push(variable);
    return variable;
  }

  item(name: string, copies?: number): Variable {
    const item = this.items.get(keyOf(name)) ?? this.add('item', name, copies);
    this.items.set(keyOf(name), item);
    return item;
  }

  flag(name: string): Variable {
    const flag = this.flags.get(keyOf(name)) ?? this.add('flag', name);
    this.flags.set(keyOf(name), flag);
    return flag;
  }
}

const indexOf = (world: World, name: string) =>
  world.indexById.get(world.idByName.get(keyOf(name)) ?? -1) ?? 0;

function compileTest(world: World, variables: Variables, condition: Condition): Test {
  const wanted = !condition.unless;
  if (condition.test === 'in') return testOf('in', { wanted, rooms: [indexOf(world, condition.room)] });
  if ('item' in condition) {
    const low = condition.test === 'lies' ? placeOfRoom(indexOf(world, condition.room)) : 0;
    return testOf(condition.test, { wanted, variable: variables.item(condition.item), low });
  }
  const variable = variables.flag(condition.flag);
  const number = condition.test === 'flag' ? 0 : condition.number;
  variables.compared.set(variable, Math.max(number, variables.compared.get(variable) ?? 0));
  const low = condition.test === '<' ? 0 : condition.test === '=' ? number : number + 1;
  const high = condition.test === '<' ? number - 1 : condition.test === '=' ? number : MOST_IN_FLAG;
  return testOf('range', { wanted, variable, low, high });
}

function compileEffects(
  world: World,
  variables: Variables,
  written: Clauses['effects'],
  at: number,
): Effect[] {
  const effects: Effect[] = [];
  const add = (kind: Effect['kind'], variable: Variable, value: number, other = NO_VARIABLE) =>
    effects.push({ kind, variable, other, value });
  let room = at;
  for (const effect of written) {
    if (effect.do === 'set') add('set', variables.flag(effect.flag), Math.max(0, effect.number ?? 1));
    else if (effect.do === 'clear') add('set', variables.flag(effect.flag), 0);
    else if (effect.do === 'add' && effect.number !== 0)
      add('add', variables.flag(effect.flag), effect.number);
    else if (effect.do === 'give') add('move', variables.item(effect.item), CARRIED);
    else if (effect.do === 'remove') add('move', variables.item(effect.item), NOWHERE);
    else if (effect.do === 'go') add('go', NO_VARIABLE, (room = indexOf(world, effect.room)));
    else if (effect.do === 'put') {
      const to = effect.room === undefined ? room : indexOf(world, effect.room);
      add('move', variables.item(effect.item), to === ANYWHERE ? to : placeOfRoom(to));
    } else if (effect.do === 'replace' && keyOf(effect.item) !== keyOf(effect.other)) {
      add('replace', variables.item(effect.item), 0, variables.item(effect.other));
    }
  }
  return effects;
}

type Written = Clauses & Pick<Rule, 'id' | 'kind' | 'command'> & { readonly room: string | undefined };

function compileRule(world: World, variables: Variables, written: Written, index: number): Rule {
  const all = written.conditions.map((condition) => compileTest(world, variables, condition));
  const placing = all.find(({ kind, wanted }) => kind === 'in' && wanted && written.room === undefined);
  const room = written.room === undefined ? (placing?.rooms[0] ?? ANYWHERE) : indexOf(world, written.room);
  const effects = compileEffects(world, variables, written.effects, room);
  const does = (name: string) => written.effects.some((effect) => effect.do === name);
  const ending = does('win') ? 'won' : does('lose') ? 'lost' : undefined;
  const rule: Rule = {
    index,
    id: written.id,
    kind: written.kind,
    command: written.command,
    room,
    tests: all.filter((test) => test !== placing),
    effects,
    continues: does('continue') && !ending,
    goesTo: ending ? undefined : effects.findLast(({ kind }) => kind === 'go')?.value,
    ending,
  };
  // What a rule changes as it ends the game is never tested.
  for (const effect of ending ? [] : effects)
    for (const each of [effect.variable, effect.other])
      if (each !== NO_VARIABLE) each.changes.push({ rule, effect });
  return rule;
}

function compileRoom(
  world: World,
  variables: Variables,
  rules: Rule[],
  room: WrittenRoom,
  from: number,
): Room {
  const testsOf = (conditions: readonly Condition[]) =>
    conditions.map((condition) => compileTest(world, variables, condition));
  const questionOf = (question: WrittenQuestion) => ({
    answered: variables.add('question', question.text),
    isAnswerable: rightAnswer(world, question) !== undefined,
  });
  let goal: Rule | undefined;
  if (room.goal) {
    const conditions = itemsOfGoal(room.goal).map((item): Condition => ({ test: 'has', item }));
    const clauses: Clauses = { conditions, effects: [{ do: 'win', text: '' }] };
    const written: Written = { ...clauses, id: room.goal.id, kind: 'goal', command: '', room: room.name };
    rules.push((goal = compileRule(world, variables, written, rules.length)));
  }
  return {
    name: room.name,
    exits: room.exits.map(({ id, direction, to, gate, lock, challenge }) => ({
      id,
      direction,
      from,
      to: world.indexById.get(to) ?? from,
      gate: testsOf(gate?.conditions ?? []),
      gateId: gate?.id,
      isSecret: gate !== undefined && gate.text === undefined,
      lock: lock === undefined ? lock : { key: variables.item(lock), gone: variables.add('lock', direction) },
      question: challenge && questionOf(challenge),
    })),
    dark: room.dark && testsOf(room.dark.conditions),
    goal,
    riddles: new Map(room.riddles.map((riddle) => [variables.item(riddle.item), questionOf(riddle)])),
    visit: variables.add('visit', room.name),
  };
}

function mostIn({ changes }: Variable, first: number, compared: number | undefined): number {
  const effects = changes.map(({ effect }) => effect);
  const adds = (sign: number) => effects.some(({ kind, value }) => kind === 'add' && value * sign > 0);
  const highest = adds(1) ? MOST_IN_FLAG : effects.reduce((most, { value }) => Math.max(most, value), first);
  // Counting down can bring a difference back into sight.
  const told = compared === undefined ? 0 : adds(-1) ? MOST_IN_FLAG : compared + 1;
  return Math.min(MOST_IN_FLAG, highest, told);
}

/** The layout of a world, for the games that follow from this one. */
export function layoutOf(world: World, game: Game): Layout {
  const variables = new Variables();
  const copies = new Map<string, number>();
  const lying = world.rooms.flatMap((room) => itemsIn(game, room));
  for (const item of [...game.inventory, ...lying, ...game.buried.map((burial) => burial.item)])
    copies.set(keyOf(item), (copies.get(keyOf(item)) ?? 0) + 1);
  // An effect makes an item only if there is none, so there are never more copies than at first.
  for (const [key, { name }] of itemUses(world)) variables.item(name, copies.get(key));

  const rules = world.settings.rules.map((rule, index) => compileRule(world, variables, rule, index));
  const rooms = world.rooms.map((room, index) => compileRoom(world, variables, rules, room, index));
  const { items, flags, slots, compared } = variables;
  for (const [key, flag] of flags) flag.most = mostIn(flag, game.flags.get(key) ?? 0, compared.get(flag));
  return {
    ...{ world, rooms, rules, items, flags, slots },
    burials: game.buried.map(({ room }) => world.indexById.get(room) ?? 0),
    buried: game.buried.map(({ item }) => variables.item(item)),
    movesMidCommand: rules.some(
      ({ kind, continues, goesTo }) => kind === 'on' && continues && goesTo !== undefined,
    ),
  };
}
