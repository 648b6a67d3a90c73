// From the graph's moves to what a player types, checked by the game's own rules.
import { spend, UNDECIDED, within, type Undecided } from '../../base/step-budget';
import { sameName } from '../../base/text';
import { wholeCellOf } from '../../model/grid';
import type { LineId } from '../../model/records';
import { typedFor } from '../../model/verbs';
import { carries, type Asking, type Game } from '../../play/game';
import { bestReply } from '../../play/questions';
import { start, step } from '../../play/step';
import { roomAt } from '../../world/world';
import type { Play } from '../answers';
import { canTake, itemAt, nodeAt, type Move, type PuzzleGraph } from './puzzle-graph';

/** Plays moves until the game ends, out of the steps left for replays. Unless `isRight` agrees, nothing is claimed. */
export function replayed(
  graph: PuzzleGraph,
  limits: { replay: number },
  moves: readonly Move[],
  isRight: (game: Game, rooms: number) => boolean,
): Play | Undecided {
  const { world, seed } = graph;
  return within(limits.replay, (budget) => {
    let { game } = start(world, { seed });
    const commands: string[] = [];
    const exits: LineId[] = [];
    const type = (input: string, searchesInventory: boolean) => {
      const room = roomAt(world, game.room);
      const searched =
        room.exits.length +
        room.items.length +
        (searchesInventory ? game.inventory.length + game.passed.size + game.buried.length : 0);
      const turn = step(world, game, input);
      ({ game } = turn);
      commands.push(input);
      spend(budget, 100 + 10 * searched + turn.output.length);
      limits.replay = budget.left;
    };
    const cell = wholeCellOf(nodeAt(graph, graph.start.room).room);
    const replyTo = (asking: Asking) =>
      asking.for === 'answer' ? (bestReply(world, asking) ?? '') : String(cell[asking.for]);
    // A question takes one reply, and the starting cell two.
    const answer = () => {
      for (let left = 2; left > 0 && game.asking; left--) type(replyTo(game.asking), true);
    };
    const give = (command: string, searchesInventory: boolean) => {
      type(typedFor(world.settings, command) ?? '', searchesInventory);
      answer();
    };
    const fetch = (item: string) => {
      const room = roomAt(world, game.room);
      const lies = room.items.some((each) => sameName(each, item)) && canTake(world, room, item);
      if (lies) give(`take ${item}`, true);
      // Other things may be buried on top of it.
      while (!game.ending && !carries(game, item) && game.buried.some((each) => each.room === room.id))
        give('dig', true);
    };

    answer();
    for (const move of moves) {
      if (game.ending) break;
      if (typeof move === 'number') {
        fetch(itemAt(graph, move).name);
      } else {
        give(`go ${move.exit.direction}`, move.key !== -1);
        exits.push(move.exit.id);
      }
    }
    const rooms = game.visits.count;
    return isRight(game, rooms) ? { commands, moves: game.moves, rooms, exits } : UNDECIDED;
  });
}
