// The page's end of the proof's worker.
import { lineNumbers, skippedLines, type Document, type World } from '../../engine/editor';
import type { Answer, Job } from './proof-worker';
import { linesToSend, NO_LINES } from './sent-lines';

export type Asked = Omit<Job, 'lines' | 'numbers'>;

export interface ProofWorker {
  /** Starts a job. The last must have ended. */
  readonly send: (world: World, asked: Asked) => void;
  /** Ends the worker, even in the middle of a job. Nothing more is heard from it. */
  readonly stop: () => void;
}

/** The document without the lines that cannot be used, which the worker would only read and find faulty again. */
function usablePart(world: World): Document {
  const { document } = world;
  const skipped = skippedLines(world);
  if (skipped.length === 0) return document;
  const isSkipped = new Uint8Array(document.nextId);
  for (const { id } of skipped) isSkipped[id] = 1;
  return { ...document, lines: document.lines.filter(({ id }) => isSkipped[id] === 0) };
}

/** Starts a worker. Once it has failed, what it holds can no longer be trusted. */
export function startProofWorker(onAnswer: (answer: Answer) => void, onFailure: () => void): ProofWorker {
  const worker = new Worker(new URL('./proof-worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Answer>) => onAnswer(data);
  worker.onerror = onFailure;
  let sent = NO_LINES;
  return {
    send(world, asked) {
      const part = usablePart(world);
      const whole = lineNumbers(world.document);
      const numbers =
        part === world.document ? undefined : new Int32Array(part.lines.map(({ id }) => whole[id] ?? 1));
      worker.postMessage({ ...asked, lines: linesToSend(sent, part), numbers } satisfies Job);
      sent = part;
    },
    stop() {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    },
  };
}
