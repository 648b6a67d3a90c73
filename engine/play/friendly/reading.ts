// What one typed command means where the player stands.
import { sameName, wordsOf } from '../../base/text';
import { exitToward, type Exit } from '../../model/records';
import { VERBS } from '../../model/verbs';
import { roomAt } from '../../world/world';
import { descriptionOf, listedExits } from '../conditions';
import { itemsIn, type Situation } from '../game';
import { aboutOf, shownRoom } from '../names';
import { literal, partsOf, thingsWith, withParticleFirst, type Part, type Thing } from './phrases';
import { thingKey, vocabularyOf } from './vocabulary';
import {
  directionIn,
  isUsualDirection,
  JOINERS,
  AFTERTHOUGHTS,
  SPARE_VERBS,
  wordsIn,
} from '../../world/friendly-words';

const PRONOUNS = new Set(['it', 'them', 'him', 'her']);
const SELF = ['me', 'myself', 'self'];

export interface Reading {
  /** The command that the game itself would answer, the verb first. */
  readonly parts: readonly Part[];
  /** Every form in which a rule may know it, that one included. */
  readonly forms: readonly (readonly Part[])[];
  /** The exit that a `go` or an `unlock` means. */
  readonly exit?: Exit | undefined;
  /** The first name that fits several things at hand, as an index into `parts`. */
  readonly doubt?: { readonly at: number; readonly things: readonly Thing[] } | undefined;
}

/** The things that are carried, and then those in the room. */
export function thingsAtHand({ world, game, room }: Situation): Thing[] {
  const keys = [
    ...[...game.inventory, ...itemsIn(game, room)].map((item) => thingKey('item', item)),
    ...room.characters.map(({ name }) => thingKey('character', name)),
  ];
  const { things } = vocabularyOf(world);
  return [...new Set(keys)].flatMap((key) => things.get(key) ?? []);
}

/** Makes a function that says whether the player can read a word here, or its plural: in the room's text, or in that of a thing at hand. */
export function seenWords(situation: Situation): (word: string) => boolean {
  let words: Set<string> | undefined;
  return (word) => {
    words ??= new Set(
      [
        shownRoom(situation.room),
        ...descriptionOf(situation),
        ...thingsAtHand(situation).map(({ name }) => aboutOf(situation.world, name) ?? ''),
      ]
        .flatMap((text) => wordsIn(text.replace(/[;:()—]/g, ' ')))
        .concat(SELF),
    );
    return words.has(word) || words.has(`${word}s`);
  };
}

/** The things that a name may mean: those at hand, a whole name before part of one, or else the one of the world. */
function meantBy(
  situation: Situation,
  atHand: readonly Thing[],
  { words, text }: Pick<Part, 'words' | 'text'>,
): Thing[] {
  const best = (things: readonly Thing[]) => {
    const whole = things.filter(({ names }) => names.includes(text));
    const own = whole.filter(({ names }) => names[0] === text);
    return own.length > 0 ? own : whole.length > 0 ? whole : [...things];
  };
  const near = best(atHand.filter((thing) => words.every((word) => thing.words.has(word))));
  if (near.length > 0) return near;
  const far = best(thingsWith(vocabularyOf(situation.world), words));
  return far.length === 1 ? far : [];
}

/** What "it" means: the last thing named, or what its words name now that it has gone. */
function meantByIt(situation: Situation, atHand: readonly Thing[]): Thing[] {
  const { it } = situation.game.memory;
  const thing = it && vocabularyOf(situation.world).things.get(it.key);
  if (!thing) return [];
  const heirs = atHand.includes(thing) ? [] : meantBy(situation, atHand, literal(it.text));
  return heirs.length === 1 ? heirs : [thing];
}

/** The exit that some parts name: by its direction, as the way back, or by the one room that a listed exit leads to. */
function exitNamed(situation: Situation, parts: readonly Part[]): Exit | undefined {
  const words = parts.flatMap((part) => part.words);
  const toward = (way: string) =>
    situation.room.exits.find((each) => directionIn(wordsIn(each.direction)) === way);
  const [direction, first = ''] = [directionIn(words), words[0]];
  // "go down the steps".
  const exit = toward(direction) ?? (first === 'up' || first === 'down' ? toward(first) : undefined);
  if (!exit && direction === 'back')
    return listedExits(situation).find(({ to }) => to === situation.game.memory.from);
  const wanted = words.filter((word) => !JOINERS.has(word));
  // "North Hall" is not where "go north" leads, unless an exit says so.
  const isDirection = isUsualDirection(words) || vocabularyOf(situation.world).directions.has(direction);
  if (exit ?? (wanted.length === 0 || isDirection)) return exit;
  const leading = listedExits(situation).filter(({ to }) => {
    const name = wordsIn(shownRoom(roomAt(situation.world, to)));
    return wanted.every((word) => name.includes(word));
  });
  return new Set(leading.map(({ to }) => to)).size === 1 ? leading[0] : undefined;
}

