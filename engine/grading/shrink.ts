// Making a trial as small as it can be while it still shows a fault.
import { replay } from '../play/playthrough';
import { expectedTurns } from './expected';
import { routeTo } from './tour';
import { worldOf, type Fields, type Trial } from './trial';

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

/** The lines with only the last of each that is repeated. The rules leave open what a repeated line means. */
function unrepeated(lines: readonly Fields[]): Fields[] {
  const identityOf = (fields: Fields) => fields.slice(0, fields[0] === 'goal' ? 2 : 3).join(';');
  return [...new Map(lines.map((fields) => [identityOf(fields), fields])).values()];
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

/** Goes by the shortest way from the start, or from a `take`, to the room of the last command or of a later `take`. */
const shortCut: Reduction = ({ lines, commands }, index) => {
  const takes = commands.slice(0, -1).flatMap((command, at) => (command.startsWith('take ') ? at : []));
  const [starts, ends] = [
    [0, ...takes.map((at) => at + 1)],
    [...takes, commands.length - 1],
  ];
  // The ways to the last command come first, the longest first.
  const [from = 0, to] =
    index < starts.length
      ? [starts[index], ends.at(-1)]
      : [starts[index - starts.length], ends[index - starts.length]];
  if (to === undefined || to < 0) return undefined;
  const world = worldOf(lines);
  const played = replay(world, commands.slice(0, to));
  const [game, goal] = [played[from]?.game, played.at(-1)?.game.room];
  const route = game && game.room !== goal ? routeTo(world, game, (exit) => exit.to === goal) : [];
  if (route.length === 0 && game?.room !== goal) return { lines, commands };
  return {
    lines,
    commands: commands.toSpliced(from, to - from, ...route.map(({ direction }) => `go ${direction}`)),
  };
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

/** Starts the game where one of its last moves ends. What was carried there lies in that room, and is taken first. */
const startingLater: Reduction = (trial, index) => {
  const move = index < 3 ? movesOf(trial).at(-1 - index) : undefined;
  if (!move) return undefined;
  const carried = new Set(
    replay(worldOf(trial.lines), trial.commands.slice(0, move.at)).at(-1)?.game.inventory,
  );
  const lines = trial.lines.map((fields): Fields =>
    fields[0] === 'item' && carried.has(fields[2] ?? '') ? ['item', move.to, fields[2] ?? ''] : fields,
  );
  const isFirst = ([kind, room]: Fields) => Number(kind === 'room' && room === move.to);
  return {
    lines: unrepeated(lines).sort((a, b) => isFirst(b) - isFirst(a)),
    commands: [...[...carried].map((item) => `take ${item}`), ...trial.commands.slice(move.at + 1)],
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
  const needless = new Set(moves.flatMap((move) => (isBetween(move.from, move.to) ? move.at : [])));
  return {
    lines: standing(unrepeated(lines)),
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

/** It makes its reductions for the trial as it stands by then. */
type Pass = (trial: Trial) => Reduction[];

const COMMANDS: readonly Pass[] = [
  () => [shortCut],
  ({ commands }) => sizesUpTo(commands.length).map(fewerCommands),
];

const PASSES = {
  commands: COMMANDS,
  all: [
    () => [onlyVisited, startingLater],
    ...COMMANDS,
    () => [onlyVisited],
    ({ lines }) => sizesUpTo(lines.length / 2).map(fewerLines),
    () => [joiningRooms, redirecting],
  ],
} satisfies Record<string, readonly Pass[]>;

/** Whether the world is shrunk too, or only the commands. */
export type Scope = keyof typeof PASSES;

/** What a shrinking is told of a trial: the part of it that shows the fault, `passes`, or `give-up`. */
export type Attempt = (trial: Trial) => Promise<Trial | 'passes' | 'give-up'>;

export interface Shrunk {
  readonly trial: Trial;
  /** No one line or command can go. False if the shrinking was given up. */
  readonly isSmallest: boolean;
}

const sizeOf = ({ lines, commands }: Trial) => lines.length + commands.length;

/** Leaves out of a failing trial whatever it fails without. No trial is attempted twice. */
export async function shrink(failing: Trial, scope: Scope, attempt: Attempt): Promise<Shrunk> {
  const attempted = new Set<string>();
  let trial = failing;
  for (let before: Trial | undefined; before !== trial;) {
    before = trial;
    for (const pass of PASSES[scope]) {
      for (const reduce of pass(trial)) {
        for (let index = 0, smaller; (smaller = reduce(trial, index)); index++) {
          const key = JSON.stringify(scope === 'all' ? smaller : smaller.commands);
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
