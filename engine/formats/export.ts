import { counted } from '../base/text';
import { printDocument } from '../document/document';
import type { World } from '../world/world';
import { writeClassic } from './classic';
import { writeCsv } from './csv';
import {
  FORMATS,
  type Exported,
  type ExportedBytes,
  type ExportOptions,
  type Format,
  type TextFormat,
} from './format';
import { writeJson } from './json/write';
import { listed } from './notes';
import { writePicture } from './picture/write';
import { writePython } from './python/write';
import { writeStarter } from './starter/write';
import { writeTrizbortJson } from './trizbort/write-json';
import { writeTrizbortXml } from './trizbort/write-xml';
import { writeWebPage } from './web-page';

const WRITERS: Readonly<
  Record<TextFormat, (world: World, name: string, options: ExportOptions) => Exported>
> = {
  world: ({ document }) => ({ text: printDocument(document), notes: [] }),
  classic: writeClassic,
  json: writeJson,
  csv: writeCsv,
  html: writeWebPage,
  python: writePython,
  starter: writeStarter,
  trizbort: writeTrizbortXml,
  'trizbort-io': writeTrizbortJson,
  svg: writePicture,
};

/** Why a world cannot be exported to a format, if it cannot. `lineOf` gives a line's number as the user knows it. */
export function exportRefusal(
  world: World,
  format: Format,
  lineOf = (line: number) => line,
): string | undefined {
  if (world.rooms.length === 0) return 'A world without a room cannot be exported.';
  const errors = world.problems.filter(({ severity }) => severity === 'error');
  if (errors.length === 0 || !FORMATS[format].playable) return undefined;
  const lines = [...new Set(errors.map(({ line }) => lineOf(line)))];
  return `The world has ${counted(errors.length, 'error')}, at line${lines.length > 1 ? 's' : ''} ${listed(lines)}. It must have none to be exported for play.`;
}

/** A world in another format. `name` stands in for a missing title. Throws if `exportRefusal` gives a reason. */
export function exportWorld(
  world: World,
  format: TextFormat,
  name = 'World',
  options: ExportOptions = {},
): Exported {
  const refusal = exportRefusal(world, format);
  if (refusal !== undefined) throw new Error(refusal);
  return WRITERS[format](world, name, options);
}

/** The map as PDF. Rejects if `exportRefusal` gives a reason, or if the map is too large to print. */
export async function exportPdf(
  world: World,
  name = 'World',
  options: ExportOptions = {},
): Promise<ExportedBytes> {
  const refusal = exportRefusal(world, 'pdf');
  if (refusal !== undefined) throw new Error(refusal);
  const { writePdf } = await import('./picture/pdf/write');
  return writePdf(world, name, options);
}
