// The game's own answer to a command that the friendly parser has read.
import { sameName } from '../../base/text';
import type { Exit } from '../../model/records';
import { isVerb, VERBS, type Verb } from '../../model/verbs';
import { obey, shutGate } from '../commands';
import { isDark, liesHere, listedExits } from '../conditions';
import { carries, notUnderstood, refuse, withPassed, type Answer, type Situation } from '../game';
import { isScenery } from '../names';
import { say } from '../say';
import { thingsWith, type Part } from './phrases';
import { isPronoun, seenWords, thingsAtHand, type Reading } from './reading';
import { vocabularyOf } from './vocabulary';
import { isUsualDirection, JOINERS } from '../../world/friendly-words';

const textOf = (parts: readonly Part[]) => parts.map(({ text }) => text).join(' ');

/** A refusal that shows that the command was understood. */
const declined: typeof refuse = (...values) => ({ ...refuse(...values), field: 'cleared' });

/** The reply to a command that the game has no use for: it names a word that it does not know, if there is one. */
function pointless(situation: Situation, [verb, ...rest]: readonly Part[]): Answer {
  const { verbs, words, byWord } = vocabularyOf(situation.world);
  const isKnown = (word: string) =>
    verbs.has(word) || words.has(word) || byWord.has(word) || isUsualDirection([word]);
  if (!verb) return notUnderstood(situation, 'unknown');
  if (!isKnown(verb.text)) return notUnderstood(situation, 'unknown-word', { word: verb.text });
  const isSeen = seenWords(situation);
  for (const part of rest) {
    if (isPronoun(part) && !part.thing) return notUnderstood(situation, 'no-it', { word: part.text });
    const word = part.thing ? undefined : part.words.find((each) => !isKnown(each) && !isSeen(each));
    if (word !== undefined) return notUnderstood(situation, 'unknown-word', { word });
  }
  return notUnderstood(situation, verbs.has(verb.text) ? 'nothing-happens' : 'unknown');
}

/** Whether some words name only what the room's text speaks of, and nothing that might be found elsewhere. */
function isBackground(situation: Situation, parts: readonly Part[]): boolean {
  const { world } = situation;
  const words = parts.flatMap((part) => part.words);
  const movable = thingsWith(vocabularyOf(world), words).some(({ name }) => !isScenery(world, name));
  return !movable && words.every(seenWords(situation));
}

function handle(situation: Situation, verb: 'take' | 'drop' | 'examine', parts: readonly Part[]): Answer {
  const rest = parts.slice(1);
  const [object] = rest;
  if (!object) return notUnderstood(situation, 'no-object', { verb });
  const isLoose = (part: Part) =>
    !part.thing && (isPronoun(part) || (JOINERS.has(part.text) && part.text !== 'of'));
  if (rest.some(isLoose)) return pointless(situation, parts);
  if (verb !== 'drop' && isDark(situation)) return obey(situation, { verb, word: object.text });

  const thing = rest.length === 1 ? object.thing : undefined;
  const isNear = thing !== undefined && thingsAtHand(situation).includes(thing);
  const item = thing && (isNear || isPronoun(object)) ? thing.name : textOf(rest);
  if (isNear && thing.role === 'item') {
    const isHeld = verb === 'take' && carries(situation.game, item) && !liesHere(situation, item);
    return isHeld ? declined(situation, 'already-carried', { item }) : obey(situation, { verb, word: item });
  }
  if (verb === 'drop') return declined(situation, 'not-carried', { item });
  if (!isNear && !isBackground(situation, rest)) return declined(situation, 'no-item', { item });
  return declined(situation, verb === 'take' ? 'scenery' : 'nothing-special', { item });
}

function address(situation: Situation, verb: 'talk' | 'ask', parts: readonly Part[]): Answer {
  const rest = parts.slice(1);
  const { characters } = situation.room;
  const thing = rest[0]?.thing;
  if (thing?.role === 'item' || (rest.length === 0 && characters.length !== 1))
    return pointless(situation, parts);
  const isHere = ({ name }: { name: string }) => rest.length === 0 || (thing && sameName(name, thing.name));
  const cut = rest.findIndex(({ text }) => text === 'about');
  const word = characters.find(isHere)?.name ?? textOf(cut > 0 ? rest.slice(0, cut) : rest);
  return obey(situation, { verb, word });
}

/** Whether a part of a command is a direction, here or anywhere. */
export function isDirection({ world }: Situation, { words, text }: Part): boolean {
  return isUsualDirection(words) || vocabularyOf(world).directions.has(text);
}

