// Typed lines in a world without the friendly parser.
import { commandKey, wordsOf } from '../base/text';
import { alternativesOf } from '../model/records';
import { aliased, understand } from '../model/verbs';
import type { World } from '../world/world';
import { obey } from './commands';
import { situationOf } from './effects';
import { notUnderstood, type Game, type Situation } from './game';
import { commandTurn, unseenTurn, type TimedTurn } from './turn';

const alternatives = new WeakMap<object, Map<string, readonly string[]>>();

/** Whether the `commandKey` of a command fits that of one alternative, whose last word may be `*`. */
export function fitsAlternative(alternative: string, typed: string): boolean {
  const isOpen = alternative === '*' || alternative.endsWith(' *');
  return isOpen ? typed.startsWith(alternative.slice(0, -1)) : typed === alternative;
}

/** Makes a function that says whether a command fits a rule's COMMAND. */
function fitting({ structureKey }: World, text: string): (command: string) => boolean {
  const known = alternatives.get(structureKey) ?? new Map<string, readonly string[]>();
  alternatives.set(structureKey, known);
  const typed = commandKey(text);
  return (command) => {
    let keys = known.get(command);
    if (!keys) known.set(command, (keys = alternativesOf(command).map(commandKey)));
    return keys.some((alternative) => fitsAlternative(alternative, typed));
  };
}

/** Plays a trimmed line. */
export function playPlain(world: World, game: Game, typed: string): TimedTurn {
  const text = aliased(world.settings, typed) ?? typed;
  const command = understand(world.settings, typed);
  const answer = (situation: Situation) =>
    command ? obey(situation, command) : notUnderstood(situation, 'unknown');
  if (text === '' || command?.verb === 'quit') return unseenTurn(world, answer(situationOf({ world, game })));
  return commandTurn(world, game, {
    plain: wordsOf(text).join(' '),
    fits: text === 'quit' || world.settings.rules.length === 0 ? () => false : fitting(world, text),
    actions: () => [typed, text].map(commandKey),
    answer,
  });
}
