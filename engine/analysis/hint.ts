// What to do next in a game that is under way.
import { spend, UNDECIDED, type Undecided } from '../base/step-budget';
import { quoted } from '../base/text';
import type { Game } from '../play/game';
import { replay, type PlayedTurn } from '../play/playthrough';
import { rightAnswer } from '../play/questions';
import { step, type Setup } from '../play/step';
import type { World } from '../world/world';
import { analyse } from './analyse';
import { modelOf } from './rules/actions';
import { attempt, budgetOf, type Budget } from './rules/budget';
import { MOST_LINES } from './rules/limits';
import { whatWasLost } from './rules/loss';
import { ROOM } from './rules/model';
import { Phrases } from './rules/phrases';
import { Replay } from './rules/replay';
import { Search, type Route } from './rules/search';
import { searchShortest } from './rules/shortest';
import { stateOf } from './rules/state';
import { trimmed } from './rules/trim';

export type Hint =
  /** `commands` walk to the next useful step of a play that wins, and take it. */
  | { readonly kind: 'step'; readonly text: string; readonly commands: readonly string[] }
  /** No play wins from here. `keep` is how many of the commands leave a game that is proved winnable, if any number does. */
  | { readonly kind: 'lost'; readonly text: string; readonly keep: number | undefined }
  /** The game is won, has nothing to win, or is too hard to tell. */
  | { readonly kind: 'none'; readonly text: string };

const BUDGET = 250e6;
const TOO_HARD: Hint = {
  kind: 'none',
  text: 'No way to win was found from here, but it is not proved that there is none.',
};

const NOTHING_TO_WIN: Hint = { kind: 'none', text: 'This world has no goal and no rule that wins.' };

const isChoosingStart = ({ asking }: Game) => asking !== undefined && asking.for !== 'answer';

function whereToStart(world: World, { asking }: Game, { seed }: Setup): Hint {
  const { verdict, assumes } = analyse(world, { seed, verdictOnly: true });
  if (verdict === 'no-goal') return NOTHING_TO_WIN;
  const { row, column } = assumes.start ?? {};
  if (verdict !== 'winnable' || row === undefined || (asking?.for === 'column' && asking.row !== row))
    return { kind: 'none', text: 'Choose where to start first.' };
  const commands = [row, column].slice(asking?.for === 'row' ? 0 : 1).map(String);
  return { kind: 'step', text: `Start at row ${row}, column ${column ?? ''}.`, commands };
}

class Hints {
  constructor(
    private readonly search: Search,
    private readonly phrases: Phrases,
    private readonly budget: Budget,
  ) {}

  /** A question that waits counts as put off. */
  routeFrom(game: Game, share: number): Route | undefined | Undecided {
    const { search, budget } = this;
    if (game.ending) return game.ending === 'won' ? [] : undefined;
    spend(budget, 100 * search.model.rooms.length);
    return search.reach(search.win, stateOf(search.model, game), budget, share * budget.left);
  }

  /** The next step of a route, once the real game has confirmed all of it. */
  next(turn: PlayedTurn, found: Route): Hint {
    const { search, phrases, budget } = this;
    const { win, model } = search;
    const state = stateOf(model, turn.game);
    // Hints from shortest routes never send the player back and forth.
    const moves = search.stepsOf(found, state).reduce((sum, each) => sum + each.moves, 0);
    const shorter = attempt(budget, budget.left / 12, (own) =>
      searchShortest(search.sliceFor(win, own), state, moves, own),
    );
    const route = trimmed(
      search,
      win,
      typeof shorter === 'object' ? shorter : found,
      budget,
      budget.left / 12,
      state,
    );
    const steps = search.stepsOf(route, state);
    const length = steps.findIndex(({ exit, ending }) => !exit || ending) + 1;

    const real = new Replay(model.world, turn);
    if (turn.game.asking) real.type('');
    let commands: readonly string[] = [];
    for (const [at, action] of route.entries()) {
      if (!real.game.ending) real.take(action, { left: Infinity });
      if (at === length - 1) commands = [...real.commands];
    }
    const [last, first] = [steps[length - 1], route[0]];
    if (real.game.ending !== 'won' || !last || !first) return TOO_HARD;
    const room = phrases.room((last.exit ? last.exit.to : steps[length - 2]?.state[ROOM]) ?? 0);
    const way = `Go to ${room}, starting with ${quoted(first.input)}`;
    const text =
      length === 1
        ? `Try ${quoted(first.input)}.`
        : last.exit
          ? `${way}.`
          : `${way}, and there try ${quoted(last.action.input)}.`;
    return { kind: 'step', text, commands };
  }

