import fc from 'fast-check';
import { randomWorld } from './puzzles';

/** The text of a lock-and-key world that is small enough to search exhaustively. */
export const smallWorld = fc
  .tuple(
    fc.nat(),
    fc.record({
      rooms: fc.constantFrom(1, 2, 3, 4, 5, 6, 7, 8),
      keys: fc.constantFrom(1, 2, 3, 4),
      extra: fc.constantFrom(0, 1, 2, 4, 6, 9),
      oneWay: fc.constantFrom(0, 30, 60, 100),
      locks: fc.constantFrom(0, 1, 2, 4, 7),
      copies: fc.constantFrom(0, 1, 3),
      goals: fc.constantFrom(0, 1, 1, 1, 2, 3),
    }),
  )
  .map(([seed, recipe]) => randomWorld(seed, recipe));
