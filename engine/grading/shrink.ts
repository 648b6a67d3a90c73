// Making a trial as small as it can be while it still shows a fault.
import { expectedTurns } from './expected';
import type { Fields, Trial } from './trial';

/** The smaller trial of some number. It gives nothing once they have run out. */
type Reduction = (trial: Trial, index: number) => Trial | undefined;

/** The lines that still have what they refer to: their rooms, and for a lock its exit. */
function standing(lines: readonly Fields[]): Fields[] {
  const rooms = new Set(lines.flatMap(([kind, room]) => (kind === 'room' ? room : [])));
  const inRooms = lines.filter(
    ([kind, room, , to = '']) => rooms.has(room) && (kind !== 'exit' || rooms.has(to)),
  );
  const exits = new Set(
    inRooms.flatMap(([kind, room, way = '']) => (kind === 'exit' ? `${room};${way}` : [])),
  );
  return inRooms.filter(([kind, room, way = '']) => kind !== 'lock' || exits.has(`${room};${way}`));
}

/** Keeps the rooms that are entered: first alone, then with those that their exits lead to. */
const onlyVisited: Reduction = (trial, index) => {
  if (index > 1) return undefined;
  const visited = new Set(expectedTurns(trial).map(({ room }) => room));
  const beside = trial.lines.flatMap(([kind, room, , to = '']) =>
    kind === 'exit' && visited.has(room) ? to : [],
  );
  const kept = new Set([...visited, ...(index === 0 ? [] : beside)]);
  return { ...trial, lines: standing(trial.lines.filter(([, room]) => kept.has(room))) };
};

/** Leaves out a run of commands. The last one shows the fault, so it stays. Pairs start anywhere, since one may undo the other. */
const fewerCommands =
  (size: number): Reduction =>
  ({ lines, commands }, index) => {
    const [at, last] = [size === 2 ? index : index * size, commands.length - 1];
    return at < last ? { lines, commands: commands.toSpliced(at, Math.min(size, last - at)) } : undefined;
  };

/** Leaves out a run of lines, from the end, with all that refers to them. */
const fewerLines =
  (size: number): Reduction =>
  ({ lines, commands }, index) => {
    const end = lines.length - index * size;
    const at = Math.max(0, end - size);
    return end > 0 ? { lines: standing(lines.toSpliced(at, end - at)), commands } : undefined;
  };

/** The numbers of the commands that lead to another room, with the rooms that they lead from and to. */
function movesOf(trial: Trial) {
  const rooms = expectedTurns(trial).map(({ room }) => room);
  return rooms.slice(1).flatMap((to, at) => (to === rooms[at] ? [] : { at, from: rooms[at] as string, to }));
}

/** Starts the game where one of its last moves ends. */
const startingLater: Reduction = (trial, index) => {
  const move = index < 3 ? movesOf(trial).at(-1 - index) : undefined;
  if (!move) return undefined;
  const isFirst = ([kind, room]: Fields) => Number(kind === 'room' && room === move.to);
  return {
    lines: trial.lines.toSorted((a, b) => isFirst(b) - isFirst(a)),
    commands: trial.commands.slice(move.at + 1),
  };
};

/** Makes one room of the two that a move joins, so that the move is not needed. */
const joiningRooms: Reduction = (trial, index) => {
  const moves = movesOf(trial);
  const { from, to } = moves[index] ?? {};
  if (from === undefined || to === undefined) return undefined;
  const renamed = (room: string) => (room === to ? from : room);
  const isBetween = (...rooms: string[]) => rooms.includes(from) && rooms.includes(to);
  const lines = trial.lines
    .filter(
      ([kind, room, , end = '']) =>
        !(kind === 'room' ? room === to : kind === 'exit' && isBetween(room, end)),
    )
    .map(([kind, room, ...rest]): Fields => {
      return [kind, renamed(room), ...(kind === 'exit' ? rest.with(1, renamed(rest[1] as string)) : rest)];
    });
  // The rules leave open what a repeated line means.
  const byIdentity = new Map(
    lines.map((fields) => [fields.slice(0, fields[0] === 'goal' ? 2 : 3).join(';'), fields]),
  );
  const needless = new Set(moves.flatMap((move) => (isBetween(move.from, move.to) ? move.at : [])));
  return {
    lines: standing([...byIdentity.values()]),
    commands: trial.commands.filter((_, at) => !needless.has(at)),
  };
};

/** Leaves out a room that is not the first, and has the exits that led to it lead to another room that exits lead to. */
const redirecting: Reduction = ({ lines, commands }, index) => {
  const ends = [...new Set(lines.flatMap(([kind, , , to = '']) => (kind === 'exit' ? to : [])))];
  const gone = ends.filter((room) => room !== lines[0]?.[1])[index];
  if (gone === undefined) return undefined;
  const redirected = lines.flatMap((fields): Fields[] => {
    const [kind, room, way = '', to] = fields;
    if (room === gone) return [];
    return kind === 'exit' && to === gone
      ? [[kind, room, way, ends.find((end) => end !== gone && end !== room) ?? gone]]
      : [fields];
  });
  return { lines: standing(redirected), commands };
};

/** The powers of two that are less than a length, the largest first, and at least 1. */
function sizesUpTo(length: number): number[] {
  const sizes = [1];
  while (2 * (sizes[0] as number) < length) sizes.unshift(2 * (sizes[0] as number));
  return sizes;
}

/** Each makes its reductions for the trial as it stands by then. */
const PASSES: readonly ((trial: Trial) => Reduction[])[] = [
  () => [onlyVisited, startingLater],
  ({ commands }) => sizesUpTo(commands.length).map(fewerCommands),
  () => [onlyVisited],
  ({ lines }) => sizesUpTo(lines.length / 2).map(fewerLines),
  () => [joiningRooms, redirecting],
];

/** What a shrinking is told of a trial: the part of it that shows the fault, `passes`, or `give-up`. */
export type Attempt = (trial: Trial) => Promise<Trial | 'passes' | 'give-up'>;

export interface Shrunk {
  readonly trial: Trial;
  /** No one line or command can go. False if the shrinking was given up. */
  readonly isSmallest: boolean;
}

const sizeOf = ({ lines, commands }: Trial) => lines.length + commands.length;

/** Leaves out of a failing trial whatever it fails without. No trial is attempted twice. */
export async function shrink(failing: Trial, attempt: Attempt): Promise<Shrunk> {
  const attempted = new Set<string>();
  let trial = failing;
  for (let before: Trial | undefined; before !== trial;) {
    before = trial;
    for (const pass of PASSES) {
      for (const reduce of pass(trial)) {
        for (let index = 0, smaller; (smaller = reduce(trial, index)); index++) {
          const key = JSON.stringify(smaller);
          if (smaller.lines.length === 0 || sizeOf(smaller) >= sizeOf(trial) || attempted.has(key)) continue;
          attempted.add(key);
          const result = await attempt(smaller);
          if (result === 'give-up') return { trial, isSmallest: false };
          if (result === 'passes') continue;
          trial = result;
          // What followed has moved into this place.
          index--;
        }
      }
    }
  }
  return { trial, isSmallest: true };
}
