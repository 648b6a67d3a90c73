import { x } from 'xastscript';
import { caseless, quoted } from '../../base/text';
import { everyKind } from '../../kinds/table';
import { regionsOf, type World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { Notes } from '../notes';
import { onLines, printXml, type Element } from '../xml';
import { regionFills, type Fill } from './colours';
import { drawWorld, isFriendlyOption, usedTest, type Box, type Drawing, type DrawnLine } from './draw';
import { FRIENDLY_LINE, NO_REGION, PORTS, ROOM, subtitleFor, VERSION } from './map';

const { written } = everyKind({
  // prettier-ignore
  written: [
    'room', 'more', 'exit', 'item', 'lock', 'goal', 'title', 'region', 'at', 'shown', 'dark', 'colour', 'label',
  ],
  // prettier-ignore
  leftOut: [
    'needs', 'action', 'locktext', 'npc', 'riddle', 'challenge', 'note',
    'intro', 'help', 'option', 'lives', 'alias', 'message', 'about', 'bury', 'hint',
    'scenery', 'carry', 'called', 'while', 'gate', 'on', 'onenter', 'onturn',
  ],
});
const LOCKED_DOOR = { door: 'yes', lockable: 'yes', locked: 'yes', open: 'no', openable: 'yes' };

/** Each region's name in the map. Trizbort ignores their letter case, and keeps one name for rooms without a region. */
function regionNames(world: World, notes: Notes): Map<string | undefined, string> {
  const regions = regionsOf(world);
  const wanted = new Set(regions.map(caseless));
  const numbers = new Map([[caseless(NO_REGION), 1]]);
  return new Map(
    regions.map((region) => {
      let number = (numbers.get(caseless(region)) ?? 0) + 1;
      while (number > 1 && wanted.has(caseless(`${region} ${number}`))) number++;
      numbers.set(caseless(region), number);
      if (number === 1) return [region, region];
      notes.add(
        'Numbered regions that Trizbort would take for another, or for none',
        quoted(`${region} ${number}`),
      );
      return [region, `${region} ${number}`];
    }),
  );
}

function roomElement(box: Box, region: string, isStart: boolean, isEnd: boolean): Element {
  const { name, description, more, items, shown, dark } = box.room;
  const attributes = {
    id: box.id,
    name,
    subtitle: subtitleFor(shown),
    x: box.x,
    y: box.y,
    w: ROOM.width,
    h: ROOM.height,
    region,
    description: [description, ...more].join('\r\n'),
    isDark: dark ? 'yes' : undefined,
    isStartRoom: isStart ? 'yes' : undefined,
    isEndRoom: isEnd ? 'yes' : undefined,
  };
  const objects = items.map((item) => item.replaceAll('|', '\\|').replace(/\\$/, '\\ ')).join('|');
  return x('room', attributes, objects === '' ? [] : x('objects', {}, objects));
}

function lineElement({ id, start, end, oneWay, keys }: DrawnLine): Element {
  const attributes = {
    id,
    flow: oneWay ? 'oneWay' : undefined,
    startText: start.label,
    endText: end.label,
    ...(keys.length > 0 && { ...LOCKED_DOOR, midText: keys.join(', ') }),
  };
  const docks = [start, end].map(({ box, port }, index) => x('dock', { index, id: box, port: PORTS[port] }));
  return x('line', attributes, docks);
}

/** Trizbort draws only the name of a room that has no border. */
function labelElement({ id, text, width, height, ...corner }: Drawing['labels'][number]): Element {
  return x('room', {
    id,
    borderstyle: 'None',
    name: text,
    ...corner,
    w: width,
    h: height,
    region: NO_REGION,
  });
}

/** A world as a `.trizbort` file. */
export function writeTrizbortXml(world: World): Exported {
  const notes = new Notes();
  const isUsed = usedTest(world);
  keeping(
    entriesOf(world, notes),
    notes,
    (entry) => (written.includes(entry.kind) && isUsed(entry)) || isFriendlyOption(entry),
  );
  const [endRoom, ...otherGoals] = world.rooms.filter(({ goal }) => goal);
  if (endRoom) notes.add('Marked goals as end rooms, without their items and messages', quoted(endRoom.name));
  for (const { name } of otherGoals)
    notes.add('Left out the further goals, since Trizbort allows one end room', quoted(name));
  const names = regionNames(world, notes);
  const { boxes, lines, labels } = drawWorld(world, notes);
  if (labels.length > 0) notes.add('Drew labels as boxes without a border, which Trizbort counts as rooms');
  const fills = regionFills(world);
  const rooms = boxes.map((box, index) =>
    roomElement(box, names.get(box.room.region) ?? NO_REGION, index === 0, box.room === endRoom),
  );
  const regions = [
    x(NO_REGION, { Name: NO_REGION, TextColor: '#000000' }, '#FFFFFF'),
    ...Array.from(names, ([region, Name], index) => {
      const { fill, isDark } = fills.get(region) as Fill;
      return x(`Region${index + 1}`, { Name, TextColor: isDark ? '#FFFFFF' : '#000000' }, fill);
    }),
  ];
  const { title, options } = world.settings;
  // `x` takes an element in second place for attributes, so those are always given.
  const parts = [
    x(
      'info',
      {},
      title === undefined ? [] : x('title', {}, title),
      options.has('friendly') ? x('description', {}, FRIENDLY_LINE) : [],
    ),
    x('map', {}, onLines([...rooms, ...lines.map(lineElement), ...labels.map(labelElement)], '  ')),
    x('settings', {}, x('regions', {}, onLines(regions, '  '))),
  ];
  return { text: printXml(x('trizbort', { version: VERSION }, onLines(parts))), notes: notes.sentences };
}
