import type { Exported, ExportedBytes } from '../../engine/editor';
import type { Conversion, PdfConversion } from './conversion-worker';

/** Converts a world in a worker of its own, which ends with the job. Rejects, in words for the user, if it cannot. */
export function convert(job: Conversion): Promise<Exported>;
export function convert(job: PdfConversion): Promise<ExportedBytes>;
export function convert(job: Conversion | PdfConversion): Promise<Exported | ExportedBytes> {
  const worker = new Worker(new URL('./conversion-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Exported | ExportedBytes>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Exported | ExportedBytes | Error>) =>
      data instanceof Error ? reject(data) : resolve(data);
    worker.onerror = () => reject(new Error('The conversion stopped before it was done.'));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
