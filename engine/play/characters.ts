// Talking to characters, and asking them for hints.
import { draw } from '../base/chance';
import { keyOf } from '../base/text';
import { EVERYONE, type Character } from '../model/records';
import { characterCalled, withoutTo } from '../model/verbs';
import { refuse, type Situation, type Turn } from './game';
import { say } from './say';

const MOST_HINTS = 5;

function addressing(reply: (situation: Situation, character: Character) => Turn) {
  return (situation: Situation, phrase: string): Turn => {
    const character = characterCalled(situation.room.characters, phrase);
    return character ? reply(situation, character) : refuse(situation, 'nobody', { name: withoutTo(phrase) });
  };
}

/** Has a character greet the player. */
export const talk = addressing(({ world, game }, { name, greeting }) => ({
  game,
  output: [say(world, 'says', { name, text: greeting })],
}));

/** Has a character give a hint that it has not given before, and if it can, one that nobody has. */
export const ask = addressing(({ world, game }, { name }) => {
  const by = keyOf(name);
  const { hints } = world.settings;
  const own = game.told.filter((hint) => hint.by === by);
  const outside = (told: typeof game.told) => (text: string) => !told.some((hint) => hint.text === text);
  const untold = [...new Set([by, EVERYONE].flatMap((each) => hints.get(each) ?? []))].filter(outside(own));
  const unheard = untold.filter(outside(game.told));
  const pool = unheard.length > 0 ? unheard : untold;
  const text = pool[draw(game.seed, 'hint', game.told.length, pool.length)];
  if (text === undefined || own.length >= MOST_HINTS)
    return { game, output: [say(world, 'no-more-hints', { name })] };
  return {
    game: { ...game, told: [...game.told, { by, text }] },
    output: [say(world, 'says', { name, text })],
  };
});
