// Trizbort.io's own JSON. Its loader assigns each key to a model, so keys without an underscore suit old and new versions.
import { keyOf, quoted } from '../../base/text';
import { isKind, valuesOf } from '../../document/entry';
import { everyKind } from '../../kinds/table';
import { regionsOf, type World } from '../../world/world';
import { entriesOf, keeping } from '../entries';
import type { Exported } from '../format';
import { Notes } from '../notes';
import { regionFills } from './colours';
import { drawWorld, isFriendlyOption, usedTest, type Dock, type DrawnLine } from './draw';
import { DASHED, FRIENDLY_LINE, LABELS, ROOM, subtitleFor } from './map';

const { written } = everyKind({
  written: [
    'room',
    'more',
    'exit',
    'item',
    'lock',
    'goal',
    'title',
    'region',
    'at',
    'shown',
    'dark',
    'about',
    'colour',
    'label',
  ],
  // prettier-ignore
  leftOut: [
    'needs', 'action', 'locktext', 'npc', 'riddle', 'challenge', 'note',
    'intro', 'help', 'option', 'lives', 'alias', 'message', 'bury', 'hint',
    'scenery', 'carry', 'called', 'while', 'gate', 'on', 'onenter', 'onturn',
  ],
});
/** Trizbort.io's number for an object that can be carried. */
const ITEM = 5;

function connectorOf({ id, start, end, oneWay, keys }: DrawnLine) {
  const typeOf = ({ label = '' }: Dock) => LABELS.indexOf(label) + 1;
  const labelOf = ({ label = '' }: Dock) => (LABELS.includes(label) ? '' : label);
  return {
    id,
    type: 'Connector',
    // It has no doors. A connector's name is drawn at its middle.
    name: keys.length > 0 ? `locked door (${keys.join(', ')})` : '',
    dockStart: start.box,
    dockEnd: end.box,
    startDir: start.port,
    endDir: end.port,
    oneWay,
    startType: typeOf(start),
    endType: typeOf(end),
    startLabel: labelOf(start),
    endLabel: labelOf(end),
    lineStyle: keys.length > 0 ? DASHED : undefined,
  };
}

/** A world as a map for Trizbort.io. `name` stands in for a missing title. */
export function writeTrizbortJson(world: World, name: string): Exported {
  const notes = new Notes();
  const lying = new Set(world.rooms.flatMap(({ items }) => items.map(keyOf)));
  const isUsed = usedTest(world);
  keeping(entriesOf(world, notes), notes, (entry) =>
    isKind(entry, 'about')
      ? lying.has(keyOf(valuesOf(entry).item))
      : (written.includes(entry.kind) && isUsed(entry)) || isFriendlyOption(entry),
  );
  const { title = name, about, options } = world.settings;
  const fills = regionFills(world);
  for (const region of regionsOf(world))
    notes.add('Drew regions as colours, without their names', quoted(region));
  if (regionsOf(world).some((region) => world.settings.colours.has(keyOf(region))))
    notes.add("Gave regions' colours to their rooms, from which an import does not take them back");
  const { boxes, lines, labels } = drawWorld(world, notes);
  const rooms = boxes.map(({ id, room, x, y }) => {
    if (room.goal)
      notes.add('Marked goals as end rooms, without their items and messages', quoted(room.name));
    return {
      id,
      type: 'Room',
      name: room.name,
      subtitle: subtitleFor(room.shown),
      description: [room.description, ...room.more].join('\n'),
      x,
      y,
      ...ROOM,
      dark: room.dark && true,
      endroom: Boolean(room.goal),
      fillColor: fills.get(room.region)?.fill,
      nameColor: fills.get(room.region)?.isDark ? '#ffffff' : undefined,
      objects: room.items.map((item) => ({
        type: 'Object',
        name: item,
        description: about.get(keyOf(item)) ?? '',
        kind: ITEM,
        content: [],
      })),
    };
  });
  const description = options.has('friendly') ? FRIENDLY_LINE : '';
  // The loader fails without `settings`, and fills in what they lack.
  const map = { title, author: '', description, settings: {}, startRoom: 1 };
  const elements = [
    ...rooms,
    ...lines.map(connectorOf),
    ...labels.map((label) => ({ type: 'Note', ...label })),
  ];
  return { text: `${JSON.stringify({ ...map, elements })}\n`, notes: notes.sentences };
}
