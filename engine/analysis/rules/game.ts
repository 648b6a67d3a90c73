// One game of a world, with a seed and a starting cell, ready to be searched and to have its routes replayed.
import { spend, UNDECIDED, type Undecided } from '../../base/step-budget';
import type { Cell } from '../../model/records';
import { carries, type Turn } from '../../play/game';
import { hasVisited } from '../../play/visits';
import type { Play } from '../answers';
import type { Aim } from './aim';
import { attempt, type Budget } from './budget';
import type { Model } from './model';
import { Replay } from './replay';
import { Search, type Route } from './search';
import { outlineOf, stateOf } from './state';

export class GameSearch extends Search {
  /** The real game when the player first can give a command. It may be over by then. */
  readonly opening: Replay;

  constructor(model: Model, first: Turn, cell: Cell, budget: Budget, isGreedy?: boolean) {
    const opening = new Replay(model.world, first);
    opening.startAt(cell);
    super(model, stateOf(model, opening.game), budget, isGreedy);
    this.opening = opening;
  }

  /** As `reach` from the start, but the opening itself may meet the aim, or end the game. */
  solve(aim: Aim, budget: Budget, steps?: number): Route | undefined | Undecided {
    if (this.meets(this.opening, aim)) return [];
    return this.opening.game.ending ? undefined : this.reach(aim, this.start, budget, steps);
  }

  /** A route as commands, if the real game agrees with the model about it, and so meets the aim if one is given. */
  playOf(route: Route, budget: Budget, aim?: Aim): Play | Undecided {
    return attempt(budget, budget.left, (own) => {
      const replay = new Replay(this.model.world, this.opening);
      for (const action of route) {
        if (replay.game.ending) return UNDECIDED;
        replay.take(action, own);
      }
      spend(own, route.length * this.start.length + 50 * this.model.rooms.length);
      const steps = this.stepsOf(route);
      const { game, commands } = replay;
      const [real, modelled] = [stateOf(this.model, game), steps.at(-1)?.state ?? this.start];
      const agrees = outlineOf(this.model, real) === outlineOf(this.model, modelled);
      if (aim ? !this.meets(replay, aim) : !agrees || game.ending) return UNDECIDED;
      const exits = steps.flatMap(({ exit }) => exit?.id ?? []);
      return { commands, moves: game.moves, rooms: game.visits.count, exits };
    });
  }

  private meets(replay: Replay, { rules, room, item, isTour }: Aim): boolean {
    const { model } = this;
    const { game, rulesRun, endedBy } = replay;
    const hasRun = [...rules].some(({ id }) => id === endedBy || rulesRun.has(id));
    if (isTour) return game.visits.count === model.rooms.length && (hasRun || rules.size === 0);
    if (item) return carries(game, item.name);
    return room === undefined ? hasRun : hasVisited(game.visits, model.world.rooms[room]?.id ?? -1);
  }
}
