// The order of one turn: the author's rules, the game's own answer, arrivals, the goal and the end of the turn.
import { sameName } from '../base/text';
import type { WrittenRule } from '../model/records';
import type { World } from '../world/world';
import { enter } from './commands';
import { firstFailing, traceOf } from './conditions';
import { applyEffects, beginTurn, continues, situationOf, type Progress } from './effects';
import { onField } from './field';
import type { Answer, Game, Situation, Turn } from './game';
import { runRules } from './run-rules';

/** What a parser made of one command. */
export interface Understanding {
  /** The command as a rule for it could be written. */
  readonly plain: string;
  /** Whether it is one of those in a rule's COMMAND. */
  readonly fits: (command: string) => boolean;
  /** The `commandKey` of each action that it may mean. */
  readonly actions: (situation: Situation) => string[];
  /** What the game does about it if no rule has answered. */
  readonly answer: (situation: Situation) => Answer;
}

/** A turn, and whether any time passed in it. */
export interface TimedTurn extends Turn {
  readonly took: boolean;
}

/** Runs a rule if it has not run yet and its room and conditions fit, and notes what came of it. */
function attempt(progress: Progress, { id, kind, room, conditions, effects }: WrittenRule): boolean {
  const situation = situationOf(progress);
  const isElsewhere = room !== undefined && !sameName(room, situation.room.name);
  if (progress.game.ending || progress.ran.has(id) || (isElsewhere && kind !== 'on')) return false;
  const failed = isElsewhere ? ({ test: 'in', room } as const) : firstFailing(situation, conditions);
  progress.trace.push(traceOf(situation, id, failed));
  if (failed) return false;
  progress.ran.add(id);
  applyEffects(progress, effects, id);
  return true;
}

function add(progress: Progress, { game, output, trace = [] }: Turn): void {
  progress.game = game;
  for (const line of output) progress.output.push(line);
  progress.trace.push(...trace);
}

/**
 * Shows the room that a `go` has led to, and runs the `onenter` rules of that arrival or of one that has been `shown`. If
 * one of them moves the player on, the rest give way to the new arrival's.
 */
function arrive(progress: Progress, shown = false): void {
  const { world } = progress;
  for (let due = shown; (due || progress.moved) && !progress.game.ending; due = false) {
    if (!due) add(progress, enter(world, progress.game, situationOf(progress).room));
    progress.moved = false;
    world.settings.rules.some((rule) => rule.kind === 'onenter' && attempt(progress, rule) && progress.moved);
  }
}

function checkGoal(progress: Progress): void {
  const { ending, asking } = progress.game;
  // Until a start has been chosen, the player is in no room.
  if (!ending && (!asking || asking.for === 'answer'))
    add(progress, runRules(situationOf(progress), 'goal').turn);
}

function finish({ world, game, output, trace }: Progress, field: Answer['field']): Turn {
  const turn = { game, output, ...(trace.length > 0 && { trace }) };
  return field ? onField(world, turn, field === 'cleared') : turn;
}

/** The rest of a turn, from the game's own answer on. */
function conclude(progress: Progress, answer: Answer): TimedTurn {
  const anyRan = progress.ran.size > 0;
  add(progress, answer);
  arrive(progress, answer.arrived);
  checkGoal(progress);
  const took = anyRan || !answer.free;
  const { rules } = progress.world.settings;
  if (took && !progress.game.asking && rules.length > 0) {
    for (const rule of rules) if (rule.kind === 'onturn' && attempt(progress, rule)) arrive(progress);
    checkGoal(progress);
  }
  const turn = finish(progress, answer.field ?? (anyRan ? 'cleared' : undefined));
  return {
    ...turn,
    took,
    ...(answer.refused && { refused: true }),
    ...(answer.unanswered !== undefined && { unanswered: answer.unanswered }),
  };
}

/** The first room's turn, in which only its `onenter` rules run. */
export function openingTurn(world: World, entered: Turn): Turn {
  const progress = beginTurn(world, entered.game);
  add(progress, entered);
  arrive(progress, true);
  return finish(progress, 'kept');
}

/** The turn of an input that no `on` rule sees, such as the reply to a question. */
export function unseenTurn(world: World, answer: Answer): TimedTurn {
  return conclude(beginTurn(world, answer.game), answer);
}

/** The turn of a command. */
export function commandTurn(world: World, game: Game, command: Understanding): TimedTurn {
  const progress = beginTurn(world, game);
  for (const rule of world.settings.rules) {
    if (rule.kind !== 'on' || !command.fits(rule.command) || !attempt(progress, rule)) continue;
    arrive(progress);
    if (progress.game.ending || !continues(rule.effects))
      return conclude(progress, { game: progress.game, output: [] });
  }
  const situation = situationOf(progress);
  const own = command.answer(situation);
  if (!own.refused) return conclude(progress, own);
  const { turn, answered } = runRules(situation, 'refusal', ...command.actions(situation));
  return answered
    ? conclude(progress, { ...turn, field: 'cleared' })
    : { ...conclude(progress, own), unanswered: command.plain };
}
