// What programs other than ours find in the exports. Python's standard library reads them.
import { execFileSync } from 'node:child_process';
import { beforeEach, expect, test } from 'vitest';
import { exported, imported, linesOf } from '../testing/conversions';
import { pythonPath, without } from '../testing/machine';
import { richWorld } from '../testing/rich-worlds';
import { FORMAT_NAMES } from './format';

beforeEach(({ skip }) => skip(...without('python')));

const WORLD = `title;Tom & <Jerry>
room;Hall;Cold, "damp"; old.
more;Hall;Line two.
room;Café;
room;Loft;
exit;Hall;north;Café
exit;Café;south;Hall
exit;Hall;up;Loft
exit;Café;ladder;Loft
exit;Loft;out;Café
lock;Hall;north;key
item;Hall;key
item;Hall;map
about;key;Small.
goal;Café;key;Won.
goal;Loft;key;Won too.
region;Hall;NoRegion
region;Café;Wing
region;Loft;wing
at;Hall;0;0
at;Café;0;-1
at;Loft;1;-1
`;

/** The value of a Python expression, in which `file` is the open export. */
function found(text: string, expression: string): unknown {
  const program = `import csv, io, json, sys, xml.etree.ElementTree as xml
file = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", newline="")
tree = lambda node: [node.tag.split("}")[-1], node.attrib, (node.text or "").strip(), *map(tree, node)]
print(json.dumps(${expression}))`;
  return JSON.parse(execFileSync(pythonPath(), ['-c', program], { input: text, encoding: 'utf8' }));
}

test('a Trizbort map has its title, its regions, one start and one end', () => {
  const { text, notes } = exported(WORLD, 'trizbort');
  const size = { w: '96', h: '64' };
  const docks = (...ends: string[]) =>
    ends.map((end, index) => ['dock', { index: String(index), id: end[0], port: end.slice(1) }, '']);
  const region = (tag: string, Name: string) => [
    tag,
    { Name, TextColor: '#000000' },
    expect.stringMatching(/^#\w{6}$/),
  ];
  const door = { door: 'yes', lockable: 'yes', locked: 'yes', open: 'no', openable: 'yes', midText: 'key' };
  // prettier-ignore
  expect(found(text, 'tree(xml.parse(file).getroot())')).toEqual(['trizbort', { version: '1.7.0.0' }, '',
    ['info', {}, '', ['title', {}, 'Tom & <Jerry>']],
    ['map', {}, '',
      ['room', { id: '1', name: 'Hall', x: '-48', y: '-32', ...size, region: 'NoRegion 2', description: 'Cold, "damp"; old.\r\nLine two.', isStartRoom: 'yes' }, '', ['objects', {}, 'key|map']],
      ['room', { id: '2', name: 'Café', x: '-48', y: '-160', ...size, region: 'Wing', description: '', isEndRoom: 'yes' }, ''],
      ['room', { id: '3', name: 'Loft', x: '112', y: '-160', ...size, region: 'wing 2', description: '' }, ''],
      ['line', { id: '4', ...door }, '', ...docks('1n', '2s')],
      ['line', { id: '5', flow: 'oneWay', startText: 'up' }, '', ...docks('1nne', '3sw')],
      ['line', { id: '6', startText: 'go ladder', endText: 'out' }, '', ...docks('2ene', '3wsw')],
    ],
    ['settings', {}, '', ['regions', {}, '',
      region('NoRegion', 'NoRegion'), region('Region1', 'NoRegion 2'), region('Region2', 'Wing'), region('Region3', 'wing 2'),
    ]],
  ]);
  expect(notes.join('\n')).toMatch(/one end room: "Loft"\.\n.*: "NoRegion 2", "wing 2"\./);
});

test('a Trizbort.io map has the start, the objects, one-way lines, labels and doors', () => {
  const key = { type: 'Object', name: 'key', description: 'Small.', kind: 5, content: [] };
  // prettier-ignore
  expect(found(exported(WORLD, 'trizbort-io').text, 'json.load(file)')).toMatchObject({
    title: 'Tom & <Jerry>', settings: {}, startRoom: 1,
    elements: [
      { id: 1, type: 'Room', name: 'Hall', description: 'Cold, "damp"; old.\nLine two.', x: -48, y: -32, width: 96, height: 64, endroom: false, objects: [key, { name: 'map' }] },
      { id: 2, name: 'Café', endroom: true, objects: [] },
      { id: 3, name: 'Loft', endroom: true },
      { id: 4, type: 'Connector', name: 'locked door (key)', dockStart: 1, dockEnd: 2, startDir: 0, endDir: 8, oneWay: false },
      { id: 5, name: '', dockStart: 1, dockEnd: 3, oneWay: true, startType: 3, endType: 0 },
      { id: 6, dockStart: 2, dockEnd: 3, oneWay: false, startType: 0, startLabel: 'go ladder', endType: 2, endLabel: '' },
    ],
  });
  for (let seed = 0; seed < 30; seed++) {
    const back = imported(exported(richWorld(seed), 'trizbort-io').text, 'json').text;
    for (const kind of ['exit', 'item', 'at'])
      expect(linesOf(back, kind).sort(), `seed ${seed}`).toEqual(linesOf(richWorld(seed), kind).sort());
  }
});

test('CSV has a cell for each field, JSON its rooms in order, and a picture its names', () => {
  expect(found(exported(WORLD, 'csv').text, 'list(csv.reader(file))')).toEqual(
    WORLD.trimEnd()
      .split('\n')
      .map((line) => line.split(/;(?! )/)),
  );
  expect(
    found(
      exported(WORLD, 'json').text,
      '[[name, room["exits"], room["locks"], room["items"]] for name, room in json.load(file)["rooms"].items()]',
    ),
  ).toEqual([
    ['Hall', { north: 'Café', up: 'Loft' }, { north: 'key' }, ['key', 'map']],
    ['Café', { south: 'Hall', ladder: 'Loft' }, {}, []],
    ['Loft', { out: 'Café' }, {}, []],
  ]);
  expect(found(exported(WORLD, 'svg').text, '[node.text for node in xml.parse(file).iter()]')).toEqual(
    expect.arrayContaining(['Tom & <Jerry>', 'Hall', 'Café', 'Loft']),
  );
});

test('no export holds a value that was printed by mistake', () => {
  for (const text of [WORLD, richWorld(1), richWorld(2)]) {
    for (const format of FORMAT_NAMES.filter((name) => name !== 'html' && name !== 'pdf'))
      expect(/\[object |undefined|NaN/.exec(exported(text, format).text)?.[0], format).toBeUndefined();
  }
});
