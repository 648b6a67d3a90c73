import type { Exported } from '../../engine/editor';
import type { Conversion } from './conversion-worker';

/** Converts a world in a worker of its own, which ends with the job. Rejects, in words for the user, if it cannot. */
export function convert(job: Conversion): Promise<Exported> {
  const worker = new Worker(new URL('./conversion-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Exported>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Exported | Error>) =>
      data instanceof Error ? reject(data) : resolve(data);
    worker.onerror = () => reject(new Error('The conversion stopped before it was done.'));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
