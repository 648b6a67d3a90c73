// The ways in which the friendly parser can read an input, found by giving it made-up situations.
import { spend, type StepBudget } from '../../base/step-budget';
import { keyOf, sameName, wordsOf } from '../../base/text';
import { aliased } from '../../model/verbs';
import { answerTo, isDirection, mayBeDoor } from '../../play/friendly/answers';
import { isOneCommand, picked } from '../../play/friendly/lines';
import { fitsPattern, thingsWith, type Part, type Pattern, type Thing } from '../../play/friendly/phrases';
import { isExact, readCommand, type Reading } from '../../play/friendly/reading';
import { thingKey, vocabularyOf } from '../../play/friendly/vocabulary';
import type { Game, Situation } from '../../play/game';
import { isScenery } from '../../play/names';
import type { Room, World } from '../../world/world';
import {
  ANYWHERE,
  roomAt,
  testOf,
  type Layout,
  type InputMeaning,
  type Reader,
  type OwnAnswer,
  type Rule,
  type Test,
} from './model';

/** An input with more readings than this is left out. */
const MOST_READINGS = 400;

/** One way in which the names in an input may be taken. */
interface Choice {
  readonly atHand: readonly Thing[];
  readonly absent: readonly Thing[];
  readonly chosen: ReadonlyMap<number, string>;
}

/** A name means a thing at hand of the lowest rank. */
const rankOf = ({ names }: Thing, { text }: Part) => (names[0] === text ? 0 : names.includes(text) ? 1 : 2);

/** The choices for the words at an index, which any of some things may answer to. */
function choicesFor(world: World, part: Part, at: number, things: readonly Thing[]): Choice[] {
  const keyFor = ({ role, name }: Thing) => thingKey(role, name);
  // Of two that rank alike the game asks which, and there may be no way to say.
  const hides = (other: Thing, thing: Thing) =>
    rankOf(other, part) === rankOf(thing, part)
      ? other !== thing &&
        !thing.names.some((name) => picked(world, [thing, other].map(keyFor), name) === keyFor(thing))
      : rankOf(other, part) < rankOf(thing, part);
  const each = things.map((thing) => ({
    atHand: [thing],
    absent: things.filter((other) => hides(other, thing)),
    chosen: new Map([[at, keyFor(thing)]]),
  }));
  return [...each, { atHand: [], absent: things, chosen: new Map() }];
}

function joined(a: Choice, b: Choice): Choice[] {
  const [atHand, absent] = [
    [...a.atHand, ...b.atHand],
    [...a.absent, ...b.absent],
  ];
  const chosen = new Map([...a.chosen, ...b.chosen]);
  return atHand.some((thing) => absent.includes(thing)) ? [] : [{ atHand, absent, chosen }];
}

class FriendlyReader implements Reader {
  private readonly vocabulary;
  private readonly keys: ReadonlySet<string>;
  /** The rules' patterns by their verbs. Those of `*` alone are under the empty word. */
  private readonly patterns = new Map<string, [Pattern, Rule][]>();

  constructor(
    private readonly layout: Layout,
    private readonly game: Game,
    private readonly budget: StepBudget,
  ) {
    this.vocabulary = vocabularyOf(layout.world);
    this.keys = new Set(
      layout.rooms.flatMap(({ exits }) => exits.flatMap(({ lock }) => (lock ? keyOf(lock.key.name) : []))),
    );
    for (const rule of layout.rules) {
      for (const pattern of (rule.kind === 'on' && this.vocabulary.rules.get(rule.command)) || []) {
        const verb = pattern.parts[0]?.text ?? '';
        if (!this.patterns.get(verb)?.push([pattern, rule])) this.patterns.set(verb, [[pattern, rule]]);
      }
    }
  }

  /** A lit room with only these things at hand and no gates. `ANYWHERE` has no exits or actions either. */
  private situation(index: number, atHand: readonly Thing[] = [], changes: Partial<Room> = {}): Situation {
    const { world } = this.layout;
    const written = world.rooms[index];
    spend(this.budget, 100 * ((written?.exits.length ?? 0) + (written?.actions.length ?? 0)));
    const namesOf = (role: Thing['role']) => atHand.flatMap((each) => (each.role === role ? each.name : []));
    const room: Room = {
      ...(written ?? { ...(world.rooms[0] as Room), actions: [] }),
      exits: written?.exits.map((exit) => ({ ...exit, gate: undefined })) ?? [],
      ...{ items: namesOf('item'), characters: namesOf('character').map((name) => ({ name, greeting: '' })) },
      ...{ dark: undefined, ...changes },
    };
    const memory = { headStart: undefined };
    return { world, room, game: { ...this.game, room: room.id, inventory: [], contents: new Map(), memory } };
  }

