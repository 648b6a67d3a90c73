// The page's part in an export. The main process converts and writes.
import type { ExportFormat } from '../../electron/contract';
import { applyChange, counted, FORMATS, printDocument, revise, writePositions } from '../../engine/editor';
import { bridge } from './bridge';
import type { Editor } from './editor.svelte';
import type { Workspace } from './workspace';

/** What a canvas can be relied on to hold. */
const MOST = { side: 16_000, pixels: 50_000_000 };

/** The world's text with an `at` line for every room, so that a map comes out as it is on screen. */
function pinnedText({ world, cells }: Editor): string {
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

async function contentFor(
  editor: Editor,
  format: ExportFormat,
): Promise<{ content: string | Uint8Array; notes: readonly string[] }> {
  if (format === 'svg' || format === 'trizbort') return { content: pinnedText(editor), notes: [] };
  if (format !== 'png') return { content: printDocument(editor.world.document), notes: [] };
  const { text, notes } = await bridge.ask('drawPicture', pinnedText(editor));
  const { png, scale } = await rasterised(text);
  const shrunk = `Shrank the map to ${Math.ceil(100 * scale)}% to fit one picture. An SVG keeps every detail.`;
  return { content: png, notes: scale < 1 ? [shrunk, ...notes] : notes };
}

/** Exports the world, and tells the author what was changed or left out, or why it was not exported. */
export async function exportAs({ editor, messages, view }: Workspace, format: ExportFormat): Promise<void> {
  const errors = editor.world.problems.filter(({ severity }) => severity === 'error');
  if (errors[0] && format !== 'png' && FORMATS[format].playable) {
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
  messages.busy = 'Exporting…';
  try {
    const { content, notes } = await contentFor(editor, format);
    const result = await bridge.ask('export', format, content);
    if (result.outcome === 'failed') failed(result.cause);
    if (result.outcome !== 'exported') return;
    const [title, all] = [`Exported ${result.fileNames.join(' and ')}`, [...notes, ...result.notes]];
    if (all.length === 0) messages.tell(`${title}, with nothing left out.`);
    else messages.report = { title, summary: 'Your world is as it was. In the export:', notes: all };
  } catch (error) {
    failed(error instanceof Error ? error.message : String(error));
  } finally {
    messages.busy = undefined;
  }
}
