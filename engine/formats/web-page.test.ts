import { parse, type Token } from 'acorn';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { widthOf } from '../play/width';
import bundledWidth from '../play/width.ts?bundled';
import { readExportedWorld } from '../player/exported-world';
import { exported } from '../testing/conversions';
import { EVERY_KIND, worldOf } from '../testing/worlds';

const script = /<script>(.*)<\/script>/s.exec(exported('room;A;', 'html').text)?.[1] ?? '';

/** What came after Safari 15.4, but for the copying methods of arrays, which the page brings. */
const LATE_NAMES =
  `groupBy fromAsync withResolvers isWellFormed toWellFormed union intersection symmetricDifference
  isSubsetOf isSupersetOf isDisjointFrom toArray Iterator AsyncIterator Temporal escape getOrInsert getOrInsertComputed
  sumPrecise canParse checkVisibility showPopover startViewTransition requestIdleCallback requestSubmit`.split(
    /\s+/,
  );

test("the page's script has no syntax and no name that Safari 15.4 lacks", () => {
  const tokens: Token[] = [];
  // This edition has no `v` flag, but it does have static blocks and lookbehind, which Safari got in 16.4.
  parse(script, { ecmaVersion: 2022, onToken: tokens });
  const texts = tokens.map(({ start, end }) => script.slice(start, end));
  expect(texts.length).toBeGreaterThan(10_000);
  expect(texts.filter((text) => /\(\?<[=!]|RGI_Emoji/.test(text) || LATE_NAMES.includes(text))).toEqual([]);
  // A bundler leaves a flag that it cannot translate in a call of RegExp.
  expect(script.match(/static\s*\{|,\s*["'`][dgimsuy]*v[dgimsuy]*["'`]\)/g)).toBeNull();
});

test('the page measures names for its map as the engine does', () => {
  const inPage = runInNewContext(`${bundledWidth}; page.widthOf`) as typeof widthOf;
  const from = (first: number, length: number) =>
    Array.from({ length }, (_, index) => String.fromCodePoint(first + index));
  const emoji = [...from(0x20, 0x3300), ...from(0x1f000, 0xb00)].filter((each) => /\p{Emoji}/u.test(each));
  const letters = from(0x1f1e6, 26);
  const names = [
    ...emoji.flatMap((each) =>
      ['', '\ufe0f', '\ufe0f\u20e3', '\u{1f3fd}', '\u200d♀\ufe0f'].map((end) => each + end),
    ),
    ...letters.flatMap((first) => letters.map((second) => first + second)),
    ...['钥匙', 'Cafe\u0301', 'किला', '한글'.normalize('NFD'), 'ｶﾞ', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', 'שער'],
  ];
  expect(names.filter((name) => inPage(name) !== widthOf(name))).toEqual([]);
});

test.each(['html', 'python'] as const)(
  '%s warns of an item that can be buried behind its own lock',
  (format) => {
    const open = 'room;A;\nroom;B;\nexit;A;in;B\nexit;B;out;A\nbury;key\ngoal;B;key;Won.\n';
    expect(exported(open, format).notes).toEqual([]);
    expect(exported(`${open}lock;A;in;key\n`, format).notes).toEqual([
      expect.stringMatching(/^Seed \d+ buries the key in "B"/),
    ]);
  },
);

test('the page reads its world as the engine does, without the checks', () => {
  const { text } = exported(`${EVERY_KIND}\non;;jump;wim Left out.\n`, 'html');
  const embedded = JSON.parse(/<script id="world".*?>(.*?)<\/script>/s.exec(text)?.[1] ?? '') as string;
  const { rooms, settings, idByName, indexById } = worldOf(embedded);
  expect(settings.rules.length).toBeGreaterThan(0);
  expect(readExportedWorld(embedded)).toEqual(
    expect.objectContaining({ rooms, settings, idByName, indexById }),
  );
});
