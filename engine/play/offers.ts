// What a front end can suggest to the player.
import { gridOf } from '../model/grid';
import { isShadowed, isVerb, typedFor, VERBS, type Verb } from '../model/verbs';
import type { World } from '../world/world';
import { isDark, listedExits } from './conditions';
import { situationOf } from './effects';
import { thingsAtHand } from './friendly/reading';
import { whichChoices } from './friendly/lines';
import { wordsIn } from '../world/friendly-words';
import { itemsIn, listedItems, type Game, type Situation } from './game';
import { isScenery, shownItem } from './names';

const MOST_CELL_CHOICES = 100;

/** In a name with spaces, the friendly parser would take one of these for the end of a command or for several things. */
const SPLITS_A_COMMAND = /[.,]|(^|\s)(then|and|all|everything)(\s|$)/i;

/** What the player can make out in a room, by the world's own names. */
export interface Sight {
  readonly exits: readonly string[];
  readonly items: readonly string[];
  readonly scenery: readonly string[];
  readonly characters: readonly string[];
}

/** What is in sight: no secret exit, and nothing at all in the dark. */
export function inSight(situation: Situation): Sight {
  if (isDark(situation)) return { exits: [], items: [], scenery: [], characters: [] };
  const { world, game, room } = situation;
  return {
    exits: listedExits(situation).map(({ direction }) => direction),
    items: listedItems(situation),
    scenery: itemsIn(game, room).filter((item) => isScenery(world, item)),
    characters: room.characters.map(({ name }) => name),
  };
}

/** Makes a function that gives what to type for an item at hand: the name that is shown, unless that could mean something else. */
export function typedNames(situation: Situation): (item: string) => string {
  const { world } = situation;
  if (!world.settings.options.has('friendly')) return (item) => item;
  const bearers = new Map<string, number>();
  for (const { names } of thingsAtHand(situation))
    for (const name of new Set(names)) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return (item) => {
    const shown = shownItem(world, item);
    const words = wordsIn(shown).join(' ');
    return words !== '' && bearers.get(words) === 1 && !SPLITS_A_COMMAND.test(shown) ? shown : item;
  };
}

/**
 * The inputs that would do something here, exits first. At a question they are its choices, where it has any.
 * They follow from what is in sight, and never from the author's rules, so they give no puzzle away.
 * With `most`, only the first so many are worked out, which spares looking at the rest of a huge room.
 */
export function possibleCommands(world: World, game: Game, most = Infinity): string[] {
  const commands = new Set<string>();
  for (const command of eachCommand(world, game)) {
    if (commands.size >= most) break;
    if (command !== undefined) commands.add(command);
  }
  return [...commands];
}

/** Absent stands for a command that cannot be typed. */
function* eachCommand(world: World, game: Game): Generator<string | undefined> {
  const { settings } = world;
  const { asking } = game;
  if (game.ending) return;
  if (asking?.for === 'answer' && asking.question.kind === 'boolean') yield* ['true', 'false'];
  if (asking) return;
  yield* whichChoices(world, game);

  const situation = situationOf({ world, game });
  const { room } = situation;
  const { exits, items, scenery, characters } = inSight(situation);
  const isLit = !isDark(situation);
  const named = typedNames(situation);
  /** What each verb could be used on. Null: it stands alone. */
  const objects: Record<Verb, readonly string[] | null> = {
    go: exits,
    take: items,
    drop: game.inventory,
    talk: characters,
    ask: characters,
    examine: isLit ? [...items, ...scenery, ...game.inventory] : [],
    ...{
      look: null,
      inventory: null,
      help: null,
      score: null,
      lives: null,
      map: null,
      clue: null,
      dig: null,
    },
    quit: [],
  };
  const verbs = [...VERBS.keys()].filter((verb) => isVerb(settings, verb));
  for (const verb of verbs) {
    const isOfItem = VERBS.get(verb)?.takes === 'item';
    for (const word of objects[verb] ?? [])
      yield typedFor(
        settings,
        `${verb} ${isOfItem && !settings.options.has('aliases-only') ? named(word) : word}`,
      );
  }
  if (isLit) for (const { command } of room.actions) if (!isShadowed(settings, room, command)) yield command;
  for (const verb of verbs) if (!objects[verb]) yield typedFor(settings, verb);
  if (settings.options.has('friendly')) yield typedFor(settings, 'wait');
}

/** While the game asks where to start, the rows or columns that have a room: all of them, or an even spread of many. */
export function cellChoices(world: World, { asking }: Game): string[] {
  if (!asking || asking.for === 'answer') return [];
  const { rows, columns, roomOn } = gridOf(world.rooms);
  const all = asking.for === 'row' ? rows : columns.filter((column) => roomOn(asking.row, column));
  const stride = Math.ceil(all.length / MOST_CELL_CHOICES);
  return all.filter((_, index) => index % stride === 0).map(String);
}
