// The page's buttons. One that is offered on two turns running stays where it is, so that a thumb can rely on it.
import { aliased, isVerb, typedFor } from '../model/verbs';
import type { Game } from '../play/game';
import { cellChoices, possibleCommands } from '../play/offers';
import { COMPASS } from '../world/directions';
import type { World } from '../world/world';
import { element, part } from './elements';

/** So many of a world's directions have a place of their own. */
const MOST_WAYS = 8;
/** So many of a room's other commands show without scrolling. */
const IN_VIEW = 6;
const USUAL_ORDER = [
  ...'left west north south east up down right'.split(' '),
  ...COMPASS.map(({ word }) => word),
];

/** What a place holds: a command, or nothing. */
type Slot = string | undefined;

interface Handlers {
  readonly play: (typed: string) => void;
  readonly quit: (typed: string) => void;
  readonly restart: () => void;
}

/** What is typed to go in the world's commonest directions. */
function waysOf({ rooms, settings }: World): string[] {
  const counts = new Map<string, number>();
  for (const { exits } of rooms)
    for (const { direction } of exits) counts.set(direction, (counts.get(direction) ?? 0) + 1);
  const rank = (direction: string) => USUAL_ORDER.indexOf(direction) + 1 || USUAL_ORDER.length + 1;
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MOST_WAYS);
  return commonest
    .sort((a, b) => rank(a[0]) - rank(b[0]))
    .flatMap(([direction]) => typedFor(settings, `go ${direction}`) ?? []);
}

/** The commands in their old places where they had one, and the new ones in the gaps. */
function refilled(before: readonly Slot[], commands: readonly string[]): Slot[] {
  const [offered, placed] = [new Set<Slot>(commands), new Set(before)];
  const fresh = commands.filter((command) => !placed.has(command)).reverse();
  const slots = [...before.map((slot) => (offered.has(slot) ? slot : fresh.pop())), ...fresh.reverse()];
  return slots.slice(0, slots.findLastIndex((slot) => slot !== undefined) + 1);
}

function button(label: string, onclick: () => void): HTMLElement {
  return Object.assign(element('button', label), { type: 'button', dir: 'auto', title: label, onclick });
}

/** Makes the function that shows the buttons for a moment of a game. */
export function buttonsFor(world: World, { play, quit, restart }: Handlers): (game: Game) => void {
  const { settings } = world;
  const ways = waysOf(world);
  const quitting = typedFor(settings, 'quit');
  const isVerbAlone = (command: string) =>
    isVerb(settings, (settings.options.has('aliases-only') && aliased(settings, command)) || command);
  // A game of single letters needs no space for a room's own commands.
  part('here').hidden =
    settings.options.has('aliases-only') &&
    world.rooms.every(({ actions }) => actions.length === 0) &&
    [...settings.aliases.values()].every(({ word }) => ways.includes(word) || isVerbAlone(word));
  let here: Slot[] = [];
  let lastRoom: Game['room'] | undefined;

  /** Changes only the places that differ, so that the others keep the focus. */
  function fill(id: string, slots: readonly Slot[]): void {
    const group = part(id);
    const shown = [...group.children];
    slots.forEach((slot, index) => {
      const old = shown[index];
      if (old?.textContent === (slot ?? '')) return;
      const made =
        slot === undefined ? element('span') : button(slot, () => (slot === quitting ? quit : play)(slot));
      // Two quick taps on a way are two steps.
      made.toggleAttribute('data-repeats', id === 'ways');
      if (old) old.replaceWith(made);
      else group.append(made);
    });
    for (const old of shown.slice(slots.length)) old.remove();
  }

  function showCommands(game: Game, commands: readonly string[]): void {
    const others = commands.filter((command) => !ways.includes(command));
    // What was carried out of a crowded room would otherwise stay far below an empty space.
    if (game.room !== lastRoom) {
      here = here.slice(0, IN_VIEW);
      part('here').scrollTop = 0;
    }
    lastRoom = game.room;
    here = refilled(
      here,
      others.filter((command) => !isVerbAlone(command)),
    );
    fill(
      'ways',
      ways.map((way) => (commands.includes(way) ? way : undefined)),
    );
    fill('here', here);
    fill('always', [...others.filter(isVerbAlone), ...(quitting === undefined ? [] : [quitting])]);
  }

  /** The buttons that stand in for the commands at a question, and at the end. */
  function choicesAt(game: Game): HTMLElement[] {
    if (game.ending) return [button('Play again', restart)];
    const replies = [...possibleCommands(world, game), ...cellChoices(world, game)];
    const buttons = replies.map((reply) => button(reply, () => play(reply)));
    return game.asking?.for === 'answer' ? [...buttons, button('Not now', () => play(''))] : buttons;
  }

  return (game) => {
    const [offers, choices] = [part('offers'), part('choices')];
    const focused = offers.contains(document.activeElement) ? document.activeElement : null;
    const choosing = game.asking !== undefined || game.ending !== undefined;
    if (!choosing) showCommands(game, possibleCommands(world, game));
    choices.replaceChildren(...(choosing ? choicesAt(game) : []));
    choices.hidden = !choosing;
    choices.scrollTop = 0;
    part('commands').style.visibility = choosing ? 'hidden' : '';
    // The keys must not pass to another button, which the next Enter would press.
    if (focused && (choosing || !focused.isConnected)) offers.focus();
  };
}
