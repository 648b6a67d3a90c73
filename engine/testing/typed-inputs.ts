// Random input for a game, as players type it: mostly sensible, and in many spellings.
import { wordsOf } from '../base/text';
import { alternativesOf } from '../model/records';
import { descriptionOf } from '../play/conditions';
import { situationOf } from '../play/effects';
import { AFTERTHOUGHTS, JOINERS, SPARE_VERBS } from '../world/friendly-words';
import { itemsIn, type Game } from '../play/game';
import { shownItem, shownRoom } from '../play/names';
import { possibleCommands } from '../play/offers';
import { bestReply } from '../play/questions';
import { itemUses } from '../world/items';
import { roomAt, type World } from '../world/world';

type Roll = (limit: number) => number;

/** A word in capitals stands for one of its `fillings`. */
const FORMS = [
  ...['WAY', 'WAY', 'go WAY', 'walk WAY', 'run to PLACE', 'go to the PLACE', 'enter PLACE', 'enter THING'],
  ...['back', 'go back', 'go down WORD', 'put THING and some THING into THING', 'give THING, THING'],
  ...['enter', 'exit', 'get in', 'get out', 'go', 'go WORD', 'look WAY', 'climb WAY', 'go JOINER THING'],
  ...['get THING', 'take the THING', 'grab my THING', 'pick up THING', 'pick THING up', 'take WORD THING'],
  ...['take THING from THING', 'take THING and THING', 'drop THING, THING and THING', 'take all', 'take'],
  ...['drop THING', 'put down THING', 'put THING down', 'drop all', 'drop everything', 'take WORD'],
  ...['x THING', 'look at THING', 'l THING', 'examine a THING', 'x WORD', 'x me', 'look JOINER THING'],
  ...['talk', 'speak to THING', 'talk with THING', 'ask THING about THING', 'ask WORD about WORD'],
  ...['unlock WAY', 'unlock', 'unlock THING', 'unlock door with THING', 'use THING', 'use THING', 'use'],
  ...[
    'l',
    'look around',
    'i',
    'inv',
    'z',
    'wait',
    'wait WORD',
    'g',
    'again',
    'undo',
    'undo',
    'help',
    'score',
  ],
  ...['SPARE', 'SPARE THING', 'VERB', 'VERB THING', 'VERB THING JOINER', 'VERB JOINER THING', 'VERB WORD'],
  ...['VERB THING JOINER THING', 'VERB JOINER', 'take JOINER', 'THING', 'frobnicate THING', 'map', 'lives'],
];
const USUAL_WAYS = ['n', 's', 'e', 'w', 'ne', 'nw', 'se', 'sw', 'south west', 'u', 'd', 'inside', 'outside'];
const ODD_LINES = ['', ' ', '.', '?', 'the', 'then', '"', '*', 'go \x1b[2J', 'x\u00a0it', 'restart'];

function fillings(world: World, game: Game): Record<string, readonly string[]> {
  const situation = situationOf({ world, game });
  const { room } = situation;
  const near = [...game.inventory, ...itemsIn(game, room)];
  const names = [
    ...near,
    ...near.map((item) => shownItem(world, item)),
    ...room.characters.map(({ name }) => name),
  ];
  const anywhere = [...itemUses(world).values()].map(({ name }) => name);
  const directions = room.exits.map(({ direction }) => direction);
  return {
    THING: [
      ...names,
      ...names.flatMap((name) => name.split(/[ -]/)),
      ...anywhere.slice(0, 6),
      'it',
      'it',
      'them',
    ],
    WAY: [...directions, ...directions, ...directions, ...USUAL_WAYS],
    PLACE: room.exits.flatMap(({ to }) => wordsOf(shownRoom(roomAt(world, to)))),
    WORD: [...descriptionOf(situation).flatMap(wordsOf), 'window', 'plugh'],
    JOINER: [...JOINERS, 'into', 'onto', 'beneath', 'using'],
    SPARE: [...SPARE_VERBS.keys()],
    VERB: ['take', 'look', ...authorsCommands(world, game).map((command) => wordsOf(command)[0] ?? '')],
  };
}

/** The commands of this room's actions, and of the rules for it or for anywhere. */
function authorsCommands(world: World, game: Game): string[] {
  const { name, actions } = roomAt(world, game.room);
  const rules = world.settings.rules.filter(({ room = name }) => room === name);
  return [
    ...rules.flatMap(({ command }) => alternativesOf(command)),
    ...actions.map(({ command }) => command),
  ];
}

/** Makes a function that gives the next line to type in a game of a world. */
export function randomPlayer(world: World, roll: Roll): (game: Game) => string {
  const pick = (pool: readonly string[] = []) => pool[roll(pool.length)] ?? '';
  const isFriendly = world.settings.options.has('friendly');

  function command(game: Game): string {
    const sort = roll(isFriendly ? 12 : 7);
    if (sort < 3)
      return pick(authorsCommands(world, game)).replace('*', () => pick(fillings(world, game).THING));
    if (sort < 6) return pick(possibleCommands(world, game));
    const pools = fillings(world, game);
    return pick(FORMS).replace(/[A-Z]+/g, (word) => pick(pools[word]));
  }

  function line(game: Game): string {
    const text = command(game);
    const respellings = [
      () => text.toUpperCase(),
      () => `${text}${pick(['.', '!', '?'])}`,
      () => ` ${text.replace(' ', '  ')} `,
      () => text.replaceAll('-', ' ').replaceAll("'", '’'),
      () => text.normalize('NFD'),
      () => `${text} ${pick(AFTERTHOUGHTS)}`,
      () => `${text}${pick([' then ', '. ', ' and then ', ', then ', ' and '])}${line(game)}`,
      () => pick([...ODD_LINES, ...[...world.settings.aliases.keys()].filter((word) => word !== 'q')]),
    ];
    return respellings[roll(20)]?.() ?? text;
  }

  return (game) => {
    const { asking, memory } = game;
    if (asking) return roll(3) > 0 ? (bestReply(world, asking) ?? '') : pick(['', 'no', '7', 'undo', 'look']);
    if (memory.which && roll(4) > 0) {
      const words = pick(memory.which.among).split(/[; -]/).slice(1);
      return pick([words.join(' '), pick(words), `the ${pick(words)} one`]);
    }
    // These have nothing to go back to at the start, and only then.
    if (isFriendly && !memory.before && roll(3) === 0) return pick(['undo', 'again', 'x it']);
    return roll(400) === 0 ? pick(['quit', 'Quit.', 'q']) : line(game);
  };
}
