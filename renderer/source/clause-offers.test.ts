import { expect, test } from 'vitest';
import { expectedAfter } from './clause-offers';

test.each([
  ['dark', ' u', 1, ['if', 'unless'], undefined],
  ['gate', '', 0, ['if', 'unless', 'say'], undefined],
  ['on', 'IF h', 3, ['has', 'here', 'near', 'lies', 'in'], 'flag'],
  ['on', 'unless has ', 11, [], 'item'],
  ['on', 'if hatch ', 9, ['=', '<', '>'], undefined],
  ['on', 'replace lamp w', 13, ['with'], undefined],
  ['on', 'replace lamp with l', 18, [], 'item'],
  ['on', 'put lamp in Great H', 12, [], 'room'],
  ['on', 'if in ', 6, [], 'room'],
  ['on', 'say go ', 7, [], undefined],
] as const)('on a %s line, %j goes on from %i', (kind, start, from, keywords, names) => {
  const expected = expectedAfter(kind, start);
  expect({ ...expected, keywords: [...expected.keywords.keys()] }).toEqual({ from, keywords, names });
});
