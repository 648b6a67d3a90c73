// The editor's display list: the map's marks in the editor's style, under the pointer's controls.
import { keyOf, marksOf, type MarkedScene, type Shape } from '../../../engine/editor';
import { drawBlankCard, drawFace, drawStage } from './cards';
import { drawHandles, drawHover, drawPreview, type PointerState } from './controls';
import { drawDirection, drawPill, drawRoute } from './exits';
import { drawGate, drawGoLabel, drawGoLine } from './rules';
import { isSelected, type Screen } from './screen';

/** The shapes of a scene. `withBlanks` adds the lines and blank cards, which otherwise lie on the layers below. */
export function drawScene(
  screen: Screen,
  scene: MarkedScene,
  pointer: PointerState,
  withBlanks: boolean,
): Shape[] {
  const [blanks, faces, labels, locks]: [Shape[], Shape[], Shape[], Shape[]] = [[], [], [], []];
  for (const mark of marksOf(screen.world, scene, (route) => isSelected(screen, route))) {
    switch (mark.mark) {
      case 'line':
        if (withBlanks) blanks.push(...drawRoute(screen, mark));
        break;
      case 'go-line':
        if (withBlanks) blanks.push(...drawGoLine(screen, mark.route));
        break;
      case 'card':
        if (withBlanks) blanks.push(drawBlankCard(screen, mark));
        faces.push(...drawFace(screen, mark, pointer.zoom), ...drawStage(screen, mark, pointer.zoom));
        break;
      case 'direction':
        labels.push(drawDirection(screen, mark));
        break;
      case 'go-label':
        labels.push(...drawGoLabel(screen, mark));
        break;
      case 'gate':
        locks.push(...drawGate(screen, mark));
        break;
      case 'lock':
        if (mark.exit.id !== pointer.preview?.lock?.exit.id)
          locks.push(
            ...drawPill(screen.theme, mark, screen.highlightedItems.has(keyOf(mark.exit.lock ?? ''))),
          );
        break;
      default:
        mark satisfies never;
    }
  }
  return blanks.concat(
    faces,
    drawHover(screen, pointer),
    labels,
    locks,
    drawHandles(screen, scene, pointer),
    drawPreview(screen, pointer),
  );
}
