// The map as PNG, for the terminal, which has no canvas to paint the SVG on. It is large, and loaded on demand.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import wasm from '@resvg/resvg-wasm/index_bg.wasm?bytes';
import type { ExportedBytes, ExportOptions } from '../formats/format';
import { Notes } from '../formats/notes';
import { Typeface } from '../formats/picture/font';
import { drawMap } from '../formats/picture/map';
import { printPage, titleOf } from '../formats/picture/page';
import { pngScale } from '../formats/picture/png-size';
import type { World } from '../world/world';

let started: Promise<void> | undefined;

/** The map as PNG: its SVG, painted with the embedded font. */
export async function writePng(
  world: World,
  name: string,
  { player }: ExportOptions,
): Promise<ExportedBytes> {
  await (started ??= initWasm(wasm));
  const [notes, typeface] = [new Notes(), new Typeface()];
  const { box, shapes, signs } = drawMap(world, notes, { player });
  // The SVG's own markup is all ASCII, so only the author's letters change. Its tooltips are not painted.
  const svg = printPage(titleOf(world, name), box, shapes, signs)
    .replace(/<title>[^<]*<\/title>/g, '')
    .replace(/(?<=>)[^<]+(?=<\/text>)/g, (text) => typeface.spell(text));
  typeface.noteLacking(notes);
  const [width = 1, height = 1] = [/ width="(.*?)"/, / height="(.*?)"/].map((size) =>
    Number(size.exec(svg)?.[1]),
  );
  const { scale, notes: shrunk } = pngScale(width, height, 'map');
  const painter = new Resvg(svg, {
    font: { fontBuffers: Object.values(typeface.files), sansSerifFamily: 'Arimo' },
    fitTo: { mode: 'zoom', value: scale },
  });
  return { bytes: painter.render().asPng(), notes: [...shrunk, ...notes.sentences] };
}
