// All that a player can usefully type, spelt as the world spells it, and what each means to the game's own parser.
import { spend, type StepBudget } from '../../base/step-budget';
import { commandKey, keyOf, wordsOf } from '../../base/text';
import { alternativesOf } from '../../model/records';
import { aliased, understand } from '../../model/verbs';
import type { Game } from '../../play/game';
import { isScenery } from '../../play/names';
import type { World } from '../../world/world';
import { friendlyReader } from './friendly-readings';
import { layoutOf } from './layout';
import {
  ANYWHERE,
  type Exit,
  type Action,
  type Layout,
  type InputMeaning,
  type Model,
  type Reader,
  type OwnAnswer,
  type Rule,
} from './model';

function plainReader(layout: Layout): Reader {
  const { world, items } = layout;
  const byKey = new Map<string, Rule[]>();
  for (const rule of layout.rules)
    for (const key of new Set(alternativesOf(rule.command).map(commandKey)))
      if (!byKey.get(key)?.push(rule)) byKey.set(key, [rule]);

  const byDirection = new Map<string, Map<number, Exit[]>>();
  for (const exit of layout.rooms.flatMap(({ exits }) => exits)) {
    const ways = byDirection.get(keyOf(exit.direction)) ?? new Map<number, Exit[]>();
    byDirection.set(keyOf(exit.direction), ways.set(exit.from, [exit]));
  }
  const actionKeys = world.rooms.map(
    ({ actions }) => new Set(actions.map(({ command }) => commandKey(command))),
  );

  const ownAnswer = (input: string, room: number): OwnAnswer => {
    const { verb, word = '' } = understand(world.settings, input) ?? {};
    const item = items.get(keyOf(word));
    if (verb === 'go') {
      const ways = byDirection.get(keyOf(word));
      const exitsIn = (at: number) => ways?.get(at) ?? [];
      return { verb, takesTime: true, exitsIn };
    }
    if (verb === 'dig') return { verb, takesTime: true };
    if (item && (verb === 'drop' || (verb === 'take' && !isScenery(world, word))))
      return { verb, takesTime: true, item };
    const keys = [input, aliased(world.settings, input) ?? input].map(commandKey);
    const isAction = keys.some((key) => actionKeys[room]?.has(key));
    const takesTime = verb ? !['help', 'score', 'lives', 'map'].includes(verb) : isAction;
    return { verb: 'nothing', takesTime };
  };
  return {
    goesByExits: (input) => understand(world.settings, input)?.verb === 'go',
    meaningsOf(input, room) {
      const text = aliased(world.settings, input) ?? input;
      if (text === 'quit' || understand(world.settings, input)?.verb === 'quit') return [];
      const words = wordsOf(commandKey(text));
      const keys = [words, ...words.map((_, count) => [...words.slice(0, count), '*'])];
      const rules = [...new Set(keys.flatMap((key) => byKey.get(key.join(' ')) ?? []))];
      rules.sort((a, b) => a.index - b.index);
      return [{ guard: [], chosen: undefined, rules, own: ownAnswer(input, room) }];
    },
  };
}

/** A word that means nothing in a world, for a rule's `*`. */
function fillerFor({ world, rules, items }: Layout): string {
  const { rooms, settings } = world;
  const names = [
    ...rules.map(({ command }) => command),
    ...[...items.keys(), ...[...settings.called.values()].flat(), ...settings.aliases.keys()],
    ...rooms.flatMap(({ name, shown, exits, actions, characters }) => [
      ...[name, shown, ...exits.map(({ direction }) => direction)],
      ...[...actions.map(({ command }) => command), ...characters.map((each) => each.name)],
    ]),
  ];
  const text = names.join(' ').toLowerCase();
  let filler = ['something', 'anything'].find((word) => !text.includes(word)) ?? 'thingy';
  while (text.includes(filler)) filler += 'y';
  return filler;
}