  /** For turns of which the last is proved lost. */
  lost(turns: readonly PlayedTurn[]): Hint {
    const { search, phrases, budget } = this;
    const stateAfter = (at: number) => stateOf(search.model, (turns[at] as PlayedTurn).game);
    let [good, bad] = [turns.findIndex(({ game }) => !isChoosingStart(game)) - 1, turns.length - 1];
    let [keep, isProved] = [undefined as number | undefined, true];
    // The latest turns come first, since an `undo` or a `restart` may have made a lost game good again.
    for (let back = 1; bad - good > 1; back *= 2) {
      const at = keep === undefined ? Math.max(good + 1, bad - back) : (good + bad) >> 1;
      const route = this.routeFrom((turns[at] as PlayedTurn).game, 0.2);
      if (typeof route === 'object') keep = good = at;
      else [bad, isProved] = [at, route === undefined];
    }
    const opening = turns.at(-1)?.game.ending ? 'This game is over.' : 'This game can no longer be won.';
    if (keep === undefined)
      return {
        kind: 'lost',
        keep,
        text: isProved
          ? `This game could not be won from its start${search.model.buried.length > 0 ? `, with seed ${turns[0]?.game.seed ?? 0}` : ''}.`
          : `${opening} No turn was found at which it still could.`,
      };
    // A reply to a question is taken back with the command that raised it.
    while (keep > 0 && (turns[keep]?.game.asking?.for === 'answer' || turns[keep]?.game.memory.which)) keep--;
    const command = `command ${keep + 1}, ${quoted(turns[keep + 1]?.input ?? '')}`;
    if (!isProved) return { kind: 'lost', keep, text: `${opening} It still could be won before ${command}.` };
    const reason = turns[bad]?.game.ending
      ? ''
      : `: ${whatWasLost(search, phrases, stateAfter(keep), stateAfter(bad), budget)}`;
    return { kind: 'lost', keep, text: `${opening} It was lost with ${command}${reason}.` };
  }
}

/** The hint after some commands. Its `text` is whole sentences, which name lines as `lineOf` numbers them. */
export function hintFor(
  world: World,
  commands: readonly string[],
  setup: Setup = {},
  lineOf?: (line: number) => number,
): Hint {
  const turns = replay(world, commands, setup);
  const [first, last] = [turns[0] as PlayedTurn, turns.at(-1) as PlayedTurn];
  const { game } = last;
  if (game.ending === 'won' || game.ending === 'quit')
    return { kind: 'none', text: game.ending === 'won' ? 'This game is won.' : 'This game is over.' };
  if (isChoosingStart(game)) return whereToStart(world, game, setup);
  const hint = attempt(
    budgetOf(world.document.lines.length > MOST_LINES ? 0 : BUDGET),
    Infinity,
    (budget): Hint => {
      const model = modelOf(world, first.game, budget);
      const search = new Search(model, stateOf(model, first.game), budget);
      if (search.win.rules.size === 0) return NOTHING_TO_WIN;
      const hints = new Hints(search, new Phrases(model, lineOf), budget);
      const answer = game.asking?.for === 'answer' ? rightAnswer(world, game.asking.question) : undefined;
      if (answer !== undefined && typeof hints.routeFrom(step(world, game, answer).game, 0.3) === 'object')
        return { kind: 'step', text: `Answer ${quoted(answer)}.`, commands: [answer] };
      const route = hints.routeFrom(game, 0.6);
      return route === UNDECIDED ? TOO_HARD : route ? hints.next(last, route) : hints.lost(turns);
    },
  );
  return hint === UNDECIDED ? TOO_HARD : hint;
}
