// Exporting. The page converts, and the host chooses the place and writes.
import {
  applyChange,
  counted,
  EXPORTS,
  printDocument,
  revise,
  writePositions,
  type Exported,
  type ExportFormat,
} from '../../engine/editor';
import { convert } from './convert';
import { host } from './current-host';
import type { Editor } from './editor.svelte';
import type { Workspace } from './workspace';

/** What a canvas can be relied on to hold. */
const MOST = { side: 16_000, pixels: 50_000_000 };

const isChart = (format: ExportFormat) => format === 'chart-svg' || format === 'chart-png';

/** The world's text with an `at` line for every room, so that a map comes out as it is on screen. */
function textWithPositions({ world, cells }: Editor): string {
  return printDocument(applyChange(world.document, revise(world.document, writePositions(world, cells))));
}

/** A picture at twice its size, for print, or as near to that as will fit. */
async function rasterised(svg: string): Promise<{ png: Uint8Array; scale: number }> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(2, MOST.side / Math.max(width, height), Math.sqrt(MOST.pixels / (width * height)));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { png: new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()), scale };
}

async function converted(
  { editor, file, playtest }: Workspace,
  format: ExportFormat,
): Promise<Omit<Exported, 'text'> & { content: string | Uint8Array }> {
  const source = EXPORTS[format].isMap ? textWithPositions(editor) : printDocument(editor.world.document);
  const { text, ...rest } = await convert({
    ...(isChart(format) ? { chartSeed: playtest.seed } : { to: format === 'png' ? 'svg' : format }),
    text: source,
    title: file.title,
  });
  if (format !== 'png' && format !== 'chart-png') return { ...rest, content: text };
  const { png, scale } = await rasterised(text);
  const shrunk = `Shrank the ${isChart(format) ? 'chart' : 'map'} to ${Math.ceil(100 * scale)}% to fit one picture. An SVG keeps every detail.`;
  return { content: png, notes: scale < 1 ? [shrunk, ...rest.notes] : rest.notes };
}

/** Exports the world, and tells the author what was changed or left out, or why it was not exported. */
export async function exportAs(workspace: Workspace, format: ExportFormat): Promise<void> {
  const { editor, messages, view } = workspace;
  const errors = editor.world.problems.filter(({ severity }) => severity === 'error');
  if (errors[0] && EXPORTS[format].playable) {
    const { line, message } = errors[0];
    messages.question = {
      title: `The world has ${counted(errors.length, 'error')}`,
      message: `It must have none to be exported for play. Problems, on the left, lists them. Line ${line}: ${message}`,
      choices: [{ label: `Go to Line ${line}`, run: () => view.sendToText({ line }) }],
    };
    return;
  }
  const failed = (cause: string) =>
    (messages.report = { title: 'Could not export', summary: cause, notes: [] });
  messages.exporting = true;
  try {
    // The world is taken as it is now, and converted while the author chooses.
    const conversion = converted(workspace, format);
    conversion.catch(() => undefined);
    // There may be no chart to draw, which is better said before a place is asked for.
    if (isChart(format)) await conversion;
    if (!(await host.chooseExport(format))) return;
    const { content, beside, notes } = await conversion;
    const result = await host.writeExport(content, beside);
    if (result.outcome === 'failed') failed(result.cause);
    if (result.outcome !== 'exported') return;
    const title = `Exported ${result.fileNames.join(' and ')}`;
    if (notes.length === 0) messages.tell(`${title}, with nothing left out.`);
    else messages.report = { title, summary: 'Your world is as it was. In the export:', notes };
  } catch (error) {
    failed(error instanceof Error ? error.message : String(error));
  } finally {
    messages.exporting = false;
  }
}
