// Analyses the world and reruns its kept playthroughs, away from the page's thread.
import {
  analyse,
  makeLine,
  readDocument,
  readWorld,
  rerun,
  updateWorld,
  type Analysis,
  type Outcome,
  type Rerun,
} from '../../engine/editor';

export interface Job {
  /** The lines, joined by line feeds, with their ids so that the answers can name exits. */
  readonly text: string;
  readonly ids: Int32Array;
  /** That of the play-test, so that a walkthrough holds there. */
  readonly seed: number;
  readonly transcripts: readonly (readonly [name: string, text: string])[];
}

/** A job's answers, in this order. The verdict is left out when it is known already. */
export type Answer =
  | { readonly reruns: ReadonlyMap<string, Rerun> }
  | { readonly outcome: Outcome }
  | { readonly analysis: Analysis };

const answer = (message: Answer) => postMessage(message);

let world = readWorld(readDocument(''));
let analysis: Analysis | undefined;
let analysedSeed = 0;

onmessage = ({ data: { text, ids, seed, transcripts } }: MessageEvent<Job>) => {
  const before = world;
  const known = new Map(before.document.lines.map((line) => [line.id, line]));
  const lines = text.split('\n').map((each, index) => {
    const old = known.get(ids[index] ?? 0);
    return old?.text === each ? old : makeLine(ids[index] ?? 0, each, '\n');
  });
  world = updateWorld(before, { ...before.document, lines });

  const playable = world.rooms.length > 0 ? transcripts : [];
  answer({ reruns: new Map(playable.map(([name, saved]) => [name, rerun(world, saved)])) });
  // A world that was only patched, in its prose or positions, keeps its index and its answers.
  if (!analysis || world.indexById !== before.indexById || seed !== analysedSeed)
    analysis = analyse(world, { seed, early: (outcome) => answer({ outcome }) });
  analysedSeed = seed;
  answer({ analysis });
};
