// The one way into the analysis. It picks a solver that is right for all that the world uses.
import { everyKind } from '../kinds/table';
import type { Option } from '../model/records';
import type { World } from '../world/world';
import { NOTHING_KNOWN, type Analysis, type Asked } from './answers';
import { cautionsFor } from './cautions';
import { solveLockAndKey, type Limits } from './lock-and-key/solve';

/**
 * What the lock-and-key solver allows: the kinds that it models, and those that cannot bear on an answer. A kind that
 * can move or use up an item, close a way or end the game belongs in `beyond`.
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
  forAuthor: ['region', 'note', 'at'],
  beyond: ['scenery', 'carry', 'dark', 'gate', 'on', 'onenter', 'onturn'],
});

const SOLVER_OPTIONS: Readonly<Record<Option, boolean>> = {
  score: true,
  map: true,
  field: true,
  'choose-start': true,
  'aliases-only': true,
  friendly: true,
};

const { modelled, byOption, onlyText, neverSpent, forAuthor } = SOLVER_KINDS;
const ALLOWED = [...modelled, ...byOption, ...onlyText, ...neverSpent, ...forAuthor];

/**
 * Analyses a world. Every answer is undecided for one that uses anything which no solver allows, though the mistakes that
 * show without a search are still found.
 */
export function analyse(world: World, asked: Asked & { readonly limits?: Partial<Limits> } = {}): Analysis {
  if (world.rooms.length === 0) return NOTHING_KNOWN;
  const { options } = world.settings;
  const unsupported = [
    ...world.addedKinds.filter((kind) => !ALLOWED.includes(kind)),
    ...[...options].flatMap((option) => (SOLVER_OPTIONS[option] ? [] : `option;${option}`)),
    // An alias can then stand for `take all` or `n`, which the solver would not know to type.
    ...(options.has('friendly') && options.has('aliases-only') ? ['option;aliases-only'] : []),
  ];
  if (unsupported.length === 0) return solveLockAndKey(world, asked, asked.limits);
  const analysis = { ...NOTHING_KNOWN, problems: cautionsFor(world), unsupported };
  asked.early?.(analysis);
  return analysis;
}
