// The part of a game that can bear on an aim: its variables, and the commands and rules that matter.
import { spend, type StepBudget } from '../../base/step-budget';
import { signatureOf } from './actions';
import type { Aim } from './aim';
import {
  ANYWHERE,
  CARRIED,
  type Test,
  type Action,
  type Model,
  type OwnAnswer,
  type Rule,
  type Variable,
} from './model';
import { EXACT, Relevance, type Scope } from './relevance';

/** An action as a search tries it. */
export interface Choice extends Pick<Action, 'guard' | 'rules' | 'own'> {
  readonly action: Action;
  /** Whatever comes of it counts. Otherwise it counts only if a rule that helps, or the game itself, acts on it. */
  readonly isWhole: boolean;
  readonly mayMove: boolean;
  /** It can count only while this slot holds this place, or with `ANYWHERE` the player's room. -1: no such slot. */
  readonly slot: number;
  readonly place: number;
}

export interface Slice {
  readonly model: Model;
  readonly aim: Aim;
  readonly mayDrop: boolean;
  readonly variables: readonly Variable[];
  /** As `Relevance` has them. */
  readonly wants: Uint8Array;
  readonly places: ReadonlyMap<Variable, ReadonlySet<number>>;
  /** By the index of a rule, 1 if it can help, and 1 if it can harm. */
  readonly helps: Uint8Array;
  readonly harms: Uint8Array;
  /** The choices in a room are its own and those of `everywhere`. */
  readonly choices: readonly (readonly Choice[])[];
  readonly everywhere: readonly Choice[];
  readonly onenter: (room: number) => readonly Rule[];
  readonly onturn: readonly Rule[];
}

const NOTHING: OwnAnswer = { verb: 'nothing', takesTime: true };

/** The one item that must be carried or lie here for a choice to count, where that is plain. */
function itemNeeded(
  rules: readonly Rule[],
  { verb, item }: OwnAnswer,
): readonly [Variable | undefined, number] {
  if (rules.length === 0) return [item, verb === 'take' ? ANYWHERE : CARRIED];
  const isHeld = ({ kind, wanted }: Test) => kind === 'has' && wanted;
  const held = verb === 'nothing' ? rules[0]?.tests.find(isHeld)?.variable : undefined;
  return [
    rules.every(({ tests }) => tests.some((test) => isHeld(test) && test.variable === held))
      ? held
      : undefined,
    CARRIED,
  ];
}

function choiceOf(action: Action, rules: readonly Rule[], own: OwnAnswer, isWhole: boolean): Choice {
  const mayMove = own.verb === 'go' || rules.some(({ goesTo }) => goesTo !== undefined);
  const [item, place] = itemNeeded(rules, own);
  const slot = item && !isWhole && item.end === item.slot + 1 ? item.slot : -1;
  return { action, guard: action.guard, rules, own, isWhole, mayMove, slot, place };
}

const wholeChoices = new WeakMap<Action, Choice>();

/** An action as the whole game answers it. */
export function wholeChoice(action: Action): Choice {
  let choice = wholeChoices.get(action);
  if (!choice) wholeChoices.set(action, (choice = choiceOf(action, action.rules, action.own, true)));
  return choice;
}

/** Sorts choices by room, without those that do the same as an earlier one. */
function byRoom(model: Model, choices: Iterable<readonly [Choice, number]>) {
  const [local, everywhere] = [model.rooms.map((): Choice[] => []), [] as Choice[]];
  const known = new Set<string>();
  for (const [choice, room] of choices) {
    const { rules, own, isWhole, action } = choice;
    const signature = `${isWhole};${signatureOf({ rules, own, input: action.input }, model.movesMidCommand ? ANYWHERE : room)}`;
    if (known.has(`${room};${signature}`) || known.has(`${ANYWHERE};${signature}`)) continue;
    if (choice.guard.length === 0) known.add(`${room};${signature}`);
    (local[room] ?? everywhere).push(choice);
  }
  return { choices: local, everywhere };
}

function automatic(rules: readonly Rule[]): Pick<Slice, 'onenter' | 'onturn'> {
  const byPlace = new Map<number, Rule[]>();
  for (const rule of rules)
    if (rule.kind === 'onenter' && !byPlace.get(rule.room)?.push(rule)) byPlace.set(rule.room, [rule]);
  const anywhere = byPlace.get(ANYWHERE) ?? [];
  const lists: (readonly Rule[] | undefined)[] = [];
  return {
    onenter: (room) =>
      (lists[room] ??= [...anywhere, ...(byPlace.get(room) ?? [])].sort((a, b) => a.index - b.index)),
    onturn: rules.filter(({ kind }) => kind === 'onturn'),
  };
}

