// Whether a text is something that a player of a world might mean as a command, wherever it is typed.
import { commandKey } from '../base/text';
import { alternativesOf } from '../model/records';
import { understand } from '../model/verbs';
import type { World } from '../world/world';
import { partsOf } from './friendly/phrases';
import { vocabularyOf } from './friendly/vocabulary';
import { SPARE_VERBS, wordsIn } from '../world/friendly-words';
import { fitsAlternative } from './plain';

function hasFriendlyVerb(world: World, input: string): boolean {
  const vocabulary = vocabularyOf(world);
  const [first = ''] = input.split(/\.\s|\sthen\s/i);
  const verb = partsOf(vocabulary, wordsIn(first))[0]?.text ?? '';
  return vocabulary.verbs.has(verb) || SPARE_VERBS.has(verb);
}

/**
 * Makes a function that says whether an input is a command of the game, an alias, an action or a rule's command. A rule for
 * `*` alone does not count, since it tells no text from another, and nor does a sentence that only starts as a command does.
 */
export function knowing(world: World): (input: string) => boolean {
  const { settings, rooms } = world;
  let written: { whole: Set<string>; open: string[] } | undefined;
  const gather = () => {
    const rules = settings.rules.flatMap(({ command }) => alternativesOf(command).map(commandKey));
    const actions = rooms.flatMap((room) => room.actions.map(({ command }) => commandKey(command)));
    return { whole: new Set([...actions, ...rules]), open: rules.filter((each) => each.endsWith(' *')) };
  };
  return (input) => {
    if (understand(settings, input)) return true;
    const [{ whole, open }, typed] = [(written ??= gather()), commandKey(input)];
    if (whole.has(typed)) return true;
    // Prose is full of verbs: "You take the lamp."
    if (/[.!?]['"]?$/.test(typed)) return false;
    return (
      open.some((each) => fitsAlternative(each, typed)) ||
      (settings.options.has('friendly') && hasFriendlyVerb(world, input))
    );
  };
}
