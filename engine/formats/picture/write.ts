import { x } from 'xastscript';
import { printable } from '../../base/text';
import { boxAround, boxAt, CARD, centreOf, grown, type Point } from '../../layout/geometry';
import { regionHue } from '../../layout/marks';
import { NO_PLACEMENT, place } from '../../layout/placement';
import type { Route } from '../../layout/route';
import { centreIn, sceneIn } from '../../layout/scene';
import { isBarred, regionsOf, type World } from '../../world/world';
import { entriesOf } from '../entries';
import type { Exported } from '../format';
import { Notes } from '../notes';
import { onLines, printXml, type Element } from '../xml';
import { FONT, widthOf } from './lettering';
import { card, INK, line, lock, marksOf, PLAIN, slab, words } from './shapes';

const MARGIN = 48;

/** A line of the legend: a small drawing around a point, and its meaning. */
type Sign = readonly [draw: (at: Point) => Element[], meaning: string];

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

function signsFor(routes: readonly Route[]): Sign[] {
  const sample = (dashed: boolean, oneWay: boolean) => (at: Point) =>
    line(
      [
        { ...at, x: at.x - 20 },
        { ...at, x: at.x + 20 },
      ],
      dashed,
      oneWay,
    );
  const pill = (text: string) => (at: Point) => lock(text, at, { x: 1, y: 0 });
  const exits = routes.flatMap(({ link }) => [link.exit, link.back]).filter(isBarred);
  const signs: (Sign | false)[] = [
    routes.some(({ link }) => link.back) && [sample(false, false), 'both ways; north is up'],
    routes.some(({ link }) => !link.back) && [sample(false, true), 'one way'],
    routes.some(({ dashed }) => dashed) && [sample(true, false), 'not a compass direction'],
    exits.some((exit) => exit?.lock) && [pill('key'), 'needs this item'],
    exits.some((exit) => exit?.challenge) && [pill('?'), 'asks a question'],
  ];
  return signs.filter((sign) => sign !== false);
}

/** The whole map as SVG, on white, under its title and over a legend. */
export function writePicture(world: World, name: string): Exported {
  const notes = new Notes();
  entriesOf(world, notes);
  const { cells } = place(world, NO_PLACEMENT);
  const centres = world.rooms.map(({ id }) => centreOf(cells.get(id) ?? { column: 0, row: 0 }));
  const rooms = grown(boxAround(centres), CARD.width / 2, CARD.height / 2);
  const { cards, routes } = sceneIn(world, centres, rooms);
  const corners = [
    { x: rooms.left, y: rooms.top },
    { x: rooms.right, y: rooms.bottom },
  ];
  const map = boxAround([...corners, ...routes.flatMap(({ path }) => path)]);

  const regions = regionsOf(world);
  const tints = new Map<string | undefined, typeof PLAIN>(
    regions.map((region, index) => [
      region,
      { fill: hex(regionHue(index), 0.55, 0.91), stroke: hex(regionHue(index), 0.38, 0.5) },
    ]),
  );
  const signs = [
    ...signsFor(routes),
    ...[...tints].map(([region = '', tint]): Sign => [(at) => [slab(boxAt(at, 40, 20), 5, tint)], region]),
  ];
  const title = world.settings.title ?? printable(name);
  const right = Math.max(map.right, map.left + widthOf(title, 26), map.left + 260);
  let at = { x: map.left, y: map.bottom + 64 };
  const legend = signs.flatMap(([draw, meaning]) => {
    const width = 84 + widthOf(meaning, 13);
    const { x: left, y } = at.x > map.left && at.x + width > right ? { x: map.left, y: at.y + 30 } : at;
    at = { x: left + width, y };
    return [
      ...draw({ x: left + 22, y }),
      words(meaning, { x: left + 54, y }, 13, { 'text-anchor': 'start' }),
    ];
  });

  const page = grown(
    { left: map.left, top: map.top - 64, right, bottom: signs.length > 0 ? at.y : map.bottom },
    MARGIN,
  );
  const [width, height] = [Math.ceil(page.right - page.left), Math.ceil(page.bottom - page.top)];
  const elements = [
    x('title', title),
    slab(grown(page, 2), 0, { fill: '#fff' }),
    words(title, { x: map.left, y: map.top - 60 }, 26, { 'font-weight': 'bold', 'text-anchor': 'start' }),
    ...routes.flatMap(({ path, dashed, link }) => line(path, dashed, !link.back)),
    ...cards.map((each) =>
      card(each, each.room === world.rooms[0], tints.get(each.room.region) ?? PLAIN, notes),
    ),
    ...routes.flatMap((route) => marksOf(route, ({ id }) => centreIn(world, centres, id))),
    ...legend,
  ];
  notes.add('Left out descriptions, notes and the other texts of the game');
  const viewBox = [Math.floor(page.left), Math.floor(page.top), width, height].join(' ');
  const style = { 'font-family': FONT, 'text-anchor': 'middle', fill: INK.text };
  const svg = x(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox, role: 'img', ...style },
    onLines(elements),
  );
  return { text: printXml(svg), notes: notes.sentences };
}
