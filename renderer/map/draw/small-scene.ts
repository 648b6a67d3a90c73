// The editor's display list while cards are too small to read: lines and blank cards, and over them what is written.
import {
  boxAt,
  marksOf,
  meets,
  textAt,
  type Box,
  type DirectionMark,
  type MarkedScene,
  type Point,
  type Shape,
} from '../../../engine/editor';
import { LEAST_NAME, SHOWN_FROM } from '../detail';
import { BoxIndex } from '../names/box-index';
import type { SmallLabel } from '../names/labels';
import type { Plates } from '../names/plates';
import type { RegionName } from '../names/region-names';
import { drawBlankCard } from './cards';
import type { PointerState } from './controls';
import { drawRoute } from './exits';
import { drawSmallLabel } from './labels';
import { drawPlate, drawRegionName, drawSign, SIGN } from './plates';
import { drawGoLine } from './rules';
import { isSelected, type Screen } from './screen';
import { clipped } from './theme';

const DIRECTION = { size: LEAST_NAME, weight: 500 };

export interface SmallScene {
  /** The lines, and the cards that have no plate, in map pixels. Cytoscape may be showing them already. */
  readonly blanks: () => Shape[];
  /** In screen pixels from the map's origin. */
  readonly writing: Shape[];
}

interface NamesInView {
  readonly plates: Plates;
  readonly labels: readonly SmallLabel[];
  readonly regions: readonly RegionName[];
  readonly view: Box;
}

/** The shapes of a scene and of its names. */
export function drawSmallScene(
  screen: Screen,
  scene: MarkedScene,
  { plates: { byRoom, written }, labels, regions, view }: NamesInView,
  pointer: PointerState,
): SmallScene {
  const { zoom, preview } = pointer;
  const { theme } = screen;
  const onScreen = ({ x, y }: Point) => ({ x: x * zoom, y: y * zoom });
  const marks = marksOf(screen.world, { ...scene, cards: [] }, (route) => isSelected(screen, route));
  const writing: Shape[] = [];
  const taken = new BoxIndex();
  for (const { box } of [...labels, ...regions]) taken.add(box);
  for (const mark of zoom >= SHOWN_FROM.locks ? marks : []) {
    if (mark.mark !== 'lock' && mark.mark !== 'gate') continue;
    writing.push(...drawSign(screen, mark, onScreen(mark.centre)));
    taken.add(boxAt(onScreen(mark.centre), SIGN, SIGN));
  }
  const drawDirection = ({ route, text: whole, centreFor }: DirectionMark) => {
    const text = clipped(theme, whole, DIRECTION, 60);
    const width = theme.widthOf(text, DIRECTION);
    const at = onScreen(centreFor(width / zoom, DIRECTION.size / zoom));
    const box = boxAt(at, width, DIRECTION.size - 2);
    if (written.meets(box) || taken.meets(box)) return;
    taken.add(box);
    writing.push(
      textAt(text, at, { ...DIRECTION, fill: isSelected(screen, route) ? theme.accent : theme.muted }),
    );
  };
  for (const mark of zoom >= SHOWN_FROM.directions ? marks : [])
    if (mark.mark === 'direction') drawDirection(mark);
  for (const [id, plate] of byRoom)
    if (meets(view, plate.box))
      writing.push(...drawPlate(screen, plate, zoom, preview?.targets?.has(id) === true));

  for (const label of labels) writing.push(...drawSmallLabel(theme, label, pointer));
  for (const name of regions) writing.push(drawRegionName(screen, name));

  const blanks = () => [
    ...marks.flatMap((mark) =>
      mark.mark === 'line'
        ? drawRoute(screen, mark)
        : mark.mark === 'go-line'
          ? drawGoLine(screen, mark.route)
          : [],
    ),
    ...scene.cards.filter(({ room }) => !byRoom.has(room.id)).map((card) => drawBlankCard(screen, card)),
  ];
  return { blanks, writing };
}
