// The space that locks, gates and directions take along the lines, while cards can be read.
import { marksOf, type Box, type MarkedScene } from '../../../engine/editor';
import { directionOf, pillOf } from './exits';
import { gateFaceOf, goLabelFaceOf } from './rules';
import type { Screen } from './screen';

/** The boxes of all that is written on a scene's lines, whatever is selected. */
export function wordsOnLines({ world, theme }: Screen, scene: MarkedScene): Box[] {
  return marksOf(world, { ...scene, cards: [] }, () => false).flatMap((mark) => {
    if (mark.mark === 'direction') return directionOf(theme, mark).box;
    if (mark.mark === 'lock') return pillOf(theme, mark).box;
    if (mark.mark === 'gate') return gateFaceOf(theme, mark).box;
    return mark.mark === 'go-label' ? goLabelFaceOf(theme, mark).box : [];
  });
}
