// The map as a display list, which the SVG and the PDF each put on their pages.
import { quoted } from '../../base/text';
import { roundRect, type Paint, type Shape } from '../../drawing/display-list';
import { layOutLabel } from '../../drawing/labels';
import { widthOf } from '../../drawing/lettering';
import { marksOf, type Mark } from '../../drawing/marks';
import { regionHues } from '../../drawing/region-colours';
import { sceneIn } from '../../drawing/scene';
import { everyKind } from '../../kinds/table';
import { boxAround, boxAt, CARD, cardAround, centreOf, grown, type Box } from '../../layout/geometry';
import { NO_PLACEMENT, place } from '../../layout/placement';
import type { World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Notes } from '../notes';
import { signsFor, type Sign } from './legend';
import { asPlayersSee, playersWorld } from './player';
import { drawForPrint, drawLabel, drawRegionNumber, WIDEST_ON_LINE } from './style';

export interface MapPicture {
  readonly box: Box;
  readonly shapes: readonly Shape[];
  readonly signs: readonly Sign[];
}

interface Drawing {
  readonly player?: boolean | undefined;
  /** Where there are several regions, each card has its region's number, since in grey all tints are alike. */
  readonly numbered?: boolean;
}

const { drawn, outlined, noted } = everyKind({
  // prettier-ignore
  drawn: [
    'room', 'exit', 'item', 'lock', 'goal', 'needs', 'title', 'npc', 'challenge', 'region', 'at', 'shown',
    'scenery', 'colour', 'label',
  ],
  // The picture shows where these are, and a sentence of the notes says what it does not.
  outlined: ['dark', 'gate', 'on', 'onenter', 'onturn'],
  // One sentence of the notes stands for all of these.
  // prettier-ignore
  noted: [
    'more', 'intro', 'help', 'option', 'lives', 'alias', 'message', 'action', 'about', 'bury', 'locktext',
    'hint', 'riddle', 'note',
  ],
  leftOut: ['carry', 'called', 'while'],
});

/** Some programs that open SVG know no `hsl()`. */
function hex(hue: number, saturation: number, lightness: number): string {
  const swing = saturation * Math.min(lightness, 1 - lightness);
  const channel = (turn: number) => {
    const sector = (turn + hue / 30) % 12;
    const value = lightness - swing * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
    return Math.round(255 * value)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[0, 8, 4].map(channel).join('')}`;
}

function tintsOf(world: World): Map<string | undefined, Paint> {
  return new Map(
    [...regionHues(world)].map(([region, { hue, strength }]) => [
      region,
      { fill: hex(hue, 0.55 * strength, 0.91), stroke: hex(hue, 0.38 * strength, 0.5) },
    ]),
  );
}

/** Notes what the picture does not tell of the lines that it shows in part. */
function noteOutlined({ rooms, settings }: World, notes: Notes): void {
  if (settings.rules.length > 0)
    notes.add('Left out the rules, but for where they move the player and the rooms where they end the game');
  if (rooms.some(({ dark }) => dark?.conditions.length)) notes.add('Left out when the dark rooms are dark');
  if (rooms.some(({ exits }) => exits.some(({ gate }) => gate && gate.conditions.length > 1)))
    notes.add("Left out each gate's conditions after the first");
  for (const { room, item } of settings.scenery)
    if (room === undefined) notes.add('Left out scenery that starts nowhere', quoted(item));
}

const cornersOf = ({ left, top, right, bottom }: Box) => [
  { x: left, y: top },
  { x: right, y: bottom },
];

function draw(world: World, notes: Notes, { player, numbered }: Drawing): MapPicture {
  const { cells } = place(world, NO_PLACEMENT);
  const centres = world.rooms.map(({ id }) => centreOf(cells.get(id) ?? { column: 0, row: 0 }));
  const rooms = grown(boxAround(centres), CARD.width / 2, CARD.height / 2);
  const scene = sceneIn(world, centres, rooms);
  const { routes, goRoutes } = scene;
  const marks = marksOf(world, scene).map((mark) => (player ? asPlayersSee(mark) : mark));
  const labelEnds = marks.flatMap((mark) => {
    if (mark.mark !== 'go-label') return [];
    const reach = Math.min(WIDEST_ON_LINE, widthOf(mark.text, 11)) / 2;
    return [-reach, reach].map((by) => ({ ...mark.centre, x: mark.centre.x + by }));
  });
  const labels = world.settings.labels.filter(({ text }) => text !== '');
  const laidOut = labels.map((label) => ({ ...label, ...layOutLabel(label) }));
  const box = boxAround([
    ...[rooms, ...laidOut.map((label) => label.box)].flatMap(cornersOf),
    ...labelEnds,
    ...[...routes, ...goRoutes].flatMap(({ path }) => path),
  ]);

  const tints = tintsOf(world);
  const regions = numbered && tints.size > 1 ? [...tints.keys()] : [];
  const numbers = new Map(regions.map((region, index) => [region, index + 1]));
  const numberOn = (card: Box, region: string | undefined) => {
    const number = numbers.get(region);
    return number === undefined ? [] : drawRegionNumber(number, card, tints.get(region)?.stroke);
  };
  const signs = [
    ...signsFor(routes, marks),
    ...[...tints].map(([region = '', tint]): Sign => [
      (at) => [roundRect(boxAt(at, 40, 20), 5, tint), ...numberOn(boxAt(at, 0, 0), region)],
      region,
    ]),
  ];
  const drawMark = (mark: Mark) => [
    ...drawForPrint(mark, tints, notes),
    ...(mark.mark === 'card' ? numberOn(cardAround(mark.centre), mark.room.region) : []),
  ];
  // The author's labels lie over the lines and under the cards.
  const firstCard = marks.findIndex(({ mark }) => mark === 'card');
  const shapes = [
    ...marks.slice(0, firstCard).flatMap(drawMark),
    ...laidOut.map((label) => drawLabel(label, notes)),
    ...marks.slice(firstCard).flatMap(drawMark),
  ];
  return { box, shapes, signs };
}

/** The whole map, or the part of it that a player may see. What is shortened or left out is noted. */
export function drawMap(world: World, notes: Notes, drawing: Drawing): MapPicture {
  if (!drawing.player) {
    keeping(entriesOf(world, notes), notes, ({ kind }) =>
      [drawn, outlined, noted].some((kinds) => kinds.includes(kind)),
    );
    noteOutlined(world, notes);
  }
  const picture = draw(drawing.player ? playersWorld(world, notes) : world, notes, drawing);
  notes.add('Left out descriptions, notes and the other texts of the game');
  return picture;
}
