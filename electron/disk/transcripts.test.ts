import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { addTranscript, copyTranscripts, readTranscripts, replaceTranscript } from './transcripts';

let folder: string;
const at = (name: string) => join(folder, name);
const kept = async (world: string) =>
  Object.fromEntries(
    (await readTranscripts(at(world))).map((each) => [each.name, 'text' in each ? each.text : each.fault]),
  );

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
  for (const name of ['world.txt', 'cave.txt']) writeFileSync(at(name), '');
  writeFileSync(at('win.transcript'), 'won');
  writeFileSync(at('cave.dive.transcript'), 'dived');
});
afterEach(() => rmSync(folder, { recursive: true }));

test("a world has its folder's transcripts, but not those named after another world", async () => {
  await addTranscript(at('cave.txt'), 'quick 勝利', 'quick');
  expect(await kept('world.txt')).toEqual({ win: 'won' });
  expect(await kept('cave.txt')).toEqual({ dive: 'dived', 'quick 勝利': 'quick', win: 'won' });
  expect(readFileSync(at('cave.quick 勝利.transcript'), 'utf8')).toBe('quick');
});

test('a transcript that PowerShell wrote as UTF-16 is read', async () => {
  writeFileSync(at('win.transcript'), '\ufeff> look', 'utf16le');
  expect(await kept('world.txt')).toEqual({ win: '> look' });
});

test.each([
  ...['', '../up', 'a/b', 'a\\b', 'a:b', '.hidden', 'a\nb', 'NUL', 'com1.old', 'LPT¹', 'con '].map((name) => [
    name,
    'cannot be a file name',
  ]),
  ['🍵'.repeat(70), 'too long'],
  ['WIN', 'already'],
  ['CAFE\u0301', 'already'],
  ['cave.swim', 'belongs to cave.txt'],
])('%j is refused as a new name', async (name, cause) => {
  writeFileSync(at('café.transcript'), '');
  const before = readdirSync(folder);
  await expect(addTranscript(at('world.txt'), name, '')).rejects.toThrow(cause);
  expect(readdirSync(folder)).toEqual(before);
});

test("another world's Accept leaves the playthrough of world.txt as it is", async () => {
  await replaceTranscript(at('cave.txt'), 'win', 'changed');
  expect([await kept('world.txt'), await kept('cave.txt')]).toEqual([
    { win: 'won' },
    { win: 'changed', dive: 'dived' },
  ]);
});

test('a new world.txt takes over no playthrough from the world that it was saved from', async () => {
  await copyTranscripts(at('cave.txt'), at('world.txt'));
  for (const name of ['win', 'dive']) await replaceTranscript(at('world.txt'), name, 'changed');
  expect(await kept('cave.txt')).toEqual({ win: 'won', dive: 'dived' });
});

test('copying again makes no second copies, and one that fails is named', async () => {
  mkdirSync(at('other'));
  mkdirSync(at('odd.transcript'));
  writeFileSync(at('other/win.transcript'), 'theirs');
  for (let times = 0; times < 2; times++) {
    const { faults } = await copyTranscripts(at('world.txt'), at('other/world.txt'));
    expect(faults).toEqual([expect.stringContaining('"odd" was not copied.')]);
  }
  expect(await kept('other/world.txt')).toEqual({ win: 'theirs', 'win 2': 'won' });
});
