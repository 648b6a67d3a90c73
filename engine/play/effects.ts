// What each effect does to a turn that is being worked out.
import { keyOf } from '../base/text';
import { MOST_IN_FLAG } from '../model/clauses';
import type { LineId } from '../model/records';
import type { AnyEffect } from '../model/rule';
import { roomAt, roomNamed, type Room, type World } from '../world/world';
import { flagValue } from './conditions';
import { withPassed, type Game, type RuleTrace, type Situation } from './game';
import { withItemMoved, withItemReplaced, withoutItem } from './places';
import { prose, say, type OutputLine } from './say';

/** A turn so far. It is changed in place, since thousands of rules may add to it. */
export interface Progress {
  readonly world: World;
  game: Game;
  readonly output: OutputLine[];
  readonly trace: RuleTrace[];
  /** The author's rules that have run. None runs twice in a turn. */
  readonly ran: Set<LineId>;
  /** A `go` has moved the player, and the room is yet to be shown. */
  moved: boolean;
  /** The game's flags, once they are this turn's own copy. */
  ownFlags?: Map<string, number>;
}

/** A turn in which nothing has happened yet. */
export function beginTurn(world: World, game: Game): Progress {
  return { world, game, output: [], trace: [], ran: new Set(), moved: false };
}

/** Where the player stands now. */
export function situationOf({ world, game }: Pick<Progress, 'world' | 'game'>): Situation {
  return { world, game, room: roomAt(world, game.room) };
}

function withFlag(progress: Progress, flag: string, value: number): Game {
  const { game } = progress;
  const flags = game.flags === progress.ownFlags ? progress.ownFlags : new Map(game.flags);
  if (value > 0) flags.set(keyOf(flag), Math.min(MOST_IN_FLAG, value));
  else flags.delete(keyOf(flag));
  return flags === game.flags ? game : { ...game, flags: (progress.ownFlags = flags) };
}

/** The room that an effect names, or else the player's. A line that names one which does not exist is never played. */
function roomMeant({ world, game }: Progress, name: string | undefined): Room {
  return (name === undefined ? undefined : roomNamed(world, name)) ?? roomAt(world, game.room);
}

/** The game after an effect. What it prints is added to the turn. */
function gameAfter(progress: Progress, effect: AnyEffect, scores: boolean): Game {
  const { world, game, output } = progress;
  switch (effect.do) {
    case 'set':
      return withFlag(progress, effect.flag, effect.number ?? 1);
    case 'clear':
      return withFlag(progress, effect.flag, 0);
    case 'add':
      return withFlag(progress, effect.flag, flagValue(game, effect.flag) + effect.number);
    case 'give':
      return withItemMoved(world, game, effect.item, 'inventory');
    case 'put':
      return withItemMoved(world, game, effect.item, roomMeant(progress, effect.room));
    case 'remove':
      return withoutItem(world, game, effect.item);
    case 'replace':
      return withItemReplaced(world, game, effect.item, effect.other);
    case 'go': {
      const { id } = roomMeant(progress, effect.room);
      progress.moved = true;
      return { ...game, room: id, moves: game.moves + Number(id !== game.room) };
    }
    case 'points':
      return scores ? { ...game, points: game.points + effect.number } : game;
    case 'say':
      output.push(...prose([effect.text]));
      return game;
    case 'win':
      output.push(
        ...prose([effect.text]),
        say(world, game.moves === 1 ? 'won-one' : 'won', { moves: game.moves }),
      );
      return { ...game, ending: 'won' };
    case 'lose':
      output.push(...prose([effect.text]), say(world, 'lost'));
      return { ...game, ending: 'lost' };
    case 'continue':
      return game;
    case 'pass':
      return withPassed(game, effect.line);
    case 'message':
      output.push({ key: effect.key, text: effect.text ?? say(world, effect.key, effect.values).text });
      return game;
    case 'ask':
      output.push(...prose([effect.question.text]));
      return { ...game, asking: { for: 'answer', question: effect.question, command: effect.command } };
  }
}

/** Carries out a rule's effects in order. Only a rule with the `id` of its line can score, and only once. */
export function applyEffects(progress: Progress, effects: readonly AnyEffect[], id?: LineId): void {
  const { scored } = progress.game;
  const scores = id !== undefined && !scored.has(id) && effects.some((effect) => effect.do === 'points');
  if (scores) progress.game = { ...progress.game, scored: new Set(scored).add(id) };
  for (const effect of effects) progress.game = gameAfter(progress, effect, scores);
}

/** Whether the command goes on after a rule with these effects. */
export function continues(effects: readonly AnyEffect[]): boolean {
  return effects.some((effect) => effect.do === 'continue');
}
