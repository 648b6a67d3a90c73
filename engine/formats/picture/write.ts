import type { World } from '../../world/world';
import type { Exported, ExportOptions } from '../format';
import { Notes } from '../notes';
import { drawMap } from './map';
import { printPage, titleOf } from './page';

/** The map as SVG, on white, under its title and over a legend. */
export function writePicture(world: World, name: string, { player }: ExportOptions): Exported {
  const notes = new Notes();
  const { box, shapes, signs } = drawMap(world, notes, { player });
  return { text: printPage(titleOf(world, name), box, shapes, signs), notes: notes.sentences };
}
