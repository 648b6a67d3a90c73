// The rooms that a game can start in, where the player chooses a cell.
import { spend, type StepBudget } from '../../base/step-budget';
import { gridOf, wholeCellOf } from '../../model/grid';
import { planWin } from './plan';
import { isOpen, nodeAt, type PuzzleGraph } from './puzzle-graph';
import { componentsFrom, markLeadingTo } from './reach';

/** Whether the player is asked where to start. */
export function choosesStart({ world }: PuzzleGraph): boolean {
  return world.settings.options.has('choose-start');
}

/** The graph of a game that starts in another room. */
export function startingIn(graph: PuzzleGraph, room: number): PuzzleGraph {
  return { ...graph, start: { ...graph.start, room } };
}

/**
 * A room that the player can choose to start in, from which the game can be won or else from which it cannot. A
 * win holds for each room that leads there empty-handed, and a loss for each room that it leads to.
 */
export function findStart(graph: PuzzleGraph, budget: StepBudget, wins: boolean): number | undefined {
  const { inventory } = graph.start;
  const size = graph.nodes.length;
  const grid = gridOf(graph.world.rooms);
  const [winning, losing, hopeful] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)];
  const everything = '\uffff'.repeat(inventory.length);
  for (const goal of graph.goals) markLeadingTo(graph, budget, goal, everything, hopeful);

  const markLosing = (room: number) => {
    const queue = [room];
    for (const each of queue) {
      const { out } = nodeAt(graph, each);
      spend(budget, 6 + out.length);
      for (const edge of out) {
        if (losing[edge.to] === 1 || !isOpen(edge, inventory)) continue;
        losing[edge.to] = 1;
        queue.push(edge.to);
      }
    }
  };
  const canWinFrom = (room: number) => {
    if (hopeful[room] === 0 || losing[room] === 1) return false;
    if (winning[room] === 1) return true;
    if (planWin(graph, budget, { room, inventory })) markLeadingTo(graph, budget, room, inventory, winning);
    else markLosing(room);
    return winning[room] === 1;
  };

  // In this order each answer that is not the wanted one settles the most rooms.
  const { components } = componentsFrom(graph, budget, graph.nodes.keys(), inventory);
  return (wins ? components : components.toReversed()).flat().find((index) => {
    const { room } = nodeAt(graph, index);
    const { row, column } = wholeCellOf(room);
    spend(budget, 10);
    return grid.roomOn(row, column) === room && canWinFrom(index) === wins;
  });
}
