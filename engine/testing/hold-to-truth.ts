// Holds each answer of an analysis of a world with rules to what brute force finds.
import { expect } from 'vitest';
import type { Analysis, Play, Trap } from '../analysis/answers';
import { lineNumbers } from '../document/difference';
import type { LineId } from '../model/records';
import { replay, type PlayedTurn } from '../play/playthrough';
import { roomAt, type World } from '../world/world';
import { drops, endedBy, type Truth } from './exhaustive-rules';

/** A world, the seed of its burials, and the truth about it. */
export interface Case {
  readonly world: World;
  readonly seed: number;
  readonly truth: Truth;
}

/** The turns of a play, which must not outlast its game and must have the moves and the rooms that it claims. */
function replayed({ world, seed }: Case, name: string, { commands, moves, rooms }: Play) {
  const turns = replay(world, commands, { seed });
  const last = turns.at(-1) as PlayedTurn;
  const about = `${name} [${commands.join(', ')}]`;
  expect(
    { commands: turns.length - 1, moves: last.game.moves, rooms: last.game.visits.count },
    about,
  ).toEqual({
    commands: commands.length,
    moves,
    rooms,
  });
  return { turns, last, about };
}

const example = (commands: readonly string[] | undefined) =>
  commands ? `brute force plays [${commands.join(', ')}]` : 'brute force finds none';

function expectVerdict(known: Case, { verdict, walkthrough, shortest, furthest }: Analysis): void {
  const { truth } = known;
  const win = example(truth.walkthrough);
  if (verdict !== 'undecided') expect(verdict, `verdict: ${win}`).toBe(truth.verdict);
  expect(walkthrough !== undefined, 'a walkthrough comes with "winnable"').toBe(verdict === 'winnable');
  if (walkthrough) {
    const { last, about } = replayed(known, 'walkthrough', walkthrough);
    expect(last.game.ending, about).toBe('won');
    if (shortest) expect(walkthrough.moves, `the moves of ${about}: ${win}`).toBe(truth.moves);
  }
  if (furthest) replayed(known, 'furthest', furthest);
}

function expectTrap(known: Case, trap: Trap | undefined): void {
  const { world, truth } = known;
  expect(trap !== undefined, `trap [${trap?.commands.join(', ') ?? ''}]: ${example(truth.trap)}`).toBe(
    truth.trap !== undefined,
  );
  if (!trap) return;
  const { turns, last, about } = replayed(known, 'trap', trap);
  // A command and the replies to its questions count as one.
  const settled = turns.filter(({ game }) => !game.asking && !game.memory.which);
  const before = settled.at(-2)?.game;
  expect(
    {
      drops: turns.some(drops),
      ending: last.game.ending,
      isSettled: last === settled.at(-1),
      canWin: [trap.mayBeEarlier ?? (before && truth.canWin(before)), truth.canWin(last.game)],
      rooms: [before && roomAt(world, before.room).name, roomAt(world, last.game.room).name],
    },
    about,
  ).toEqual({
    drops: false,
    ending: undefined,
    isSettled: true,
    canWin: [true, false],
    rooms: [trap.from, trap.to],
  });
}

function expectPerfect(known: Case, perfect: Play | undefined): void {
  const { world, truth } = known;
  expect(perfect !== undefined, 'there is a perfect game').toBe(truth.hasPerfect);
  if (!perfect) return;
  const { last, about } = replayed(known, 'perfect', perfect);
  expect(perfect.rooms, about).toBe(world.rooms.length);
  if (truth.verdict !== 'no-goal') expect(last.game.ending, about).toBe('won');
}

function expectEndings(known: Case, { endings }: Analysis): void {
  const { world, truth } = known;
  const lineOf = (id: LineId | undefined) => (id === undefined ? id : lineNumbers(world.document)[id]);
  const listed = (all: Analysis['endings'] | Truth['endings']) =>
    all.map(({ id, ending }) => [lineOf(id), ending]);
  expect(listed(endings), 'the lines of the endings').toEqual(listed(truth.endings));
  for (const [at, { id, play }] of endings.entries()) {
    if (play === 'undecided') continue;
    const [name, possible] = [`the ending of line ${lineOf(id)}`, truth.endings[at]?.play];
    expect(play !== undefined, `${name}: ${example(possible)}`).toBe(possible !== undefined);
    if (!play) continue;
    const { last, about } = replayed(known, name, play);
    expect(lineOf(endedBy(world, last)), about).toBe(lineOf(id));
  }
}

function expectUnused({ world, truth }: Case, { unused, unusedSoFar }: Analysis): void {
  const linesOf = (ids: readonly LineId[]) => ids.map((id) => lineNumbers(world.document)[id]);
  for (const id of [...(unused === 'undecided' ? [] : unused), ...(unusedSoFar?.never ?? [])])
    expect(
      truth.playRunning(id),
      `a play that runs the "unused" line ${linesOf([id]).join()}`,
    ).toBeUndefined();
  if (unused !== 'undecided') expect(linesOf(unused), 'the unused lines').toEqual(linesOf(truth.unused));
  else if (unusedSoFar)
    expect(linesOf([...unusedSoFar.never, ...unusedSoFar.doubtful]), 'the lines not known to run').toEqual(
      expect.arrayContaining(linesOf(truth.unused)),
    );
}

/** Checks every answer that is not undecided, and replays every play. */
export function expectTrue(known: Case, analysis: Analysis): void {
  const { unreachable, trap, perfect } = analysis;
  expectVerdict(known, analysis);
  if (unreachable !== 'undecided') expect(unreachable, 'unreachable').toEqual(known.truth.unreachable);
  if (trap !== 'undecided') expectTrap(known, trap);
  if (perfect !== 'undecided') expectPerfect(known, perfect);
  if (analysis.endings.length > 0 || !analysis.pending?.includes('endings')) expectEndings(known, analysis);
  expectUnused(known, analysis);
}
