// Imports or exports one world, away from the page's thread.
import { readDocument } from '../../engine/document/document';
import { exportWorld } from '../../engine/formats/export';
import type { Exported, Format, ImportFormat } from '../../engine/formats/format';
import { importFrom } from '../../engine/formats/import';
import { writeChartPicture } from '../../engine/formats/picture/chart';
import { readWorld } from '../../engine/world/read';

export type Conversion =
  | { readonly from: ImportFormat; readonly text: string }
  | { readonly to: Format; readonly text: string; readonly title: string }
  | { readonly chartSeed: number; readonly text: string; readonly title: string };

function convert(job: Conversion): Exported {
  if ('chartSeed' in job)
    return writeChartPicture(readWorld(readDocument(job.text)), job.title, job.chartSeed);
  if ('to' in job) return exportWorld(readWorld(readDocument(job.text)), job.to, job.title);
  const { text, notes } = importFrom(job.from, job.text, { friendlyMazes: true });
  return { text, notes };
}

onmessage = ({ data }: MessageEvent<Conversion>) => {
  try {
    postMessage(convert(data));
  } catch (error) {
    postMessage(error instanceof Error ? error : new Error(String(error)));
  }
};
