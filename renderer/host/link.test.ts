import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isLink, linkTo, siteAt, worldIn } from './link';

const SITE = 'https://example.org/rooms/';
const WORLD = { title: 'Cave', text: '\ufeffroom;Café;Dark.\r\n' };
const fragmentOf = async (world: typeof WORLD) => new URL((await linkTo(SITE, 'edit', world)) ?? '').hash;

function packed(content: Buffer): string {
  const data = gzipSync(content).toString('base64url');
  return `#world=1.${data.length}.${data}`;
}

test('a link gives back every character of its world', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
      expect(await worldIn(await fragmentOf({ title: 'Two\nlines', text }))).toEqual({
        title: 'Two lines',
        text,
      });
    }),
  );
});

test('a link of the first version opens', async () => {
  expect(await worldIn('#world=1.55.H4sIAAAAAAAAA3NOLEvlKsrPz7V2TixLtXZJLMrW4wIAE1FudhUAAAA')).toEqual({
    title: 'Cave',
    text: 'room;Cave;Dark.\n',
  });
});

test('a link that is cut anywhere says that it was cut short', async () => {
  const whole = await fragmentOf(WORLD);
  for (let length = 2; length < whole.length; length++) {
    expect(isLink(whole.slice(0, length))).toBe(true);
    await expect(worldIn(whole.slice(0, length))).rejects.toThrow('cut short');
  }
  expect(['', '#', '#top'].filter(isLink)).toEqual([]);
});

test('no change of one character gives another world', async () => {
  const whole = await fragmentOf(WORLD);
  for (let at = '#world='.length; at < whole.length; at++) {
    const changed = whole.slice(0, at) + (whole[at] === '7' ? '8' : '7') + whole.slice(at + 1);
    const outcome = await worldIn(changed).catch((error: Error) => error.message);
    expect([WORLD, expect.stringMatching(/^The link was /)]).toContainEqual(outcome);
  }
});

test('a link survives what mail and chat do to it', async () => {
  const whole = await fragmentOf(WORLD);
  const mangled = [
    `${whole}).`,
    `${whole}%3E`,
    `${whole}&from=mail`,
    whole.replace('=', '%3D'),
    whole.replace(/.{20}/g, '$&%0D%0A%3E%20'),
  ];
  for (const fragment of mangled) expect([isLink(fragment), await worldIn(fragment)]).toEqual([true, WORLD]);
});

test("a link is held to a file's limits", async () => {
  const rooms = Array.from({ length: 100_001 }, (_, index) => `room;${index};\n`).join('');
  await expect(worldIn(packed(Buffer.alloc(65 * 2 ** 20)))).rejects.toThrow('limit of 64 MB');
  await expect(worldIn(packed(Buffer.from(`Many\n${rooms}`)))).rejects.toThrow('100,000 rooms');
  await expect(worldIn('#world=2.4.AAAA')).rejects.toThrow('a later Roomwright');
  expect(await linkTo(SITE, 'play', { title: 'Many', text: rooms })).toBeUndefined();
});

test.each([
  ['example.org', 'https://example.org/'],
  [' example.org/rooms ', SITE],
  [`${SITE}index.html?a=b#world=1`, SITE],
  ['https://me:secret@example.org/rooms/play.html', SITE],
  ['http://school:8080/my rooms', 'http://school:8080/my%20rooms/'],
  ['school:8080', 'https://school:8080/'],
  ['localhost:4680', 'http://localhost:4680/'],
  ...['', 'my site', 'javascript:alert(1)', 'file:///rooms/', 'https://'].map((each) => [each, undefined]),
])('the site at "%s" is %s', (typed, site) => {
  expect(siteAt(typed ?? '')).toBe(site);
});
