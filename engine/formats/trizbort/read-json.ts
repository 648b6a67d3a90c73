// Trizbort.io's JSON, whose keys come with or without a leading underscore.
import { quoted } from '../../base/text';
import { elementsOf, member, textOf, type Node } from '../json/tree';
import type { Notes } from '../notes';
import { oneLine } from '../rows';
import {
  areAsExported,
  DASHED,
  LABELS,
  numberIn,
  PORTS,
  readMarks,
  ROOM,
  type RoomBox,
  type Connection,
  type End,
  type Rectangle,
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

function rectangleOf(element: Node): Rectangle {
  return {
    x: numberIn(textAt(element, 'x'), 0),
    y: numberIn(textAt(element, 'y'), 0),
    width: numberIn(textAt(element, 'w') || textAt(element, 'width'), ROOM.width),
    height: numberIn(textAt(element, 'h') || textAt(element, 'height'), ROOM.height),
  };
}

/** Authors set words of a note between asterisks, as in Markdown. */
const EMPHASIS = /(?<![\w*])(\*{1,3})([^\s*](?:[^*]*[^\s*])?)\1(?![\w*])/g;

function boxOf(room: Node, startId: string): RoomBox {
  const id = textAt(room, 'id');
  return {
    id,
    name: textAt(room, 'name'),
    description: textAt(room, 'description'),
    ...rectangleOf(room),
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
  const boxes = ofType('Room').map((room) => boxOf(room, textAt(root, 'startRoom')));
  const settings = valueAt(root, 'settings');
  // Trizbort.io saves every setting, and our exports none.
  const isOurs = settings?.type === 'object' && settings.children?.length === 0 && areAsExported(boxes);
  const labels = ofType('Note').map((note) => {
    const written = textAt(note, 'text');
    const text = isOurs ? written : written.replace(EMPHASIS, '$2');
    if (text !== written)
      notes.add('Made labels of notes, without their bold and italic type', quoted(oneLine(text)));
    return { ...rectangleOf(note), text };
  });
  return {
    isOurs,
    title: textAt(root, 'title'),
    author: textAt(root, 'author'),
    description: textAt(root, 'description'),
    boxes,
    connections: ofType('Connector').map(connectionOf),
    labels,
    regions: [],
  };
}
