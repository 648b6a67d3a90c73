// The warnings that a game cannot be won: at all, from some starting cell, or with some seed.
import { inWords } from '../../base/near';
import { UNDECIDED, within } from '../../base/step-budget';
import { quoted } from '../../base/text';
import { linesOfKind } from '../../document/document';
import type { LineId } from '../../model/records';
import { warning } from '../../world/problem';
import { losingStart, UNDECIDED_SEEDS, type GameFinding } from '../cautions';
import { itemAt, nodeAt, seeded, type PuzzleGraph } from './puzzle-graph';
import { reasonFrom, reasonsFrom } from './reasons';
import { findLosingSeed } from './seeds';
import { choosesStart, findStart } from './starts';

type Found = readonly [LineId, GameFinding];

/** So many burials are named in a warning. */
const MOST_BURIALS = 3;

const withSeed = ({ buried, seed }: PuzzleGraph) => (buried.length > 0 ? ` with seed ${seed}` : '');

function fromAnyCell(graph: PuzzleGraph): string {
  return choosesStart(graph) ? ` from any starting cell. From ${nodeAt(graph, 0).room.name}` : '';
}

/** Why each goal cannot be won, in a graph that no start wins. */
export function unwinnableGoals(graph: PuzzleGraph): Found[] {
  return reasonsFrom(graph, graph.start).map(({ goal, reason, cause }) => {
    const { room } = nodeAt(graph, goal);
    const message = `The goal in ${room.name} cannot be won${withSeed(graph)}${fromAnyCell(graph)}: ${reason}.`;
    return [room.goal?.id ?? room.id, { ...warning('unwinnable', message), cause }];
  });
}

/** A starting cell from which a winnable game cannot be won, if one is found. The first room's comes first. */
export function unwinnableStart(graph: PuzzleGraph, steps: number): Found[] {
  if (!choosesStart(graph)) return [];
  const start = graph.start.room === 0 ? within(steps, (budget) => findStart(graph, budget, false)) : 0;
  if (start === undefined || start === UNDECIDED) return [];
  const { room } = nodeAt(graph, start);
  const { reason, cause } = reasonFrom(graph, { ...graph.start, room: start });
  return [[room.id, { ...losingStart(room, withSeed(graph), reason), cause }]];
}

/** A seed with which the game cannot be won, if there is one, for a graph that has nothing buried yet. */
export function unwinnableSeed(bare: PuzzleGraph, steps: number): Found[] {
  const seed = findLosingSeed(bare, steps);
  if (seed === undefined) return [];
  const lines = linesOfKind(bare.world.settings.lines, 'bury');
  const id = lines[bare.buried[0]?.index ?? 0]?.id ?? 0;
  if (seed === UNDECIDED) return [[id, UNDECIDED_SEEDS]];
  const graph = seeded(bare, seed);
  const burials = graph.buried
    .slice(0, MOST_BURIALS)
    .map(
      ({ item, room = 0 }) => `the ${itemAt(graph, item).name} in ${quoted(nodeAt(graph, room).room.name)}`,
    );
  const where = inWords(graph.buried.length > MOST_BURIALS ? [...burials, 'more elsewhere'] : burials, 'and');
  const { reason } = reasonFrom(graph, graph.start);
  const message = `Seed ${seed} buries ${where}, and then the game cannot be won${fromAnyCell(graph)}: ${reason}. Each new game picks its own seed.`;
  return [[id, warning('unwinnable-seed', message)]];
}
