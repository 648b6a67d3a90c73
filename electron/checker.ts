// A thread that grades one program in one world. Reading and touring a large world would hold up the main process.
import { parentPort, workerData } from 'node:worker_threads';
import { readDocument } from '../engine/document/document';
import { planFor } from '../engine/grading/plan';
import { gradeProgram } from '../engine/runner/grade-program';
import { readWorld } from '../engine/world/read';
import type { CheckedProgram } from '../renderer/host/host';

export interface CheckerJob {
  readonly path: string;
  readonly world: string;
}

/** The milestone that it has come to, and at last the result. Any message to it makes it end the program and stop. */
export type CheckerNews = number | CheckedProgram;

const { path, world } = workerData as CheckerJob;
const tell = (news: CheckerNews) => parentPort?.postMessage(news);
const stopping = new AbortController();
parentPort?.once('message', () => stopping.abort());

try {
  const plan = planFor(readWorld(readDocument(world)), 5);
  const grade = await gradeProgram(path, plan, { signal: stopping.signal, onMilestone: tell });
  tell({ grade, notes: plan.notes });
} catch (error) {
  if (!stopping.signal.aborted) throw error;
} finally {
  parentPort?.close();
}
