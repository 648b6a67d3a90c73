import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { quoted } from '../../base/text';
import { checkXmlSize } from '../limits';
import type { Notes } from '../notes';
import { oneLine } from '../rows';
import {
  areAsExported,
  NO_REGION,
  numberIn,
  PORTS,
  readMarks,
  ROOM,
  VERSION,
  type RoomBox,
  type Connection,
  type End,
  type LabelBox,
  type TrizbortMap,
} from './map';

function childrenOf(parent: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return (parent?.children ?? [])
    .filter((child) => child instanceof XmlElement)
    .filter(({ name }) => names.includes(name));
}

const isYes = (text = '') => /^(yes|true)$/i.test(text);

function boxOf(room: XmlElement): RoomBox {
  const { id = '', name = '', subtitle = '', description = '', region = '', ...rest } = room.attributes;
  const objects = childrenOf(room, 'objects').flatMap(({ text }) => text.split(/(?<!\\)\||\n/));
  return {
    id,
    name,
    description,
    x: numberIn(rest.x, 0),
    y: numberIn(rest.y, 0),
    width: numberIn(rest.w, ROOM.width),
    height: numberIn(rest.h, ROOM.height),
    region: region === NO_REGION || region.trim() === '' ? undefined : region,
    isStart: isYes(rest.isStartRoom),
    standsFor: rest.referenceRoom,
    objects: objects.map((object) => ({ name: object.replaceAll('\\|', '|') })),
    ...readMarks({ subtitle, isDark: isYes(rest.isDark), isEnd: isYes(rest.isEndRoom) }),
  };
}

function connectionOf(line: XmlElement): Connection {
  const {
    flow,
    style,
    startText = '',
    midText = '',
    endText = '',
    name = '',
    description = '',
    door,
    locked,
  } = line.attributes;
  const place = ({ attributes }: XmlElement) => numberIn(attributes.index, 0);
  const vertices = childrenOf(line, 'dock', 'point').sort((a, b) => place(a) - place(b));
  const endOf = (vertex: XmlElement | undefined, label: string): End => ({
    box: vertex?.name === 'dock' ? vertex.attributes.id : undefined,
    port: Math.max(0, PORTS.indexOf(vertex?.attributes.port?.toLowerCase() ?? '')),
    label,
  });
  const gate = isYes(locked) ? 'a locked door' : isYes(door) ? 'a door' : '';
  return {
    start: endOf(vertices[0], startText),
    end: endOf(vertices.slice(1).at(-1), endText),
    oneWay: flow?.toLowerCase() === 'oneway',
    remarks: [style === 'dashed' ? 'conditional (dashed)' : '', gate, name, midText, description],
  };
}

/**
 * The boxes that are only words on the paper, since the format has no element for those. Such a box has no border,
 * nothing leads to it, and it has nothing that a room has. In a map whose every box is like that, they are the rooms.
 */
function captionsAmong(rooms: readonly XmlElement[], connections: readonly Connection[]): Set<XmlElement> {
  const borderless = rooms.filter(({ attributes }) => attributes.borderstyle?.toLowerCase() === 'none');
  if (borderless.length === 0 || borderless.length === rooms.length) return new Set();
  const reached = new Set(connections.flatMap(({ start, end }) => [start.box, end.box]));
  for (const { attributes } of rooms) reached.add(attributes.referenceRoom);
  const ids = new Set(rooms.map(({ attributes }) => attributes.id));
  return new Set(
    borderless.filter((room) => {
      const {
        id = '',
        description = '',
        referenceRoom = '',
        isStartRoom,
        isEndRoom,
        isDark,
      } = room.attributes;
      const texts = [description, ...childrenOf(room, 'objects').map(({ text }) => text)];
      const isMarked = [isStartRoom, isEndRoom, isDark].some(isYes) || ids.has(referenceRoom);
      return !reached.has(id) && !isMarked && texts.join('').trim() === '';
    }),
  );
}

function labelOf(caption: XmlElement): LabelBox {
  const { name, x, y, width, height } = boxOf(caption);
  return { text: oneLine(`${name}\n${caption.attributes.subtitle ?? ''}`), x, y, width, height };
}

/** Early versions have no `Name`, and call the element after the region, with `____` for a space. */
function regionsIn(root: XmlElement): TrizbortMap['regions'] {
  const [list] = childrenOf(childrenOf(root, 'settings')[0], 'regions');
  return (list?.children ?? [])
    .filter((child) => child instanceof XmlElement)
    .map(({ name, attributes, text }) => ({
      name: attributes.Name || name.replaceAll('____', ' '),
      fill: text.trim(),
    }));
}

function rootOf(text: string): XmlElement | undefined {
  try {
    return parseXml(text.trimStart()).root ?? undefined;
  } catch (error) {
    const fault =
      error instanceof XmlError ? error.message.split('\n', 1).join('') : 'it is nested too deeply';
    throw new Error(`This is not valid XML, so it is no Trizbort map: ${fault.slice(0, 200)}.`, {
      cause: error,
    });
  }
}

/** Trizbort always saves its colours, fonts and grid among the settings. Our exports have only regions there, if anything. */
function hasOurSettings(root: XmlElement): boolean {
  const [settings] = childrenOf(root, 'settings');
  const holdsMore = settings?.children.some(
    (child) => child instanceof XmlElement && child.name !== 'regions',
  );
  return root.attributes.version === VERSION && holdsMore === false;
}

/** The map in a `.trizbort` file. Throws, in words for the user, for anything else. */
export function readTrizbortXml(text: string, notes: Notes): TrizbortMap {
  checkXmlSize(text);
  const root = rootOf(text);
  if (root?.name !== 'trizbort')
    throw new Error(
      `This XML is no Trizbort map: it starts with <${root?.name.slice(0, 60) ?? ''}>, not <trizbort>.`,
    );
  const [[info], [map]] = [childrenOf(root, 'info'), childrenOf(root, 'map')];
  const about = (name: string) => childrenOf(info, name)[0]?.text ?? '';
  const [rooms, connections] = [childrenOf(map, 'room'), childrenOf(map, 'line').map(connectionOf)];
  const captions = captionsAmong(rooms, connections);
  const boxes = rooms.filter((room) => !captions.has(room)).map(boxOf);
  const isOurs = hasOurSettings(root) && areAsExported(boxes);
  const labels = [...captions].map(labelOf);
  for (const { text } of isOurs ? [] : labels) {
    if (text === '') notes.add('Left out empty boxes that have no border and no lines');
    else notes.add('Made labels of boxes that have no border and no lines', quoted(text));
  }
  return {
    isOurs,
    title: about('title'),
    author: about('author'),
    description: about('description'),
    boxes,
    connections,
    labels,
    regions: regionsIn(root),
  };
}
