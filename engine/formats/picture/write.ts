import { quoted } from '../../base/text';
import { roundRect, textAt, type Paint } from '../../drawing/display-list';
import { widthOf } from '../../drawing/lettering';
import { marksOf, type Mark } from '../../drawing/marks';
import { regionHue } from '../../drawing/region-colours';
import type { Route } from '../../drawing/route';
import { sceneIn } from '../../drawing/scene';
import { everyKind } from '../../kinds/table';
import { boxAround, boxAt, CARD, centreOf, grown, type Point } from '../../layout/geometry';
import { NO_PLACEMENT, place } from '../../layout/placement';
import { isBarred } from '../../model/records';
import { regionsOf, type World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { Notes } from '../notes';
import { printPage, titleOf, type Sign } from './page';
import { drawForPrint, drawGate, drawGoLine, drawLine, drawLock, INK, WIDEST_ON_LINE } from './style';

const { drawn, outlined, noted } = everyKind({
  // prettier-ignore
  drawn: [
    'room', 'exit', 'item', 'lock', 'goal', 'needs', 'title', 'npc', 'challenge', 'region', 'at', 'shown',
    'scenery',
  ],
  // The picture shows where these are, and a sentence of the notes says what it does not.
  outlined: ['dark', 'gate', 'on', 'onenter', 'onturn'],
  // One sentence of the notes stands for all of these.
  // prettier-ignore
  noted: [
    'more', 'intro', 'help', 'option', 'lives', 'alias', 'message', 'action', 'about', 'bury', 'locktext',
    'hint', 'riddle', 'note',
  ],
  leftOut: ['colour', 'label', 'carry', 'called', 'while'],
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

function signsFor(routes: readonly Route[], marks: readonly Mark[]): Sign[] {
  const across = (at: Point) => [-20, 20].map((by) => ({ ...at, x: at.x + by }));
  const sample = (dashed: boolean, oneWay: boolean) => (at: Point) => drawLine(across(at), dashed, oneWay);
  const gate = (secret: boolean, meaning: string): Sign | false =>
    marks.some((mark) => mark.mark === 'gate' && mark.secret === secret) && [
      (centre) => drawGate({ text: 'if', centre, step: { x: 1, y: 0 }, secret }),
      meaning,
    ];
  const words = (text: string) => (at: Point) => [textAt(text, at, { size: 11, fill: INK.line })];
  const cards = marks.filter((mark) => mark.mark === 'card');
  const pill = (text: string) => (at: Point) => drawLock({ text, centre: at, step: { x: 1, y: 0 } });
  const exits = routes.flatMap(({ link }) => [link.exit, link.back]).filter(isBarred);
  const signs: (Sign | false)[] = [
    routes.some(({ link }) => link.back) && [sample(false, false), 'both ways; north is up'],
    routes.some(({ link }) => !link.back) && [sample(false, true), 'one way'],
    routes.some(({ dashed }) => dashed) && [sample(true, false), 'not a compass direction'],
    exits.some((exit) => exit?.lock) && [pill('key'), 'needs this item'],
    exits.some((exit) => exit?.challenge) && [pill('?'), 'asks a question'],
    gate(false, 'open on this condition'),
    gate(true, 'secret, and there on this condition'),
    marks.some(({ mark }) => mark === 'go-line') && [
      (at) => drawGoLine(across(at)),
      'a rule moves the player',
    ],
    cards.some(({ extras }) => extras.scenery.length > 0) && [words('(thing)'), 'scenery'],
    cards.some(({ room }) => room.shown !== undefined) && [words('“name”'), 'the name that players see'],
  ];
  return signs.filter((sign) => sign !== false);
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

/** The whole map as SVG, on white, under its title and over a legend. */
export function writePicture(world: World, name: string): Exported {
  const notes = new Notes();
  keeping(entriesOf(world, notes), notes, ({ kind }) =>
    [drawn, outlined, noted].some((kinds) => kinds.includes(kind)),
  );
  noteOutlined(world, notes);
  const { cells } = place(world, NO_PLACEMENT);
  const centres = world.rooms.map(({ id }) => centreOf(cells.get(id) ?? { column: 0, row: 0 }));
  const rooms = grown(boxAround(centres), CARD.width / 2, CARD.height / 2);
  const scene = sceneIn(world, centres, rooms);
  const { routes, goRoutes } = scene;
  const marks = marksOf(world, scene);
  const corners = [
    { x: rooms.left, y: rooms.top },
    { x: rooms.right, y: rooms.bottom },
  ];
  const labelEnds = marks.flatMap((mark) => {
    if (mark.mark !== 'go-label') return [];
    const reach = Math.min(WIDEST_ON_LINE, widthOf(mark.text, 11)) / 2;
    return [-reach, reach].map((by) => ({ ...mark.centre, x: mark.centre.x + by }));
  });
  const map = boxAround([...corners, ...labelEnds, ...[...routes, ...goRoutes].flatMap(({ path }) => path)]);

  const regions = regionsOf(world);
  const tints = new Map<string | undefined, Paint>(
    regions.map((region, index) => [
      region,
      { fill: hex(regionHue(index), 0.55, 0.91), stroke: hex(regionHue(index), 0.38, 0.5) },
    ]),
  );
  const signs = [
    ...signsFor(routes, marks),
    ...[...tints].map(([region = '', tint]): Sign => [
      (at) => [roundRect(boxAt(at, 40, 20), 5, tint)],
      region,
    ]),
  ];
  const shapes = marks.flatMap((mark) => drawForPrint(mark, tints, notes));
  notes.add('Left out descriptions, notes and the other texts of the game');
  return { text: printPage(titleOf(world, name), map, shapes, signs), notes: notes.sentences };
}
