// Analyses the world and reruns its kept playthroughs, away from the page's thread.
import {
  analyse,
  makeLine,
  readWorld,
  rerun,
  updateWorld,
  type Analysis,
  type Line,
  type Outcome,
  type Rerun,
} from '../../engine/editor';

export interface Job {
  /** The ids of the last job's lines that have gone. */
  readonly removed: Int32Array;
  /** The new lines, joined by line feeds, with their places and their ids, by which the answers name exits. */
  readonly text: string;
  readonly indexes: Int32Array;
  readonly ids: Int32Array;
  readonly nextId: number;
  /** That of the play-test, so that a walkthrough holds there. */
  readonly seed: number;
  readonly transcripts: readonly (readonly [name: string, text: string])[];
}

/** A job's answers, in this order. The verdict is left out when it is known already. */
export type Answer =
  | { readonly reruns: ReadonlyMap<string, Rerun> }
  | { readonly outcome: Outcome }
  | { readonly analysis: Analysis | 'same' };

const answer = (message: Answer) => postMessage(message);

let world = readWorld({ byteOrderMark: false, lines: [], nextId: 0 });
let analysed: { structureKey: object; seed: number } | undefined;

function linesAfter({ removed, text, indexes, ids }: Job): Line[] {
  const gone = new Set(removed);
  const kept = world.document.lines.filter(({ id }) => !gone.has(id));
  const texts = text.split('\n');
  let next = 0;
  return Array.from({ length: kept.length + ids.length }, (_, index) =>
    indexes[next] === index
      ? makeLine(ids[next] ?? 0, texts[next++] ?? '', '\n')
      : (kept[index - next] as Line),
  );
}

onmessage = ({ data: job }: MessageEvent<Job>) => {
  const { nextId, seed, transcripts } = job;
  world = updateWorld(world, { byteOrderMark: false, lines: linesAfter(job), nextId });

  const playable = world.rooms.length > 0 ? transcripts : [];
  answer({ reruns: new Map(playable.map(([name, saved]) => [name, rerun(world, saved)])) });
  const same = analysed?.structureKey === world.structureKey && analysed.seed === seed;
  const analysis = same ? 'same' : analyse(world, { seed, early: (outcome) => answer({ outcome }) });
  answer({ analysis });
  // A fix holds its line's whole text, prose included, so it does not outlast a change of wording.
  const lasts = analysis === 'same' || !analysis.problems.some(({ fix }) => fix);
  analysed = lasts ? { structureKey: world.structureKey, seed } : undefined;
};