/** A command that is spelt just as the world spells it means that, whatever else its words could. */
function exactReading(situation: Situation, text: string): Reading | undefined {
  const [verb = '', word = '', ...rest] = wordsOf(text);
  const takes = rest.length === 0 ? VERBS.get(verb)?.takes : undefined;
  const words = wordsIn(word);
  const exit = takes === 'direction' ? exitToward(situation.room, word) : undefined;
  const isIt = ({ role, name }: Thing) => role === 'item' && sameName(name, word);
  const thing = takes === 'item' ? thingsAtHand(situation).find(isIt) : undefined;
  if (!exit && !thing) return undefined;
  const parts = [
    literal(verb),
    thing ? { words, text: words.join(' '), isName: true, thing } : literal(directionIn(words)),
  ];
  return { parts, forms: [parts], exit };
}

/** Whether a command is spelt just as the world spells it, with a thing that is at hand or an exit that is there. */
export function isExact(situation: Situation, text: string): boolean {
  return exactReading(situation, text) !== undefined;
}

/** The typed words without an afterthought, and with a verb that the game lacks changed for one that it has. */
function knownWords({ world }: Situation, text: string): string[] {
  const { verbs, directions, words, byWord } = vocabularyOf(world);
  const typed = wordsIn(text);
  const last = typed.at(-1) ?? '';
  if (typed.length > 2 && AFTERTHOUGHTS.includes(last) && !words.has(last) && !byWord.has(last)) typed.pop();
  const [verb = '', ...rest] = typed;
  const spare = (verbs.has(verb) || directions.has(verb) ? '' : (SPARE_VERBS.get(verb) ?? '')).split(' ');
  return verbs.has(spare[0] ?? '') && (spare.length === 1 || rest.length === 0) ? [...spare, ...rest] : typed;
}

/** Reads one command. `chosen` has the things that the player has said are meant, by the index of their parts. */
export function readCommand(
  situation: Situation,
  text: string,
  chosen: ReadonlyMap<number, string> = new Map(),
): Reading {
  const exact = exactReading(situation, text);
  if (exact) return exact;
  const vocabulary = vocabularyOf(situation.world);
  const atHand = thingsAtHand(situation);
  const isSeen = seenWords(situation);
  const cut = partsOf(vocabulary, knownWords(situation, text));
  // A word from the room's text that only describes the next thing, as in "heavy door".
  const isAdjective = ({ isName, text: word }: Part, index: number) =>
    index > 0 &&
    !isName &&
    cut[index + 1]?.isName &&
    !vocabulary.words.has(word) &&
    !SELF.includes(word) &&
    isSeen(word);

  let doubt: Reading['doubt'];
  const typed = cut
    .filter((part, index) => !isAdjective(part, index))
    .map((part, at): Part => {
      const all =
        at > 0 && isPronoun(part)
          ? meantByIt(situation, atHand)
          : part.isName
            ? meantBy(situation, atHand, part)
            : [];
      const things = all.filter(
        ({ role, name }) => (chosen.get(at) ?? thingKey(role, name)) === thingKey(role, name),
      );
      if (things.length > 1) doubt ??= { at, things };
      return { ...part, thing: things.length === 1 ? things[0] : undefined };
    });

  const [verb, ...rest] = typed;
  const forms = [typed, withParticleFirst(typed)];
  const goes = verb?.text === 'go' || verb?.text === 'enter';
  const way = verb?.text === 'unlock' ? rest.slice(0, 1) : rest;
  const exit = (goes || verb?.text === 'unlock') && way.length > 0 ? exitNamed(situation, way) : undefined;
  if (exit && goes) {
    const parts = [literal('go'), literal(directionIn(wordsIn(exit.direction)))];
    return { parts, forms: [...forms, parts], exit };
  }
  // Rules about taking a thing must see it, however its place is given.
  const isFrom =
    verb?.text === 'take' &&
    rest[0]?.isName &&
    ['from', 'off', 'out'].includes(rest[1]?.text ?? '') &&
    rest.length > 2;
  const parts = isFrom ? typed.slice(0, 2) : typed;
  return { parts, forms: [...forms, parts], exit, doubt };
}

/** Whether a part is a word such as "it". */
export function isPronoun({ isName, text }: Part): boolean {
  return !isName && PRONOUNS.has(text);
}
