// Trizbort.io's JSON, whose keys come with or without a leading underscore.
import { elementsOf, member, textOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import {
  DASHED,
  LABELS,
  numberIn,
  PORTS,
  readMarks,
  ROOM,
  type RoomBox,
  type Connection,
  type End,
  type TrizbortMap,
} from './map';

const valueAt = (node: Node, key: string) => member(node, key) ?? member(node, `_${key}`);
const textAt = (node: Node, key: string) => textOf(valueAt(node, key)) ?? '';
const isOn = (node: Node, key: string) => textAt(node, key) === 'true';

function objectsIn(list: Node | undefined): RoomBox['objects'] {
  return elementsOf(list).flatMap((object) => [
    { name: textAt(object, 'name'), description: textAt(object, 'description') },
    ...objectsIn(valueAt(object, 'content')),
  ]);
}

function boxOf(room: Node, startId: string): RoomBox {
  const id = textAt(room, 'id');
  return {
    id,
    name: textAt(room, 'name'),
    description: textAt(room, 'description'),
    x: numberIn(textAt(room, 'x'), 0),
    y: numberIn(textAt(room, 'y'), 0),
    width: numberIn(textAt(room, 'w') || textAt(room, 'width'), ROOM.width),
    height: numberIn(textAt(room, 'h') || textAt(room, 'height'), ROOM.height),
    region: undefined,
    isStart: id === startId && id !== '0',
    standsFor: undefined,
    objects: objectsIn(valueAt(room, 'objects')),
    ...readMarks({
      subtitle: textAt(room, 'subtitle'),
      isDark: isOn(room, 'dark'),
      isEnd: isOn(room, 'endroom'),
    }),
  };
}

function connectionOf(line: Node): Connection {
  const remarks = [
    textAt(line, 'lineStyle') === String(DASHED) ? 'conditional (dashed)' : '',
    textAt(line, 'name'),
  ];
  const endOf = (side: 'start' | 'end', dock: string): End => {
    const [word, label] = [LABELS[Number(textAt(line, `${side}Type`)) - 1], textAt(line, `${side}Label`)];
    const port = Number(textAt(line, `${side}Dir`));
    if (word !== undefined) remarks.push(label);
    return { box: dock === '0' ? undefined : dock, port: PORTS[port] ? port : 0, label: word ?? label };
  };
  const [start, end] = [endOf('start', textAt(line, 'dockStart')), endOf('end', textAt(line, 'dockEnd'))];
  return { start, end, oneWay: isOn(line, 'oneWay'), remarks };
}

/** The map in some JSON, if it is Trizbort.io's. */
export function readTrizbortJson(root: Node, notes: Notes): TrizbortMap | undefined {
  const elements = valueAt(root, 'elements');
  if (elements?.type !== 'array') return undefined;
  const ofType = (type: string) => elementsOf(elements).filter((element) => textAt(element, 'type') === type);
  if (ofType('Room').length === 0 && !valueAt(root, 'startRoom')) return undefined;
  if (ofType('Block').length > 0) notes.add('Left out the blocks drawn behind rooms');
  const loose = ofType('Note').map((note) => textAt(note, 'text'));
  if (loose.length > 0) notes.add("Kept the map's loose notes as comments at the top of the text");
  const settings = valueAt(root, 'settings');
  return {
    // Trizbort.io saves every setting, and our exports none.
    isOurs:
      settings?.type === 'object' && settings.children?.length === 0 && textAt(root, 'startRoom') === '1',
    title: textAt(root, 'title'),
    author: textAt(root, 'author'),
    description: [textAt(root, 'description'), ...loose].join('\n'),
    boxes: ofType('Room').map((room) => boxOf(room, textAt(root, 'startRoom'))),
    connections: ofType('Connector').map(connectionOf),
  };
}
