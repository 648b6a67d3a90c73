import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { chartNode, drawingOf } from '../../testing/charts';
import { printChart } from './chart';

function elementsIn(svg: string): XmlElement[] {
  const within = (element: XmlElement): XmlElement[] => [
    element,
    ...element.children.flatMap((child) => (child instanceof XmlElement ? within(child) : [])),
  ];
  return within(parseXml(svg).root);
}

const textsIn = (svg: string) => elementsIn(svg).flatMap(({ name, text }) => (name === 'text' ? text : []));

test('the picture has each step and room, and a legend of only the signs that it uses', () => {
  const drawing = drawingOf(
    chartNode('oil', [], { kind: 'missing', never: true }),
    chartNode('sail', ['oil'], { kind: 'won', never: true, where: 'Deck' }),
  );
  const { text, notes } = printChart(drawing, 'Ship');
  expect(textsIn(text)).toEqual([
    ...['Ship', 'oil', 'MISSING', 'sail', 'Deck', 'WIN', 'NEVER'],
    ...['a step needs all that leads to it', 'NEVER', 'no play gets here', 'MISSING', 'nothing provides it'],
  ]);
  expect(notes).toEqual([]);
});

test("an author's words stay text, whatever they look like", () => {
  const { text } = printChart(drawingOf(chartNode('<script>&"', [], { where: '</g><a>' })), '<b>');
  expect(textsIn(text)).toEqual(['<b>', '<script>&"', '</g><a>']);
  expect(new Set(elementsIn(text).map(({ name }) => name))).toEqual(
    new Set(['svg', 'title', 'rect', 'text', 'g']),
  );
});

test('what had to be shortened is noted, and is whole in its title', () => {
  const label = 'turn the wheel '.repeat(8).trim();
  const { text, notes } = printChart(drawingOf(chartNode(label)), 'Mill');
  expect(notes).toEqual([expect.stringContaining('Shortened')]);
  expect(text).toContain(`<title>${label}</title>`);
});
