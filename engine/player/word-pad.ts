// Buttons that build a command in the field: a verb, and then things, joining words, digits and words of the story.
import { commandKey } from '../base/text';
import { typedFor } from '../model/verbs';
import { isDark } from '../play/conditions';
import { situationOf } from '../play/effects';
import type { Game } from '../play/game';
import { whichChoices } from '../play/friendly/lines';
import { inSight, possibleCommands, typedNames } from '../play/offers';
import { compassPoint } from '../world/directions';
import type { World } from '../world/world';
import { fill, offerKeys, part, type Offer } from './elements';
import { wordAt } from './story-words';
import { DIRECTIONS, LONE_VERBS, ruleCommands, tapWordsOf } from './tap-words';
import { lineFor, textOf, type Tapped } from './tapped-line';
import { waysOf } from './ways';
import { isVerbAlone, type Pad } from './whole-commands';

/** The ways take two rows of at most so many. */
const WAYS_IN_ROW = { roomy: 4, most: 6 };
/** So many of the game's verbs that stand alone are in the last row. The others follow the author's verbs. */
const IN_LAST_ROW = 3;

/** The buttons of a world whose commands are its puzzles. `send` plays what the field holds. */
export function wordPad(world: World, offerOf: (command: string) => Offer, send: () => void): Pad {
  const { settings } = world;
  const input = part('input') as HTMLInputElement;
  const { verbs, joiners, longer, directed } = tapWordsOf(world);
  const secrets = new Set(ruleCommands(world).map(commandKey));
  const ways = waysOf(world, 2 * WAYS_IN_ROW.most);
  const isShort = (direction: string) => direction.length <= 'north'.length;
  const fitsOneRow = ways.length <= WAYS_IN_ROW[ways.every(isShort) ? 'most' : 'roomy'];
  const inRow = Math.max(WAYS_IN_ROW.roomy, Math.ceil(ways.length / (fitsOneRow ? 1 : 2)));
  let tapped: Tapped[] = [];
  let showsMore = false;
  let shown: { readonly game: Game; readonly list: string } | undefined;

  /** The pieces of what the field holds, which may have been typed over since the last tap. */
  function pieces(): Tapped[] {
    const text = input.value.trim();
    if (text !== textOf(tapped)) tapped = text === '' ? [] : [{ text, is: 'typed' }];
    return tapped;
  }

  function write(next: Tapped[]): void {
    tapped = next;
    // The player may type on from here, or press Enter.
    input.value = next.map(({ text }) => `${text} `).join('');
    offerKeys();
    input.scrollLeft = input.scrollWidth;
    input.dispatchEvent(new Event('input'));
  }

  /** Adds a piece. A command that can go no further is played at once. */
  function add(piece: Tapped, completes = false): void {
    const before = pieces();
    const verb = textOf(before);
    showsMore = false;
    write([...before, piece]);
    if (completes && verbs.includes(verb) && !longer.has(verb)) send();
  }

  function addDigit(digit: string): void {
    const last = pieces().at(-1);
    const grows = last?.is === 'number';
    write([
      ...tapped.slice(0, grows ? -1 : undefined),
      { text: (grows ? last.text : '') + digit, is: 'number' },
    ]);
  }

  function takeBack(): void {
    const last = pieces().at(-1);
    const text = last?.text.replace(last.is === 'number' ? /.$/ : last.is === 'typed' ? /\s*\S+$/ : /.*/, '');
    write([...tapped.slice(0, -1), ...(text ? [{ ...last, text }] : [])]);
  }

  const word = (text: string, completes = false): Offer => ({
    label: text,
    act: () => add({ text }, completes),
  });
  const verb = (text: string): Offer => ({ ...word(text), label: `${text}…` });
  const thing = (text: string): Offer => ({ label: text, act: () => add({ text, is: 'thing' }, true) });
  const digits = Array.from('1234567890', (label) => ({ label, act: () => addDigit(label), repeats: true }));
  const erase = { label: '⌫', name: 'Take back a word', act: takeBack, repeats: true };

  function way(direction: string, isBuilding: boolean): Offer | undefined {
    const command = typedFor(settings, `go ${direction}`);
    if (command === undefined) return undefined;
    const isLong = inRow > WAYS_IN_ROW.roomy && !isShort(direction);
    const label = (isLong ? compassPoint(direction)?.short.toUpperCase() : undefined) ?? direction;
    const { act } = isBuilding ? word(direction, true) : offerOf(command);
    return { label, name: direction, act, repeats: !isBuilding };
  }

  function show(game: Game): void {
    const situation = situationOf({ world, game });
    const { exits, items, scenery, characters } = inSight(situation);
    const [first] = pieces();
    const isBuilding = first !== undefined;
    // In the dark any usual way may be tried.
    const isOpen = (direction: string) => (isDark(situation) ? DIRECTIONS : exits).includes(direction);
    const otherWays = exits
      .filter((exit) => !ways.includes(exit))
      .flatMap((exit) => way(exit, isBuilding) ?? []);
    const more: Offer = {
      label: showsMore ? 'Back' : isBuilding ? '123' : 'More',
      act() {
        showsMore = !showsMore;
        show(game);
      },
    };

    let here: Offer[];
    let always: Offer[];
    if (isBuilding) {
      const things = [...[...game.inventory, ...items, ...scenery].map(typedNames(situation)), ...characters];
      const directions = directed.has(first.text)
        ? DIRECTIONS.filter((each) => !isOpen(each) || !ways.includes(each))
        : [];
      const offered = [...new Set(things)].map(thing);
      const unlisted = directions.filter((each) => !exits.includes(each)).map((each) => word(each, true));
      here = showsMore
        ? digits
        : first.text === 'go'
          ? [...otherWays, ...unlisted, ...offered]
          : [...offered, ...otherWays, ...unlisted];
      const isNew = (each: string) =>
        !here.some(({ label }) => label === each) && !(ways.includes(each) && isOpen(each));
      always = [erase, more, ...joiners.filter(isNew).map((each) => word(each))];
    } else {
      const commands = possibleCommands(world, game);
      const isAction = (command: string) => situation.room.actions.some((each) => each.command === command);
      const actions = commands.filter((command) => isAction(command) && !secrets.has(commandKey(command)));
      const alone = commands.filter((command) => isVerbAlone(world, command));
      const usual = alone.filter((command) => !/^(help|score|lives)$/.test(command)).slice(0, IN_LAST_ROW);
      const rest = alone
        .filter((command) => !usual.includes(command))
        .concat(typedFor(settings, 'quit') ?? []);
      here = showsMore
        ? [...digits, ...LONE_VERBS.map(verb)]
        : [
            ...[...whichChoices(world, game), ...actions].map(offerOf),
            ...otherWays,
            ...verbs.map(verb),
            ...rest.map(offerOf),
          ];
      always = [...usual.map(offerOf), more];
    }
    fill(
      'ways',
      ways.map((direction) => (isOpen(direction) ? way(direction, isBuilding) : undefined)),
    );
    fill('here', here);
    fill('always', always);
    const list = `${isBuilding} ${showsMore}`;
    if (shown?.list !== list || shown.game.room !== game.room)
      part('here').scrollTop = part('always').scrollLeft = 0;
    document.body.classList.toggle('building', isBuilding);
    shown = { game, list };
  }

  document.body.classList.add('words');
  part('ways').style.setProperty('--in-row', String(inRow));
  part('here').classList.toggle('tall', fitsOneRow);
  part('log').onclick = ({ clientX, clientY, detail }) => {
    // A drag or a double click is selecting text.
    const isTap = detail < 2 && getSelection()?.isCollapsed !== false;
    const text = isTap && !document.body.matches('.ended') ? wordAt(clientX, clientY) : undefined;
    if (text !== undefined) add({ text });
  };
  return {
    show(game) {
      if (game !== shown?.game) showsMore = false;
      show(game);
    },
    answering: [...digits, erase],
    lineIn: (game) => lineFor(world, game, pieces()),
  };
}