/** Each input with the room where it is worth typing. Of several that mean the same, the first is the one shown. */
function* inputsOf(layout: Layout): Generator<readonly [string, number]> {
  const { world, rules, items } = layout;
  const { settings } = world;
  const isFriendly = settings.options.has('friendly');
  for (const [room, { exits }] of world.rooms.entries())
    for (const { direction } of exits) yield [`go ${direction}`, room];
  for (const { name } of items.values())
    for (const verb of isScenery(world, name) ? ['drop'] : ['take', 'drop'])
      yield [`${verb} ${name}`, ANYWHERE];
  for (const input of ['wait', 'look', 'inventory', 'dig', 'clue']) yield [input, ANYWHERE];

  const filler = fillerFor(layout);
  const written = rules.flatMap(({ command, room }) =>
    alternativesOf(command).map((each) => [each, room] as const),
  );
  const isOpen = (command: string) => wordsOf(command).at(-1) === '*';
  yield* written.filter(([command]) => !isOpen(command));
  for (const [command, room] of written) if (isOpen(command)) yield [command.slice(0, -1) + filler, room];

  for (const [room, { exits, actions }] of world.rooms.entries()) {
    for (const { command } of actions) yield [command, room];
    for (const { direction, lock } of isFriendly ? exits : [])
      if (lock !== undefined) for (const input of [`unlock ${direction}`, `use ${lock}`]) yield [input, room];
  }
  for (const { word } of settings.aliases.values()) yield [word, ANYWHERE];
  // Rules may answer every other way to let a turn pass.
  for (const verb of ['take', 'drop', 'examine', 'talk', 'ask', 'go']) yield [`${verb} ${filler}`, ANYWHERE];
}

/** A meaning without the rules that cannot get a turn in a room, and without an answer that never comes. */
function narrowed({ movesMidCommand }: Layout, meaning: InputMeaning, room: number): InputMeaning {
  const isFixed = room !== ANYWHERE && !movesMidCommand;
  const rules = meaning.rules.filter((rule) => !isFixed || rule.room === ANYWHERE || rule.room === room);
  const last = rules.findIndex(
    (rule) => !rule.continues && rule.tests.length === 0 && (isFixed || rule.room === ANYWHERE),
  );
  if (last >= 0)
    return { ...meaning, rules: rules.slice(0, last + 1), own: { verb: 'nothing', takesTime: true } };
  const { exitsIn, takesTime } = meaning.own;
  if (!exitsIn || !isFixed) return { ...meaning, rules };
  const exits = exitsIn(room);
  const own: OwnAnswer =
    exits.length > 0 ? { ...meaning.own, exitsIn: () => exits } : { verb: 'nothing', takesTime };
  return { ...meaning, rules, own };
}

/** Equal for two actions that do the same in a room, whatever their guards. */
export function signatureOf(
  { rules, own, input }: Pick<Action, 'rules' | 'own' | 'input'>,
  room: number,
): string {
  const exits =
    own.exitsIn &&
    (room === ANYWHERE
      ? input
      : own
          .exitsIn(room)
          .map(({ id }) => id)
          .join());
  return `${rules.map(({ index }) => index).join()};${own.verb};${own.takesTime};${own.item?.slot ?? exits ?? ''}`;
}

/** The model of a world, for the games that follow from this one. */
export function modelOf(world: World, game: Game, budget: StepBudget): Model {
  spend(budget, 150 * world.document.lines.length);
  const layout = layoutOf(world, game);
  const reader = world.settings.options.has('friendly')
    ? friendlyReader(layout, game, budget)
    : plainReader(layout);
  const actions: Action[] = [];
  const [tried, known] = [new Set<string>(), new Set<string>()];
  let isComplete = true;
  const add = (input: string, room: number) => {
    if (tried.size === tried.add(`${room};${input}`).size) return;
    const meanings = reader.meaningsOf(input, room);
    isComplete &&= meanings !== undefined;
    const found = (meanings ?? []).map((meaning) => {
      spend(budget, 300 + 10 * meaning.rules.length);
      const { guard, chosen, rules, own } = narrowed(layout, meaning, room);
      return { input, room, guard, chosen, rules, own };
    });
    const signatures = found.map((action) => signatureOf(action, layout.movesMidCommand ? ANYWHERE : room));
    for (const [at, action] of found.entries()) {
      const signature = signatures[at] ?? '';
      if (known.has(`${room};${signature}`) || known.has(`${ANYWHERE};${signature}`)) continue;
      if (action.guard.length === 0) known.add(`${room};${signature}`);
      actions.push(action);
    }
  };
  for (const [input, home] of inputsOf(layout)) {
    // An action line answers in its own room, so that one is tried too.
    if (home !== ANYWHERE) add(input, home);
    if (home !== ANYWHERE && !layout.movesMidCommand) continue;
    if (!reader.goesByExits(input)) add(input, ANYWHERE);
    else if (tried.size < tried.add(`;${input}`).size)
      for (const room of world.rooms.keys()) add(input, room);
  }
  // A reading that needs a guard adds nothing to one that does the same without.
  const isNeeded = (action: Action) => {
    const signature = signatureOf(action, layout.movesMidCommand ? ANYWHERE : action.room);
    return !known.has(`${action.room};${signature}`) && !known.has(`${ANYWHERE};${signature}`);
  };
  return {
    ...layout,
    actions: actions.filter((each) => each.guard.length === 0 || isNeeded(each)),
    isComplete,
  };
}
