import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { exported } from '../../testing/conversions';
import { richWorld } from '../../testing/rich-worlds';
import { worldOf } from '../../testing/worlds';

const descendants = (element: XmlElement): XmlElement[] =>
  element.children
    .filter((child) => child instanceof XmlElement)
    .flatMap((child) => [child, ...descendants(child)]);

test('a picture is valid XML with every name as text, and everything inside the page', () => {
  for (let seed = 0; seed < 30; seed++) {
    const root = parseXml(exported(richWorld(seed), 'svg').text).root as XmlElement;
    const all = descendants(root);
    const texts = all.filter(({ name }) => name === 'text').map(({ text }) => text);
    for (const { name } of worldOf(richWorld(seed)).rooms) expect(texts).toContain(name);
    expect(all.filter(({ name }) => !/^(title|g|rect|text|polyline|polygon)$/.test(name))).toEqual([]);

    const [left = 0, top = 0, width = 0, height = 0] = root.attributes.viewBox?.split(' ').map(Number) ?? [];
    const points = all.flatMap(({ name, attributes: { x, y, points: own } }) =>
      name === 'text' ? `${x},${y}` : (own?.split(' ') ?? []),
    );
    const outside = points
      .map((point) => point.split(',').map(Number))
      .filter(([x = NaN, y = NaN]) => !(x > left && x < left + width && y > top && y < top + height));
    expect(outside).toEqual([]);
  }
});

test('a name too long for its card is noted', () => {
  expect(exported(`room;${'Long '.repeat(40)}hall;`, 'svg').notes[0]).toContain(
    'Shortened what does not fit',
  );
});

test('a picture shows gates, go lines, darkness, scenery and endings, and notes what it leaves out of them', () => {
  const { text, notes } = exported(
    [
      ...[
        'room;A;',
        'room;B;',
        'exit;A;east;B',
        'gate;A;east;if dug;if has spade',
        'dark;B;unless near lamp',
      ],
      ...[
        'scenery;B;well',
        'scenery;;ghost',
        'shown;B;Maze',
        'on;B;xyzzy;go A',
        'on;B;dive;lose',
        'carry;spade',
      ],
    ].join('\n'),
    'svg',
  );
  const texts = descendants(parseXml(text).root as XmlElement).filter(({ name }) => name === 'text');
  expect(texts.map((each) => each.text)).toEqual(
    expect.arrayContaining([
      ...['if dug +1', 'xyzzy', 'DARK, LOSE', '“Maze”, (well)'],
      ...['secret, and there on this condition', 'a rule moves the player'],
    ]),
  );
  expect(notes).toEqual([
    expect.stringContaining('"carry"'),
    'Left out the rules, but for where they move the player and the rooms where they end the game.',
    'Left out when the dark rooms are dark.',
    "Left out each gate's conditions after the first.",
    'Left out scenery that starts nowhere: "ghost".',
    'Left out descriptions, notes and the other texts of the game.',
  ]);
});

test("a picture grows to hold the author's labels, and paints regions in their own colours", () => {
  const { text, notes } = exported(
    [
      ...['room;A;', 'room;B;', 'at;A;0;0', 'at;B;1;0', 'region;A;Rock', 'region;B;Sea'],
      ...[
        'colour;Rock;grey',
        'colour;Sea;#0000ff',
        'label;-5;4;Here <be> dragons & worse things, or so they say',
      ],
    ].join('\n'),
    'svg',
  );
  const root = parseXml(text).root as XmlElement;
  const [label, rock, sea] = descendants(root)
    .filter(({ name }) => name === 'g')
    .map(descendants);
  const lines = label?.filter(({ name }) => name === 'text') ?? [];
  expect(lines.map((line) => line.text)).toEqual(['Here <be> dragons & worse', 'things, or so they say']);
  const [left = 0, top = 0, , height = 0] = root.attributes.viewBox?.split(' ').map(Number) ?? [];
  expect(left).toBeLessThan(-5 * 264 - 130);
  expect(top + height).toBeGreaterThan(4 * 160 + 19);
  expect([rock, sea].map((card) => card?.[1]?.attributes.fill)).toEqual(['#e8e8e8', '#dbdbf5']);
  expect(notes).toEqual(['Left out descriptions, notes and the other texts of the game.']);
});
