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
