// Analyses the world and reruns its kept playthroughs, away from the page's thread.
import {
  analyse,
  readWorld,
  rerun,
  updateWorld,
  type Analysis,
  type Rerun,
  type SearchProgress,
} from '../../engine/editor';
import { documentAfter, NO_LINES, type SentLines } from './sent-lines';

export interface Job {
  readonly lines: SentLines;
  /** The number of each line in the author's file. Absent if no line of that is left out. */
  readonly numbers: Int32Array | undefined;
  /** That of the play-test, so that a walkthrough holds there. */
  readonly seed: number;
  readonly transcripts: readonly (readonly [name: string, text: string])[];
  /** Given for a longer search, whose progress is then reported. */
  readonly effort?: number;
}

/** A job's answers: the reruns first, and the `analysis` last. It is the `same` as the last job's if it cannot differ. */
export type Answer =
  | { readonly reruns: ReadonlyMap<string, Rerun> }
  | { readonly progress: SearchProgress }
  | { readonly soFar: Analysis }
  | { readonly analysis: Analysis | 'same' };

const answer = (message: Answer) => postMessage(message);

let world = readWorld(NO_LINES);
let analysed: ({ structureKey: object } & Pick<Job, 'seed' | 'numbers'>) | undefined;

/** Sentences name lines by their numbers, which a line that is left out can change without changing the structure. */
function isAnalysed({ seed, numbers }: Job): boolean {
  const before = analysed?.numbers;
  return (
    analysed?.structureKey === world.structureKey &&
    analysed.seed === seed &&
    (numbers && before ? numbers.every((number, index) => number === before[index]) : numbers === before)
  );
}

onmessage = ({ data: job }: MessageEvent<Job>) => {
  const { lines, numbers, seed, transcripts, effort } = job;
  world = updateWorld(world, documentAfter(world.document, lines));

  const playable = world.rooms.length > 0 ? transcripts : [];
  answer({ reruns: new Map(playable.map(([name, saved]) => [name, rerun(world, saved)])) });
  if (isAnalysed(job)) return answer({ analysis: 'same' });

  const lineOf = (line: number) => numbers?.[line - 1] ?? line;
  const renumbered = (found: Analysis): Analysis => ({
    ...found,
    problems: found.problems.map((problem) => ({ ...problem, line: lineOf(problem.line) })),
  });
  const analysis = analyse(world, {
    ...{ seed, effort, lineOf },
    early: (soFar) => answer({ soFar: renumbered(soFar) }),
    ...(effort !== undefined && { progress: (progress) => answer({ progress }) }),
  });
  answer({ analysis: renumbered(analysis) });
  // A fix holds its line's whole text, prose included, so it does not outlast a change of wording.
  const lasts = !analysis.problems.some(({ fix }) => fix);
  analysed = lasts ? { structureKey: world.structureKey, seed, numbers } : undefined;
};
