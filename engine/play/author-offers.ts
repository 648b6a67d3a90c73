// What the editor's console suggests. Unlike a player, the author may know the rules.
import { commandKey, sameName, wordsOf } from '../base/text';
import { alternativesOf } from '../model/records';
import { aliased, typedFor } from '../model/verbs';
import type { World } from '../world/world';
import { firstFailing, isDark, listedExits } from './conditions';
import { situationOf } from './effects';
import type { Game, Situation } from './game';
import { whichChoices } from './friendly/lines';
import { possibleCommands } from './offers';
import { phrasingKey } from './rephrasing';

/** For each rule that would run here, the alternatives of its command that can be typed as they stand. A general one always runs. */
function ruleCommands(situation: Situation): { wordings: string[]; isGeneral: boolean }[] {
  const { settings } = situation.world;
  const reachesRules = (command: string) =>
    wordsOf(command).at(-1) !== '*' && command !== 'quit' && aliased(settings, command) === undefined;
  return settings.rules
    .filter(
      ({ kind, room = situation.room.name, conditions }) =>
        kind === 'on' && sameName(room, situation.room.name) && !firstFailing(situation, conditions),
    )
    .map(({ command, room, conditions }) => ({
      wordings: alternativesOf(command).filter(reachesRules),
      isGeneral: room === undefined && conditions.length === 0,
    }));
}

/**
 * The player's possible commands, with those of the rules that would run here and the exits that darkness hides. With
 * `most`, they are so many at most, and each rule gives only its first wording.
 */
export function authorCommands(world: World, game: Game, most = Infinity): string[] {
  const { settings } = world;
  const isFriendly = settings.options.has('friendly');
  if (game.ending)
    return isFriendly ? ['undo', 'restart'].flatMap((command) => typedFor(settings, command) ?? []) : [];
  const players = possibleCommands(world, game, most);
  const situation = situationOf({ world, game });
  if (game.asking || (settings.rules.length === 0 && !isDark(situation))) return players;

  const keyFor = isFriendly ? phrasingKey : commandKey;
  const offered = new Set(players.map(keyFor));
  const rules = ruleCommands(situation);
  const commandsOf = (general: boolean) =>
    rules
      .filter(({ isGeneral }) => isGeneral === general)
      .flatMap(({ wordings }) => (most === Infinity ? wordings : wordings.slice(0, 1)))
      .filter((command) => !offered.has(keyFor(command)) && offered.add(keyFor(command)));
  const exits = listedExits(situation).flatMap(
    ({ direction }) => typedFor(settings, `go ${direction}`) ?? [],
  );
  return [
    ...new Set([
      ...whichChoices(world, game),
      ...exits,
      ...commandsOf(false),
      ...players,
      ...commandsOf(true),
    ]),
  ].slice(0, most);
}
