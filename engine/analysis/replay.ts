// From the maze's moves to what a player types, checked by the game's own rules.
import type { LineId } from '../document/document';
import { sameName } from '../document/text';
import { carries, type Game } from '../play/game';
import { bestReply } from '../play/questions';
import { start, step } from '../play/step';
import { typedFor } from '../world/verbs';
import { roomAt } from '../world/world';
import { canTake, itemAt, type Maze, type Move } from './maze';
import { spend, UNDECIDED, within, type Undecided } from './work';

/** Commands that have been replayed through the game's own rules. They include answers and the starting cell. */
export interface Play {
  readonly commands: readonly string[];
  readonly moves: number;
  /** How many rooms they enter, the first included. */
  readonly rooms: number;
  /** The exits that they go through, in order. */
  readonly exits: readonly LineId[];
}

/** Plays moves until the game ends, out of the steps left for replays. Unless `isRight` agrees, nothing is claimed. */
export function replayed(
  maze: Maze,
  budget: { replay: number },
  moves: readonly Move[],
  isRight: (game: Game, rooms: number) => boolean,
): Play | Undecided {
  const { world, seed } = maze;
  return within(budget.replay, (work) => {
    let { game } = start(world, { seed });
    const commands: string[] = [];
    const exits: LineId[] = [];
    const type = (input: string, searchesBag: boolean) => {
      const room = roomAt(world, game.room);
      const searched =
        room.exits.length +
        room.items.length +
        (searchesBag
          ? game.inventory.length + game.unlocked.size + game.solved.size + game.buried.length
          : 0);
      const turn = step(world, game, input);
      ({ game } = turn);
      commands.push(input);
      spend(work, 100 + 10 * searched + turn.output.length);
      budget.replay = work.left;
    };
    // A question takes one reply, and the starting cell two.
    const answer = () => {
      for (let left = 2; left > 0 && game.asking; left--) type(bestReply(world, game.asking) ?? '', true);
    };
    const give = (command: string, searchesBag: boolean) => {
      type(typedFor(world.rules, command) ?? '', searchesBag);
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
        fetch(itemAt(maze, move).name);
      } else {
        give(`go ${move.exit.direction}`, move.key !== -1);
        exits.push(move.exit.id);
      }
    }
    const rooms = game.visits.count;
    return isRight(game, rooms) ? { commands, moves: game.moves, rooms, exits } : UNDECIDED;
  });
}
