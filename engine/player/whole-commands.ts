// A button for each command. One that is offered on two turns running stays where it is, so that a thumb can rely on it.
import { aliased, isVerb, typedFor } from '../model/verbs';
import type { Game } from '../play/game';
import { possibleCommands } from '../play/offers';
import type { World } from '../world/world';
import { fill, part, type Offer } from './elements';
import { waysOf } from './ways';

/** So many of a world's directions have a place of their own. */
const MOST_WAYS = 8;
/** So many of a room's other commands show without scrolling. */
const IN_VIEW = 6;

/** What a place holds: a command, or nothing. */
type Slot = string | undefined;

/** One way of offering commands. */
export interface Pad {
  /** Shows the buttons for a moment at which the game waits for a command. */
  readonly show: (game: Game) => void;
  /** Its buttons for answering a question that has no choices. */
  readonly answering?: readonly Offer[];
  /** The line to play for what the field holds. */
  readonly lineIn?: (game: Game) => string;
}

/** The commands in their old places where they had one, and the new ones in the gaps. */
function refilled(before: readonly Slot[], commands: readonly string[]): Slot[] {
  const [offered, placed] = [new Set<Slot>(commands), new Set(before)];
  const fresh = commands.filter((command) => !placed.has(command)).reverse();
  const slots = [...before.map((slot) => (offered.has(slot) ? slot : fresh.pop())), ...fresh.reverse()];
  return slots.slice(0, slots.findLastIndex((slot) => slot !== undefined) + 1);
}

/** Whether a command is one of the game's own that take nothing. */
export function isVerbAlone({ settings }: World, command: string): boolean {
  const verb = (settings.options.has('aliases-only') && aliased(settings, command)) || command;
  return isVerb(settings, verb) || (verb === 'wait' && settings.options.has('friendly'));
}

/** The buttons of a world in which every command can be shown. */
export function wholeCommands(world: World, offerOf: (command: string) => Offer): Pad {
  const { settings } = world;
  const ways = waysOf(world, MOST_WAYS).flatMap((direction) => typedFor(settings, `go ${direction}`) ?? []);
  const isAlone = (command: string) => isVerbAlone(world, command);
  // A game of single letters needs no space for a room's own commands.
  part('here').hidden =
    settings.options.has('aliases-only') &&
    world.rooms.every(({ actions }) => actions.length === 0) &&
    [...settings.aliases.values()].every(({ word }) => ways.includes(word) || isAlone(word));
  let here: Slot[] = [];
  let lastRoom: Game['room'] | undefined;

  function show(game: Game): void {
    const commands = possibleCommands(world, game);
    const others = commands.filter((command) => !ways.includes(command));
    // What was carried out of a crowded room would otherwise stay far below an empty space.
    if (game.room !== lastRoom) {
      here = here.slice(0, IN_VIEW);
      part('here').scrollTop = 0;
    }
    lastRoom = game.room;
    here = refilled(
      here,
      others.filter((command) => !isAlone(command)),
    );
    // Two quick taps on a way are two steps.
    fill(
      'ways',
      ways.map((way) => (commands.includes(way) ? { ...offerOf(way), repeats: true } : undefined)),
    );
    fill(
      'here',
      here.map((slot) => (slot === undefined ? slot : offerOf(slot))),
    );
    fill(
      'always',
      others
        .filter(isAlone)
        .concat(typedFor(settings, 'quit') ?? [])
        .map(offerOf),
    );
  }
  return { show };
}