/** The whole game, but for the rooms entered unless the aim is a tour. */
export function wholeGame(model: Model, aim: Aim, mayDrop = true): Slice {
  const variables = [...new Set(model.slots.slice(1))].filter(
    ({ kind }) => aim.isTour === true || kind !== 'visit',
  );
  const wants = new Uint8Array(model.slots.length);
  for (const { slot, end } of variables) wants.fill(EXACT, slot, end);
  const all = new Uint8Array(model.rules.length).fill(1);
  const choices = model.actions.map((each) => [wholeChoice(each), each.room] as const);
  return {
    ...{ model, aim, mayDrop, variables, wants, places: new Map(), helps: all, harms: all },
    ...byRoom(model, choices),
    ...automatic(model.rules),
  };
}

/** For each room, or for all at once, a way to let a turn pass and do nothing else that matters. Absent: some room has none. */
function waitsOf(model: Model, relevance: Relevance): (readonly [Choice, number])[] | undefined {
  const waits = model.actions.filter(
    ({ guard, own }) => guard.length === 0 && own.verb === 'nothing' && own.takesTime,
  );
  const isSafe = ({ rules, room }: Action, at: number) =>
    (room === ANYWHERE || room === at) &&
    !rules.some(
      (rule) => (at === ANYWHERE || rule.room === ANYWHERE || rule.room === at) && relevance.matters(rule),
    );
  const found: (readonly [Choice, number])[] = [];
  for (const room of [ANYWHERE, ...model.rooms.keys()]) {
    const wait = waits.find((action) => isSafe(action, room));
    if (wait) found.push([choiceOf(wait, [], NOTHING, true), room]);
    if ((room === ANYWHERE) === (wait !== undefined)) return wait && found;
  }
  return found;
}

function* usefulChoices(model: Model, relevance: Relevance): Generator<readonly [Choice, number]> {
  for (const action of model.actions) {
    const { own, room } = action;
    if (relevance.goesOn(action)) {
      yield [wholeChoice(action), room];
      continue;
    }
    const rules = action.rules.filter(({ continues }) => !continues);
    const last = rules.findLastIndex((rule) => relevance.helps(rule));
    const ownHelps = relevance.ownHelps(action, room);
    const places = own.item && relevance.wantOf(own.item) !== EXACT && relevance.places.get(own.item);
    const isPlaced = ownHelps && own.verb === 'drop' && room === ANYWHERE && places;
    if (ownHelps)
      for (const at of isPlaced ? places : [room]) yield [choiceOf(action, rules, own, false), at];
    if (last >= 0 && (!ownHelps || isPlaced))
      yield [choiceOf(action, rules.slice(0, last + 1), NOTHING, false), room];
  }
}

/** The slice in which an aim can be reached, in as few moves, from just those states from which it can in the whole game. */
export function sliceFor(model: Model, aim: Aim, scope: Scope, budget: StepBudget): Slice {
  const relevance = new Relevance(model, aim, scope, budget);
  spend(budget, 60 * model.actions.length + 10 * (model.rooms.length + model.slots.length));
  const rules = model.rules.filter((rule) => rule.kind !== 'on' && relevance.matters(rule));
  // A goal may be met at the very start, and is then won by any command.
  const waits = rules.some(({ kind }) => kind !== 'onenter') ? waitsOf(model, relevance) : [];
  if (!waits) return wholeGame(model, aim, scope.mayDrop);
  const { wants, places } = relevance;
  const useful = [...usefulChoices(model, relevance)];
  // Of commands that do the same the first is kept, and "feed dog" says more than "drop bone".
  const isAsWritten = ([{ rules: own, action }]: (typeof useful)[number]) =>
    own.at(-1)?.command.split('|', 1)[0]?.trim() === action.input;
  return {
    ...{ model, aim, mayDrop: scope.mayDrop, wants, places },
    variables: [...new Set(model.slots)].filter((variable) => relevance.wantOf(variable) !== 0),
    helps: Uint8Array.from(model.rules, (rule) => Number(relevance.helps(rule))),
    harms: Uint8Array.from(model.rules, (rule) => Number(relevance.harms(rule))),
    ...byRoom(model, [
      ...useful.filter(isAsWritten),
      ...useful.filter((each) => !isAsWritten(each)),
      ...waits,
    ]),
    ...automatic(rules),
  };
}
