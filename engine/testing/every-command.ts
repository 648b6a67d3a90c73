// All that the analysis takes a player of a world with rules to be able to do, played through the game's own `step`.
import { wordingKey, wordsOf } from '../base/text';
import { wholeCellOf } from '../model/grid';
import { alternativesOf, type Cell } from '../model/records';
import { aliased } from '../model/verbs';
import { situationOf } from '../play/effects';
import { whichChoices } from '../play/friendly/lines';
import { isExact, isPronoun, readCommand } from '../play/friendly/reading';
import { vocabularyOf } from '../play/friendly/vocabulary';
import { itemsIn, type Game, type Turn } from '../play/game';
import { rightAnswer } from '../play/questions';
import { start, step } from '../play/step';
import { noVisits } from '../play/visits';
import { withPlainVerb, wordsIn } from '../world/friendly-words';
import { itemUses } from '../world/items';
import type { Room, World } from '../world/world';

const NONSENSE = 'plugh';

/** Every command, spelt as the world spells it. */
function commandsOf(world: World): string[] {
  const { rules, aliases, options } = world.settings;
  const items = [...itemUses(world).values()].map(({ name }) => name);
  const exits = world.rooms.flatMap((room) => room.exits);
  const directions = [...new Set(exits.map(({ direction }) => direction))];
  const filled = (command: string) =>
    wordsOf(command).at(-1) === '*'
      ? [NONSENSE, ...items, ...directions].map((word) => command.slice(0, -1) + word)
      : command;
  const unlocking = [
    ...directions.map((direction) => `unlock ${direction}`),
    ...exits.flatMap(({ lock }) => (lock === undefined ? [] : `use ${lock}`)),
  ];
  const commands = [
    ...directions.map((direction) => `go ${direction}`),
    ...['take', 'drop', 'examine'].flatMap((verb) => items.map((item) => `${verb} ${item}`)),
    ...['dig', 'look', 'inventory', 'wait', NONSENSE],
    ...world.rooms.flatMap(({ actions }) => actions.map(({ command }) => command)),
    ...[...aliases.values()].map(({ word }) => word),
    ...rules.flatMap(({ command }) => alternativesOf(command).flatMap(filled)),
    ...(options.has('friendly') ? unlocking : []),
  ];
  return [...new Set(commands)];
}

/** Whether the friendly parser would split a line or look into its memory, unless the line names a thing or an exit just so. */
function isShorthand(world: World, text: string): boolean {
  const { wholeCommands, abbreviations } = vocabularyOf(world);
  const plain = withPlainVerb(wordsIn(text)).join(' ');
  const joins = (word: string) =>
    word === 'then' || word === 'and' || (word.endsWith('.') && !abbreviations.has(word));
  return (
    /^(undo|restart|again|(take|drop) (all|everything))$/.test(plain) ||
    (wordsOf(wordingKey(text)).slice(0, -1).some(joins) && !wholeCommands.has(wordsIn(text).join(' '))) ||
    readCommand(situationOf({ world, game: start(world).game }), text).parts.some(isPronoun)
  );
}

const NOTHING_SCORED: Game['scored'] = new Set();
const NOTHING_TOLD: Game['told'] = [];
const NO_MEMORY: Game['memory'] = { headStart: undefined };

/** The game without what no condition can tell, and with every room's items listed, so that equal games look alike. */
export function bare({ rooms }: World, game: Game): Game {
  const listOf = (room: Room) => [room.id, itemsIn(game, room)] as const;
  return {
    ...game,
    contents: game.contents.size === rooms.length ? game.contents : new Map(rooms.map(listOf)),
    scored: NOTHING_SCORED,
    points: 0,
    told: NOTHING_TOLD,
    memory: NO_MEMORY,
    moves: 0,
    visits: noVisits(),
  };
}

/** A command with the replies to any "Which do you mean?", or the reply to a question, and the turn that it comes to. */
export interface Choice {
  readonly inputs: readonly string[];
  readonly turn: Turn;
}

/** Makes a function that plays each choice in a `bare` game. The player knows the answers, and starts in `cell` if asked. */
export function chooser(world: World, cell?: Cell): (game: Game) => Choice[] {
  const { settings, rooms } = world;
  const commands = commandsOf(world).map((command) => {
    const text = aliased(settings, command) ?? command;
    return { command, text, onlyExact: settings.options.has('friendly') && isShorthand(world, text) };
  });
  return (game) => {
    const choices: Choice[] = [];
    const play = (from: Game, inputs: readonly string[]) => {
      const turn = step(world, from, inputs.at(-1) as string);
      if (turn.game.ending === 'quit') return;
      const replies = turn.game.ending || !turn.game.memory.which ? [] : whichChoices(world, turn.game);
      if (replies.length === 0) choices.push({ inputs, turn });
      // No command names more than a few things, and a reply that picks none must not be given for ever.
      else if (inputs.length < 4) for (const reply of replies) play(turn.game, [...inputs, reply]);
    };
    const { asking, ending } = game;
    if (ending) return [];
    if (asking?.for === 'answer') play(game, [rightAnswer(world, asking.question) ?? '']);
    else if (asking) play(game, [String((cell ?? wholeCellOf(rooms[0] as Room))[asking.for])]);
    else
      for (const { command, text, onlyExact } of commands)
        if (!onlyExact || isExact(situationOf({ world, game }), text)) play(game, [command]);
    return choices;
  };
}
