// The page's buttons: for commands, for the replies to a question, and for the end.
import { typedFor } from '../model/verbs';
import type { Game } from '../play/game';
import { cellChoices, possibleCommands } from '../play/offers';
import type { World } from '../world/world';
import { fill, part, type Offer } from './elements';
import { wholeCommands, type Pad } from './whole-commands';
import { wordPad } from './word-pad';

interface Handlers {
  readonly play: (typed: string) => void;
  /** Plays what the field holds. */
  readonly send: () => void;
  readonly quit: (typed: string) => void;
  readonly restart: () => void;
}

/** Whether buttons for whole commands would give a puzzle away, or leave the player with none for groping in the dark. */
export function buildsCommands({ settings, rooms }: World): boolean {
  return settings.rules.some(({ kind }) => kind === 'on') || rooms.some(({ dark }) => dark);
}

/** Makes the buttons of a world. Their `show` is for any moment of a game. */
export function buttonsFor(world: World, { play, send, quit, restart }: Handlers): Pad {
  const quitting = typedFor(world.settings, 'quit');
  const offerOf = (label: string): Offer => ({ label, act: () => (label === quitting ? quit : play)(label) });
  const pad = buildsCommands(world) ? wordPad(world, offerOf, send) : wholeCommands(world, offerOf);

  /** The buttons that stand in for the commands at a question, and at the end. */
  function choicesAt(game: Game): readonly Offer[] {
    if (game.ending) return [{ label: 'Play again', act: restart }];
    const replies = [...possibleCommands(world, game), ...cellChoices(world, game)];
    const offers = replies.map((label) => ({ label, act: () => play(label) }));
    if (game.asking?.for !== 'answer') return offers;
    return [
      ...(offers.length > 0 ? offers : (pad.answering ?? [])),
      { label: 'Not now', act: () => play('') },
    ];
  }

  let last: Game | undefined;
  function show(game: Game): void {
    const [offers, choices] = [part('offers'), part('choices')];
    const focused = offers.contains(document.activeElement) ? document.activeElement : null;
    const choosing = game.asking !== undefined || game.ending !== undefined;
    if (!choosing) pad.show(game);
    if (game !== last) {
      choices.replaceChildren();
      fill('choices', choosing ? choicesAt(game) : []);
      choices.hidden = !choosing;
      choices.scrollTop = 0;
    }
    last = game;
    part('commands').style.visibility = choosing ? 'hidden' : '';
    // The keys must not pass to another button, which the next Enter would press.
    if (focused && (!focused.isConnected || (choosing && !choices.contains(focused)))) offers.focus();
  }
  return { ...pad, show };
}