function isLocked({ game }: Situation, exit: Exit): exit is Exit & { lock: string } {
  return exit.lock !== undefined && !game.passed.has(exit.id);
}

/** Opens an exit's lock without going through. */
function unlock(situation: Situation, exit: Exit): Answer {
  const { world, game } = situation;
  const { direction, lockTexts } = exit;
  const shut = shutGate(situation, exit);
  if (shut) return { ...shut, field: 'cleared' };
  if (!isLocked(situation, exit)) return declined(situation, 'not-locked', { direction });
  const opens = carries(game, exit.lock);
  const line = say(world, opens ? 'unlock' : 'locked', { direction, item: exit.lock });
  const output = [{ ...line, text: (opens ? lockTexts?.open : lockTexts?.closed) ?? line.text }];
  return { game: opens ? withPassed(game, exit.id) : game, output, field: 'cleared' };
}

/** Whether a lock on an exit may be what a part of a command means. Any other thing is not. */
export function mayBeDoor(part: Part | undefined): boolean {
  const words = part?.thing?.words;
  return !words || ['door', 'gate', 'grate', 'hatch', 'lock'].some((word) => words.has(word));
}

function unlockSomething(situation: Situation, { parts, exit }: Reading): Answer {
  const [, object] = parts;
  if (exit) return unlock(situation, exit);
  if (object && isDirection(situation, object))
    return declined(situation, 'no-exit', { direction: object.text });
  const locked = listedExits(situation).filter((each) => isLocked(situation, each));
  const meant = locked.find(({ lock }) => carries(situation.game, lock)) ?? locked[0];
  return meant && mayBeDoor(object) ? unlock(situation, meant) : pointless(situation, parts);
}

function use(situation: Situation, parts: readonly Part[]): Answer {
  const [, object] = parts;
  if (!object) return notUnderstood(situation, 'no-object', { verb: 'use' });
  const key = object.thing?.name ?? '';
  const exit = listedExits(situation).find((each) => isLocked(situation, each) && sameName(each.lock, key));
  if (!exit || !mayBeDoor(parts[3])) return pointless(situation, parts);
  return carries(situation.game, key)
    ? unlock(situation, exit)
    : declined(situation, 'not-carried', { item: isPronoun(object) ? key : object.text });
}

function go(situation: Situation, { parts, exit }: Reading): Answer {
  if (exit) return obey(situation, { verb: 'go', word: exit.direction });
  const [, way, more] = parts;
  // "You can't go through arch from here" would be false as well as clumsy.
  return way &&
    !more &&
    (isDirection(situation, way) || !(way.isName || way.words.every(seenWords(situation))))
    ? declined(situation, 'no-exit', { direction: way.text })
    : notUnderstood(situation, 'no-direction');
}

function ownVerb(situation: Situation, verb: Verb, reading: Reading): Answer {
  const { parts } = reading;
  if (verb === 'go') return go(situation, reading);
  if (verb === 'take' || verb === 'drop' || verb === 'examine') return handle(situation, verb, parts);
  if (verb === 'talk' || verb === 'ask') return address(situation, verb, parts);
  if (parts.length === 1 && !VERBS.get(verb)?.takes) return obey(situation, { verb, word: '' });
  const reply = pointless(situation, parts);
  // "look under the mat", "look north".
  const looks = verb === 'look' && reply.output[0]?.key === 'nothing-happens';
  return looks ? declined(situation, isDark(situation) ? 'dark' : 'nothing-special') : reply;
}

/** What the game does about a command that no rule has answered. */
export function answerTo(situation: Situation, reading: Reading): Answer {
  const { world, game, room } = situation;
  const { parts } = reading;
  const verb = parts[0]?.text ?? '';
  if (isVerb(world.settings, verb)) return ownVerb(situation, verb, reading);
  if (verb === 'unlock') return unlockSomething(situation, reading);
  if (verb === 'use') return use(situation, parts);
  if (verb !== 'wait' || parts.length > 1) return pointless(situation, parts);
  // An action answers only in place of a refusal, and the author's own "wait" comes first.
  const hasAction = room.actions.some(
    ({ command }) =>
      vocabularyOf(world)
        .actions.get(command)
        ?.parts.map(({ text }) => text)
        .join(' ') === 'wait',
  );
  return { game, output: [say(world, 'wait')], field: 'cleared', ...(hasAction && { refused: true }) };
}
