// The map as PDF. The library and the font are large, so this module is loaded on demand.
import { counted } from '../../../base/text';
import type { Shape } from '../../../drawing/display-list';
import { grown } from '../../../layout/geometry';
import type { World } from '../../../world/world';
import { PAPERS, type ExportedBytes, type ExportOptions } from '../../format';
import { Notes } from '../../notes';
import { drawMap, type MapPicture } from '../map';
import { titleOf } from '../page';
import { isRoomName } from '../style';
import { frontOf, overviewPage, wholeMapPage } from './front-page';
import { sizeOf, viewFitting, type Page } from './page';
import { printPdf } from './print';
import { frameOn, tilePages } from './tile-pages';
import { boundsOf, boxOfAll, FEW_SHAPES, tile, type Size, type Tile } from './tiles';

/** In points, the least that a room's name is printed at. */
const SMALLEST_NAME = 8;
/** In points to a map pixel. The least keeps items and directions at 6 points; the most is for a map of a few rooms. */
const SCALE = { least: 0.6, most: 1.1 };
const LARGER_SCALES = [0.65, 0.7, 0.75, 0.8, 0.9, 1];
const MOST_PAGES = 1000;

/** The least scale at which every room's name can be read. */
function readableScale(shapes: readonly Shape[]): number {
  return shapes.reduce((scale, shape) => {
    if (shape.shape === 'group') return Math.max(scale, readableScale(shape.shapes));
    return shape.shape === 'text' && isRoomName(shape) ? Math.max(scale, SMALLEST_NAME / shape.size) : scale;
  }, SCALE.least);
}

/** The tiling that takes the fewest pages, and of those the largest in scale. Absent if every one takes too many. */
function fewestTiles(shapes: readonly Shape[], least: number, sizes: readonly Size[]) {
  const larger = shapes.length > FEW_SHAPES ? [] : LARGER_SCALES.filter((scale) => scale > least);
  let best: { size: Size; tiles: Tile[] } | undefined;
  for (const scale of [least, ...larger]) {
    for (const size of sizes) {
      const { width, height } = sizeOf(frameOn(size));
      const tiles = tile(
        shapes,
        { width: width / scale, height: height / scale },
        best?.tiles.length ?? MOST_PAGES,
      );
      if (tiles) best = { size, tiles };
    }
  }
  return best;
}

/** The pages of a map on a paper. The first is turned whichever way suits the map, and the tiles whichever needs fewer. */
function pagesOf(title: string, { shapes, signs }: MapPicture, paper: Size, notes: Notes): Page[] {
  const [portrait, landscape] = [paper, { width: paper.height, height: paper.width }];
  const scale = readableScale(shapes);
  const box = grown(boxOfAll(shapes.map(boundsOf)), 2);
  const viewOn = (size: Size) => viewFitting(box, frontOf(title, signs, size, new Notes()).area, SCALE.most);
  const roomier = viewOn(landscape).scale > viewOn(portrait).scale ? landscape : portrait;
  const front = frontOf(title, signs, roomier, notes);
  if (viewOn(roomier).scale >= scale)
    return [wholeMapPage(front, shapes, viewOn(roomier)), ...front.legendPages];

  const best = fewestTiles(shapes, scale, [portrait, landscape]);
  if (!best) {
    throw new Error(
      `At a size that can be read, the map would spread over more than ${counted(MOST_PAGES, 'page')}. An SVG holds a map of any size.`,
    );
  }
  return [
    overviewPage(front, shapes, best.tiles),
    ...front.legendPages,
    ...tilePages(title, shapes, best.tiles, best.size),
  ];
}

/** The map as PDF: one page, or an overview and tiles. Rejects, in words for the user, if it would take too many. */
export async function writePdf(
  world: World,
  name: string,
  { player, paper = 'a4' }: ExportOptions,
): Promise<ExportedBytes> {
  const [title, notes] = [titleOf(world, name), new Notes()];
  const pages = pagesOf(title, drawMap(world, notes, { player, numbered: true }), PAPERS[paper], notes);
  const bytes = await printPdf(title, pages, notes);
  const { label } = PAPERS[paper];
  const count = `Took ${counted(pages.length, 'page')} of ${label}. The first shows the whole map.`;
  return { bytes, notes: [...(pages.length > 1 ? [count] : []), ...notes.sentences] };
}
