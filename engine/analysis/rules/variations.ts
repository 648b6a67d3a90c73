// The other games of a world: those from other starting cells, and those in which other seeds bury its items.
import { spend, UNDECIDED, type Undecided } from '../../base/step-budget';
import { linesOfKind } from '../../document/document';
import { gridOf, wholeCellOf } from '../../model/grid';
import type { Cell, LineId } from '../../model/records';
import type { Turn } from '../../play/game';
import { start } from '../../play/step';
import { burialRooms, burialsOf } from '../../play/treasure';
import { warning } from '../../world/problem';
import { roomAt, type Room, type World } from '../../world/world';
import { losingStart, UNDECIDED_SEEDS, type GameFinding } from '../cautions';
import { attempt, type Budget } from './budget';
import { GameSearch } from './game';
import type { Model } from './model';
import type { Phrases } from './phrases';
import type { Route } from './search';
import { whyUnwinnable } from './unwinnable';

export interface Verdict {
  readonly search: GameSearch;
  readonly cell: Cell;
  /** One that wins. Absent: none does. */
  readonly route: Route | undefined | Undecided;
}

/** The cells that a game can start in, the first room's first. */
export function startingCells({ rooms, settings }: World): [Cell, ...Cell[]] {
  const grid = settings.options.has('choose-start') ? gridOf(rooms) : undefined;
  const others = (grid ? rooms.slice(1) : []).flatMap((room) => {
    const cell = wholeCellOf(room);
    return grid?.roomOn(cell.row, cell.column) === room ? cell : [];
  });
  return [wholeCellOf(rooms[0] as Room), ...others];
}

/** The same model with its items buried as a seed buries them. */
function seeded(model: Model, seed: number): Model {
  const { world } = model;
  return { ...model, burials: burialsOf(world, seed).map(({ room }) => world.indexById.get(room) ?? 0) };
}

/** The verdict for a game that opens with the `first` turn. */
export function verdictFrom(
  model: Model,
  first: Turn,
  cell: Cell,
  budget: Budget,
  isGreedy?: boolean,
): Verdict {
  spend(budget, 100 * model.rooms.length + 50 * model.rules.length);
  const search = new GameSearch(model, first, cell, budget, isGreedy);
  return { search, cell, route: search.win.rules.size > 0 ? search.solve(search.win, budget) : undefined };
}

/** The verdict from the first cell, unless the game can be won only from another. */
export function verdictFromAnyCell(first: Verdict, seed: number, budget: Budget): Verdict {
  const { model, win } = first.search;
  if (first.route !== undefined || win.rules.size === 0) return first;
  for (const cell of startingCells(model.world).slice(1)) {
    const other = attempt(budget, budget.left, (own) =>
      verdictFrom(model, start(model.world, { seed }), cell, own),
    );
    if (other === UNDECIDED || other.route === UNDECIDED) return { ...first, route: UNDECIDED };
    if (other.route) return other;
  }
  return first;
}

type Found = readonly [LineId, GameFinding];

/** A warning about a starting cell from which a winnable game cannot be won, if one is found. */
export function unwinnableStart(won: Verdict, seed: number, phrases: Phrases, budget: Budget): Found[] {
  const { model } = won.search;
  const found = attempt(budget, budget.left, (own) => {
    for (const cell of startingCells(model.world)) {
      const { row, column } = cell;
      if (row === won.cell.row && column === won.cell.column) continue;
      const { search, route } = verdictFrom(model, start(model.world, { seed }), cell, own);
      const room = gridOf(model.world.rooms).roomOn(row, column);
      if (route !== undefined || !room) continue;
      const { text } = whyUnwinnable(search, phrases, own);
      return [
        [
          room.id,
          losingStart(
            roomAt(model.world, room.id),
            model.buried.length > 0 ? ` with seed ${seed}` : '',
            text,
          ),
        ] as const,
      ];
    }
    return [];
  });
  return found === UNDECIDED ? [] : found;
}

/** The places in the ground whose items can bear on a win. */
function burialsThatMatter({ search }: Verdict, budget: Budget): number[] {
  const { buried } = search.model;
  const { wants } = search.sliceFor(search.win, budget);
  const stacks = buried.length > burialRooms(search.model.world).length;
  return buried.some(({ slot }) => wants[slot] !== 0)
    ? buried.flatMap(({ slot }, at) => (stacks || wants[slot] !== 0 ? at : []))
    : [];
}

/** A warning about a seed with which a winnable game cannot be won, or a note that not every one could be tried. */
export function unwinnableSeed(won: Verdict, phrases: Phrases, budget: Budget): Found[] {
  const { model } = won.search;
  const { world } = model;
  const [line] = linesOfKind(world.settings.lines, 'bury');
  if (!line) return [];
  const found = attempt(budget, budget.left, (own): GameFinding | undefined | Undecided => {
    const mattering = burialsThatMatter(won, own);
    const rooms = burialRooms(world).length;
    // No two items share a room until every room has one.
    const ways = mattering.reduce((count, _, at) => count * (rooms - (at % rooms)), 1);
    const tried = new Set<string>();
    for (let seed = 0; mattering.length > 0 && tried.size < ways; seed++) {
      spend(own, 2000 + 100 * world.rooms.length);
      const other = seeded(model, seed);
      if (tried.size === tried.add(mattering.map((at) => other.burials[at]).join()).size) continue;
      const { search, route } = verdictFromAnyCell(
        verdictFrom(other, start(world, { seed }), won.cell, own),
        seed,
        own,
      );
      if (route === UNDECIDED) return route;
      if (route) continue;
      const { text } = whyUnwinnable(search, phrases, own);
      return warning(
        'unwinnable-seed',
        `With seed ${seed} the game cannot be won: ${text}. Each new game picks its own seed.`,
      );
    }
    return undefined;
  });
  if (found === UNDECIDED) return [[line.id, UNDECIDED_SEEDS]];
  return found ? [[line.id, found]] : [];
}
