// The COMMANDs of `on` rules, in a form in which they can be compared without playing.
import { commandKey, wordsOf } from '../base/text';
import { alternativesOf } from '../model/records';
import { directionIn, isUsualDirection, withPlainVerb, wordsIn } from './friendly-words';
import type { WorldStructure } from './world';

/** One alternative of a COMMAND. */
export interface CommandForm {
  readonly written: string;
  /** Two alternatives with one key fit the same commands. It ends in `*` if further words follow. */
  readonly key: string;
  /** The keys of alternatives that are certain to fit all that this one does, its own among them. */
  readonly coveredBy: readonly string[];
  /** The words that the friendly parser starts from, joined by spaces. */
  readonly words?: string;
  /** It is just the name of some exit. */
  readonly isExit?: true;
}

function plainForm(written: string): CommandForm {
  const key = commandKey(written);
  const words = wordsOf(key);
  return {
    written,
    key,
    coveredBy: [key, ...words.map((_, count) => [...words.slice(0, count), '*'].join(' '))],
  };
}

function friendlyForm(written: string): CommandForm {
  const open = wordsOf(written).at(-1) === '*';
  const typed = wordsIn(written).slice(0, open ? -1 : undefined);
  const isMove = !open && isUsualDirection(typed);
  const [verb, ...rest] = isMove ? ['go', ...typed] : withPlainVerb(typed, open);
  const objects = verb === 'go' && !open && isUsualDirection(rest) ? [directionIn(rest)] : rest;
  const key = [...(verb === undefined ? [] : [verb]), ...objects, ...(open ? ['*'] : [])].join(' ');
  // Where a longer start ends depends on the names of things, so only a verb's `*` is certain.
  const coveredBy = [key, '*', ...(rest.length > 0 ? [`${verb ?? ''} *`] : [])];
  return { written, key, coveredBy, words: typed.join(' ') };
}

/** Every edit asks again for all of a world's rules. Typing leaves old commands behind, so there is a limit. */
const known = { plain: new Map<string, CommandForm[]>(), friendly: new Map<string, CommandForm[]>() };
const MOST_KNOWN = 100_000;

/** Makes a function that gives the alternatives of a COMMAND, as this world's parser reads them. */
export function commandFormer({
  rooms,
  settings,
}: WorldStructure): (command: string) => readonly CommandForm[] {
  const isFriendly = settings.options.has('friendly');
  const forms = isFriendly ? known.friendly : known.plain;
  const written = new Set<string>();
  for (const { exits } of isFriendly ? rooms : []) for (const { direction } of exits) written.add(direction);
  const directions = new Set<string | undefined>([...written].map((each) => wordsIn(each).join(' ')));
  return (command) => {
    let found = forms.get(command);
    if (!found) {
      if (forms.size >= MOST_KNOWN) forms.clear();
      found = alternativesOf(command).map((each) => (isFriendly ? friendlyForm(each) : plainForm(each)));
      forms.set(command, found);
    }
    // An exit's name alone means going there, unless the game has such a verb. Either way it is no other command.
    const isOddExit = ({ words, key }: CommandForm) =>
      directions.has(words) && !key.endsWith('*') && !isUsualDirection([words ?? '']);
    return found.some(isOddExit)
      ? found.map((form) =>
          isOddExit(form)
            ? {
                ...form,
                isExit: true as const,
                key: `;${form.words ?? ''}`,
                coveredBy: [`;${form.words ?? ''}`, '*'],
              }
            : form,
        )
      : found;
  };
}
