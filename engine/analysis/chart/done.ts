// Which steps of the puzzle chart a play has taken.
import { sameName } from '../../base/text';
import { metaCommandIn } from '../../play/friendly/lines';
import type { Game } from '../../play/game';
import type { PlayedTurn } from '../../play/playthrough';
import { hasVisited } from '../../play/visits';
import type { World } from '../../world/world';
import type { Chart, ChartSign } from './chart';

const countIn = ({ inventory }: Game, item: string) =>
  inventory.filter((each) => sameName(each, item)).length;

function shows(
  world: World,
  sign: ChartSign,
  before: Game,
  { game, trace = [], output }: PlayedTurn,
): boolean {
  const hasRun = (line: number) => trace.some((each) => each.line === line && !each.failed);
  switch (sign.sign) {
    case 'ran':
      return hasRun(sign.line);
    case 'went':
      return (
        before.room === (sign.from ?? before.room) &&
        ((game.room === sign.to && before.room !== sign.to) ||
          (hasVisited(game.visits, sign.to) && !hasVisited(before.visits, sign.to)))
      );
    case 'goal':
      return (
        game.ending === 'won' &&
        game.room === sign.room &&
        !world.settings.rules.some(({ id, effects }) => effects.at(-1)?.do === 'win' && hasRun(id))
      );
    default: {
      const keys = sign.sign === 'held' ? ['take', 'dig'] : ['drop'];
      const change = countIn(game, sign.item) - countIn(before, sign.item);
      const isThere = [before.room, game.room].includes(sign.room ?? game.room);
      return (
        isThere &&
        (sign.sign === 'held' ? change > 0 : change < 0) &&
        output.some(({ key }) => keys.includes(key ?? ''))
      );
    }
  }
}

/** The turns that lead to the last, without those that a player's `undo` or `restart` has taken back. */
function standing(world: World, turns: readonly PlayedTurn[]): PlayedTurn[] {
  const undoable = new Set<Game | undefined>([undefined]);
  for (let game = turns.at(-1)?.game.memory.before; game; game = game.memory.before) undoable.add(game);
  const kept = turns.filter(({ game }) => undoable.has(game.memory.before));
  return kept.slice(
    Math.max(
      0,
      kept.findLastIndex(({ input = '' }) => metaCommandIn(world, input) === 'restart'),
    ),
  );
}

/** The ids of the nodes that these turns have done. An `any` or an `all` is done when enough of its needs are, but runs are not counted. */
export function stepsDone({ nodes }: Chart, world: World, turns: readonly PlayedTurn[]): Set<string> {
  const played = standing(world, turns);
  const isShown = (sign: ChartSign) =>
    played.some((turn, at) => shows(world, sign, (played[at - 1] ?? turn).game, turn));
  const done = new Set(nodes.flatMap(({ id, sign }) => (sign && isShown(sign) ? id : [])));
  const joints = nodes.filter(
    ({ kind, needs, times }) => (kind === 'any' || kind === 'all') && needs.length > 0 && !times,
  );
  for (let size = -1; size < done.size;) {
    size = done.size;
    for (const { id, needs, never, count = needs.length } of joints)
      if (!never && needs.filter((need) => done.has(need)).length >= count) done.add(id);
  }
  return done;
}