  private read(situation: Situation, input: string, chosen?: Choice['chosen']): Reading {
    spend(this.budget, 1500);
    return readCommand(situation, aliased(this.layout.world.settings, input) ?? input, chosen);
  }

  private isAtHand({ role, name }: Thing, wanted: boolean): Test {
    const { world, items } = this.layout;
    if (role === 'item') return testOf('near', { wanted, variable: items.get(keyOf(name)) });
    spend(this.budget, 5 * world.rooms.length);
    const isThere = ({ characters }: Room) => characters.some((each) => sameName(each.name, name));
    return testOf('in', {
      wanted,
      rooms: world.rooms.flatMap((room, index) => (isThere(room) ? index : [])),
    });
  }

  private rulesFor({ parts, forms }: Reading): Rule[] {
    const verbs = new Set(['', ...[parts, ...forms].map(([verb]) => verb?.text ?? '')]);
    const rules = new Set<Rule>();
    for (const verb of verbs) {
      const patterns = this.patterns.get(verb) ?? [];
      spend(this.budget, 4 * patterns.length);
      for (const [pattern, rule] of patterns)
        if (forms.some((form) => fitsPattern(pattern, form))) rules.add(rule);
    }
    return [...rules].sort((a, b) => a.index - b.index);
  }

  /** The exits that a `go`, an `unlock` or a `use` may act on. */
  private exitsMeant(situation: Situation, room: number, { parts, exit }: Reading) {
    const [verb, object, , target] = parts;
    const { exits } = roomAt(this.layout, room);
    if (verb?.text === 'use')
      return exits.filter(
        ({ lock }) => lock && sameName(lock.key.name, object?.thing?.name ?? '') && mayBeDoor(target),
      );
    const isAnyDoor =
      verb?.text === 'unlock' && !exit && !(object && isDirection(situation, object)) && mayBeDoor(object);
    return exits.filter(({ id, lock }) => (isAnyDoor || id === exit?.id) && (lock ?? verb?.text === 'go'));
  }

  private ownAnswer(situation: Situation, room: number, input: string, reading: Reading): OwnAnswer {
    const { world, items } = this.layout;
    const { parts, forms } = reading;
    const [verb, thing] = [parts[0]?.text, parts.length === 2 ? parts[1]?.thing : undefined];
    const item = thing?.role === 'item' ? items.get(keyOf(thing.name)) : undefined;
    if (item && (verb === 'drop' || (verb === 'take' && !isScenery(world, item.name))))
      return { verb, takesTime: true, item };
    if (verb === 'dig' && parts.length === 1 && world.settings.buried.length > 0)
      return { verb, takesTime: true };

    const isAction = situation.room.actions.some(({ command }) => {
      const pattern = this.vocabulary.actions.get(command);
      return pattern && forms.some((form) => fitsPattern(pattern, form));
    });
    // An answer that finds an exit takes time, and the turn knows whether it does.
    const bare = { ...situation, room: { ...situation.room, exits: [] } };
    const takesTime = isAction || reading.exit !== undefined || !answerTo(bare, reading).free;
    const usesKey = verb === 'use' && this.keys.has(keyOf(parts[1]?.thing?.name ?? ''));
    if (verb !== 'go' && verb !== 'unlock' && !usesKey) return { verb: 'nothing', takesTime };
    const known = new Map<number, ReturnType<typeof this.exitsMeant>>();
    const exitsIn = (at: number) => {
      if (!known.has(at)) {
        const there = at === room ? situation : this.situation(at);
        const text = aliased(world.settings, input) ?? input;
        known.set(
          at,
          this.exitsMeant(there, at, at === room || verb === 'use' ? reading : readCommand(there, text)),
        );
      }
      return known.get(at) ?? [];
    };
    return { verb: verb === 'go' ? verb : 'unlock', takesTime, exitsIn };
  }

