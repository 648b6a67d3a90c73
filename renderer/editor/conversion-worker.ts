// Imports or exports one world, away from the page's thread.
import { readDocument } from '../../engine/document/document';
import { exportPdf, exportWorld } from '../../engine/formats/export';
import type {
  Exported,
  ExportedBytes,
  ExportOptions,
  ImportFormat,
  TextFormat,
} from '../../engine/formats/format';
import { importFrom } from '../../engine/formats/import';
import { writeChartPicture } from '../../engine/formats/picture/chart';
import { readWorld } from '../../engine/world/read';

export type PdfConversion = {
  readonly to: 'pdf';
  readonly text: string;
  readonly title: string;
} & ExportOptions;

export type Conversion =
  | { readonly from: ImportFormat; readonly text: string }
  | ({ readonly to: TextFormat; readonly text: string; readonly title: string } & ExportOptions)
  | { readonly chartSeed: number; readonly text: string; readonly title: string };

async function convert(job: Conversion | PdfConversion): Promise<Exported | ExportedBytes> {
  if ('chartSeed' in job)
    return writeChartPicture(readWorld(readDocument(job.text)), job.title, job.chartSeed);
  if ('to' in job) {
    const world = readWorld(readDocument(job.text));
    return job.to === 'pdf' ? exportPdf(world, job.title, job) : exportWorld(world, job.to, job.title, job);
  }
  const { text, notes } = importFrom(job.from, job.text, { friendlyMazes: true });
  return { text, notes };
}

onmessage = async ({ data }: MessageEvent<Conversion | PdfConversion>) => {
  try {
    postMessage(await convert(data));
  } catch (error) {
    postMessage(error instanceof Error ? error : new Error(String(error)));
  }
};
