// The one way into the analysis. It picks a solver that is right for all that the world uses.
import { UNDECIDED } from '../base/step-budget';
import { everyKind } from '../kinds/table';
import type { Option } from '../model/records';
import type { World } from '../world/world';
import { NOTHING_KNOWN, type Analysis, type Asked } from './answers';
import { cautionsFor } from './cautions';
import { endingsOf } from './endings';
import { solveLockAndKey, type Limits } from './lock-and-key/solve';
import { withEveryGoal } from './rules/goals';
import { solveWithRules, type Tuning } from './rules/solve';

/**
 * The kinds that the solvers model, and those that cannot bear on an answer. A kind that can move or use up an item, close
 * a way or end the game belongs in `withRules`, once that solver models it.
 */
const SOLVER_KINDS = everyKind({
  modelled: ['room', 'exit', 'item', 'lock', 'goal', 'needs', 'bury', 'riddle', 'challenge', 'alias'],
  byOption: ['option'],
  onlyText: [
    'more',
    'title',
    'intro',
    'help',
    'message',
    'action',
    'about',
    'locktext',
    'npc',
    'hint',
    'shown',
    'while',
    'called',
  ],
  // The player is taken to know every answer.
  neverSpent: ['lives'],
  forAuthor: ['region', 'note', 'at', 'colour', 'label'],
  withRules: ['scenery', 'carry', 'dark', 'gate', 'on', 'onenter', 'onturn'],
});

const SOLVER_OPTIONS: Readonly<Record<Option, boolean>> = {
  score: true,
  map: true,
  field: true,
  'choose-start': true,
  'aliases-only': true,
  friendly: true,
};

const KNOWN_KINDS: readonly string[] = Object.values(SOLVER_KINDS).flat();

/** What only tests ask for. */
interface Tuned {
  readonly limits?: Partial<Limits>;
  readonly rules?: Tuning;
}

/**
 * Analyses a world. Every answer is undecided for one that uses anything which no solver allows, though the mistakes that
 * show without a search are still found.
 */
export function analyse(world: World, asked: Asked & Tuned = {}): Analysis {
  if (world.rooms.length === 0) return NOTHING_KNOWN;
  const { options } = world.settings;
  const unsupported = [
    ...world.addedKinds.filter((kind) => !KNOWN_KINDS.includes(kind)),
    ...[...options].flatMap((option) => (SOLVER_OPTIONS[option] ? [] : `option;${option}`)),
    // An alias can then stand for `take all` or `n`, which the solver would not know to type.
    ...(options.has('friendly') && options.has('aliases-only') ? ['option;aliases-only'] : []),
  ];
  const hasRules = world.addedKinds.some((kind) =>
    (SOLVER_KINDS.withRules as readonly string[]).includes(kind),
  );
  if (unsupported.length === 0) {
    if (hasRules) return solveWithRules(world, asked, asked.rules);
    const analysis = solveLockAndKey(world, asked, asked.limits);
    return analysis.walkthrough && !asked.verdictOnly ? withEveryGoal(world, analysis, asked) : analysis;
  }
  const analysis = {
    ...NOTHING_KNOWN,
    problems: cautionsFor(world),
    endings: endingsOf(world, () => UNDECIDED),
    unsupported,
  };
  asked.early?.(analysis);
  return analysis;
}