  /** The ways to take an input's names. Absent: there are too many. */
  private choicesOf(input: string, room: number): Choice[] | undefined {
    const text = aliased(this.layout.world.settings, input) ?? input;
    const spelt = this.vocabulary.things.get(thingKey('item', wordsOf(text)[1] ?? ''));
    const exact = spelt && isExact(this.situation(ANYWHERE, [spelt]), text) ? [spelt] : [];
    let choices: Choice[] = [{ atHand: [], absent: exact, chosen: new Map() }];
    for (const [at, part] of (this.read(this.situation(room), input).forms[0] ?? []).entries()) {
      const things = part.isName ? thingsWith(this.vocabulary, part.words) : [];
      if (things.length < 2) continue;
      if (choices.length * things.length > MOST_READINGS) return undefined;
      spend(this.budget, 200 * things.length ** 2);
      const options = choicesFor(this.layout.world, part, at, things);
      choices = choices.flatMap((choice) => options.flatMap((option) => joined(choice, option)));
    }
    return [...exact.map((thing) => ({ atHand: [thing], absent: [], chosen: new Map() })), ...choices];
  }

  private meaningsWith(input: string, room: number, { atHand, absent, chosen }: Choice): InputMeaning[] {
    const guard = [
      ...atHand.map((thing) => this.isAtHand(thing, true)),
      ...absent.map((thing) => this.isAtHand(thing, false)),
    ];
    const meaning = (situation: Situation, ...more: Test[]): InputMeaning[] => {
      const reading = this.read(situation, input, chosen);
      if (reading.parts.length === 0 || !isOneCommand(situation, input)) return [];
      const own = this.ownAnswer(situation, room, input, reading);
      return [{ guard: [...guard, ...more], chosen, rules: this.rulesFor(reading), own }];
    };
    const situation = this.situation(room, atHand);
    const [first] = meaning(situation);
    // "take all" is one command only in the dark.
    if (!first)
      return meaning(
        this.situation(room, atHand, { dark: { id: 0, conditions: [], text: undefined } }),
        testOf('dark', {}),
      );

    // A secret way does not answer to the name of the room behind it.
    const [exit] = room === ANYWHERE ? [] : (first.own.exitsIn?.(room) ?? []);
    const secret = exit?.isSecret && this.layout.world.rooms[room]?.exits.find(({ id }) => id === exit.id);
    if (!secret || !this.read(situation, input, chosen).exit) return [first];
    const gate = { id: 0, conditions: [{ test: 'flag' as const, flag: '' }], text: undefined };
    const exits = situation.room.exits.map((each) => (each.id === secret.id ? { ...each, gate } : each));
    const shut = this.situation(room, atHand, { exits });
    if (this.read(shut, input, chosen).exit) return [first];
    const isOpen = (wanted: boolean) => testOf('all', { wanted, tests: exit.gate });
    return [...meaning(situation, isOpen(true)), ...meaning(shut, isOpen(false))];
  }

  goesByExits = (input: string): boolean =>
    ['go', 'enter', 'unlock'].includes(this.read(this.situation(ANYWHERE), input).parts[0]?.text ?? '');

  meaningsOf = (input: string, room: number): InputMeaning[] | undefined => {
    const choices = this.choicesOf(input, room);
    const meanings = choices?.map((choice) => this.meaningsWith(input, room, choice));
    const [first] = meanings?.[0] ?? [];
    if (!meanings || !first) return meanings?.flat();
    const isSame = ([only, other]: InputMeaning[]) =>
      only?.own.verb === first.own.verb &&
      only.own.item === first.own.item &&
      only.own.takesTime === first.own.takesTime &&
      !other &&
      (!only.own.exitsIn || meanings.length === 1) &&
      only.guard.every(({ kind }) => kind !== 'dark') &&
      only.rules.map(({ index }) => index).join() === first.rules.map(({ index }) => index).join();
    return meanings.every(isSame) ? [{ ...first, guard: [] }] : meanings.flat().map(withoutImpossible);
  };
}

/** A meaning without the rules that need a thing at hand which its guard says is not. */
function withoutImpossible(meaning: InputMeaning): InputMeaning {
  if (meaning.rules.some(({ continues }) => continues)) return meaning;
  const absent = meaning.guard.flatMap(({ kind, wanted, variable }) =>
    kind === 'near' && !wanted ? variable : [],
  );
  const isImpossible = ({ kind, wanted, variable }: Test) =>
    wanted && kind !== 'lies' && absent.includes(variable);
  const { item, takesTime } = meaning.own;
  return {
    ...meaning,
    rules: meaning.rules.filter(({ tests }) => !tests.some(isImpossible)),
    own: item && absent.includes(item) ? { verb: 'nothing', takesTime } : meaning.own,
  };
}

/** The friendly parser of a world. `game` is any of its games. */
export function friendlyReader(layout: Layout, game: Game, budget: StepBudget): Reader {
  return new FriendlyReader(layout, game, budget);
}
