// Exporting. The page converts, and the host chooses the place and writes.
import {
  applyChange,
  counted,
  EXPORTS,
  PAPERS,
  printDocument,
  revise,
  writePositions,
  type Exported,
  type ExportedBytes,
  type ExportFormat,
  type Paper,
} from '../../engine/editor';
import { convert } from './convert';
import { host } from './current-host';
import type { Editor } from './editor.svelte';
import type { Workspace } from './workspace';

/** What a canvas can be relied on to hold. */
const MOST = { side: 16_000, pixels: 50_000_000 };

const isChart = (format: ExportFormat) => format === 'chart-svg' || format === 'chart-png';
const isPdf = (format: ExportFormat) => format === 'pdf' || format === 'player-pdf';

/** The world's text with an `at` line for every room, so that a map comes out as it is on screen. */
function textWithPositions({ world, cells }: Editor): string {
  return printDocument(applyChange(world.document, revise(world.document, writePositions(world, cells))));
}

/** An SVG painted as PNG at twice its size, for print, or as near to that as will fit. A note says if it shrinks. */
async function rasterised(svg: string, what: 'map' | 'chart'): Promise<ExportedBytes> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.toWellFormed())}`;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(2, MOST.side / Math.max(width, height), Math.sqrt(MOST.pixels / (width * height)));
  const shrunk = `Shrank the ${what} to ${Math.ceil(100 * scale)}% to fit one picture. An SVG keeps every detail.`;
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return {
    bytes: new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer()),
    notes: scale < 1 ? [shrunk] : [],
  };
}

async function converted(
  { editor, file, playtest }: Workspace,
  format: ExportFormat,
  paper: Paper | undefined,
): Promise<Omit<Exported, 'text'> & { content: string | Uint8Array }> {
  const { isMap, extensions } = EXPORTS[format];
  const job = {
    text: isMap ? textWithPositions(editor) : printDocument(editor.world.document),
    title: file.title,
    player: format.startsWith('player-'),
  };
  if (isPdf(format)) {
    const { bytes, notes } = await convert({ ...job, to: 'pdf', paper });
    return { content: bytes, notes };
  }
  const isFromSvg = format === 'png' || format === 'player-png' || format === 'player-svg';
  const { text, ...rest } = await convert({
    ...job,
    ...(isChart(format) ? { chartSeed: playtest.seed } : { to: isFromSvg ? 'svg' : format }),
  });
  if (extensions[0] !== 'png') return { ...rest, content: text };
  const { bytes, notes } = await rasterised(text, isChart(format) ? 'chart' : 'map');
  return { content: bytes, notes: [...notes, ...rest.notes] };
}

/** Exports the world, and tells the author what was changed or left out, or why it was not exported. */
export async function exportAs(workspace: Workspace, format: ExportFormat, paper?: Paper): Promise<void> {
  const { editor, messages, view } = workspace;
  const errors = editor.world.problems.filter(({ severity }) => severity === 'error');
  if (errors[0] && EXPORTS[format].playable) {
    const { line, message } = errors[0];
    messages.question = {
      title: `The world has ${counted(errors.length, 'error')}`,
      message: `It must have none to be exported for play. Problems, in the outline, lists them. Line ${line}: ${message}`,
      choices: [{ label: `Go to Line ${line}`, run: () => view.sendToText({ line }) }],
    };
    return;
  }
  if (isPdf(format) && !paper) {
    messages.question = {
      title: 'Which paper will it be printed on?',
      message: 'A map that is too big for one page is spread over several, so that every name can be read.',
      choices: (Object.keys(PAPERS) as Paper[]).map((each) => ({
        label: PAPERS[each].label,
        run: () => void exportAs(workspace, format, each),
      })),
    };
    return;
  }
  const failed = (cause: string) =>
    (messages.report = { title: 'Could not export', summary: cause, notes: [] });
  messages.exporting = true;
  try {
    // The world is taken as it is now, and converted while the author chooses.
    const conversion = converted(workspace, format, paper);
    conversion.catch(() => undefined);
    // There may be no chart to draw, or too many pages, which is better said before a place is asked for.
    if (isChart(format) || isPdf(format)) await conversion;
    if (!(await host.chooseExport(format))) return;
    const { content, beside, notes } = await conversion;
    const result = await host.writeExport(content, beside);
    if (result.outcome === 'failed') failed(result.cause);
    if (!('fileNames' in result)) return;
    const where = result.outcome === 'downloaded' ? ' to your downloads' : '';
    const title = `Exported ${result.fileNames.join(' and ')}${where}`;
    if (notes.length === 0) messages.tell(`${title}, with nothing left out.`);
    else messages.report = { title, summary: 'Your world is as it was. In the export:', notes };
  } catch (error) {
    failed(error instanceof Error ? error.message : String(error));
  } finally {
    messages.exporting = false;
  }
}
