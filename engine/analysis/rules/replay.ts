// From a route to what a player types, checked by the game's own rules.
import { spend, type StepBudget } from '../../base/step-budget';
import type { Cell, LineId } from '../../model/records';
import { picked, whichChoices } from '../../play/friendly/lines';
import { vocabularyOf } from '../../play/friendly/vocabulary';
import type { Game, Turn } from '../../play/game';
import { rightAnswer } from '../../play/questions';
import { step } from '../../play/step';
import { roomAt, type World } from '../../world/world';
import type { Action } from './model';

/** A real game, with what has been typed in it and what has come of that. */
export class Replay {
  readonly commands: string[];
  /** The author's rules that have run, in order. */
  private readonly ran: LineId[];
  game: Game;

  constructor(
    readonly world: World,
    from: Turn | Replay,
  ) {
    this.game = from.game;
    this.commands = from instanceof Replay ? [...from.commands] : [];
    this.ran = from instanceof Replay ? [...from.ran] : [];
    if (!(from instanceof Replay)) this.note(from);
  }

  /** The rule or the goal that has ended the game. */
  get endedBy(): LineId | undefined {
    const { world, game, ran } = this;
    if (!game.ending) return undefined;
    const last = world.settings.rules.find(({ id }) => id === ran.at(-1));
    const ends = last?.effects.some((effect) => effect.do === 'win' || effect.do === 'lose');
    return ends ? last?.id : roomAt(world, game.room).goal?.id;
  }

  get rulesRun(): ReadonlySet<LineId> {
    return new Set(this.ran);
  }

  type(input: string): void {
    this.commands.push(input);
    this.note(step(this.world, this.game, input));
  }

  /** Answers the questions about where to start, if the game asks them. */
  startAt(cell: Cell): void {
    for (const part of ['row', 'column'] as const)
      if (this.game.asking?.for === part) this.type(String(cell[part]));
  }

  /** Types an action, and the replies to whatever the game asks about it. */
  take({ input, chosen }: Action, budget: StepBudget): void {
    const { world } = this;
    spend(budget, (world.settings.options.has('friendly') ? 4000 : 1000) + 20 * world.settings.rules.length);
    this.type(input);
    for (let which, left = 12; (which = this.game.memory.which) && left > 0; left--) {
      const { among, at } = which;
      const meant = among.find((key) => key === chosen?.get(at));
      const names = among.flatMap((key) => vocabularyOf(world).things.get(key)?.names ?? []);
      const replies = [...whichChoices(world, this.game), ...names];
      const picks = (reply: string) => picked(world, among, reply);
      this.type(
        replies.find((reply) => meant !== undefined && picks(reply) === meant) ?? replies.find(picks) ?? '',
      );
    }
    const { asking, ending } = this.game;
    if (asking?.for === 'answer' && !ending) this.type(rightAnswer(world, asking.question) ?? '');
  }

  private note({ game, trace = [] }: Turn): void {
    this.game = game;
    for (const { line, failed } of trace) if (!failed) this.ran.push(line);
  }
}
