import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { without } from '../testing/machine';
import { expandWildcards } from './wildcards';

const root = mkdtempSync(join(tmpdir(), 'roomwright-')).replaceAll('\\', '/');
afterAll(() => rmSync(root, { recursive: true }));

function write(...names: string[]): string[] {
  return names.map((name) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), '');
    return `${root}/${name}`;
  });
}

test('only * and ? are wildcards, and matches keep the order of the words', async () => {
  const [bo, ann, copy] = write('class (2)/bo/w.txt', 'class (2)/ann/w.txt', 'class (2)/ann/w [1] (a).txt');
  write('class (2)/.trash/w.txt');
  const expand = (...words: string[]) => expandWildcards(words.map((word) => `${root}/${word}`));
  expect(await expand('class (2)/*/w.txt', 'c*/a??/w [1] (a).txt')).toEqual([ann, bo, copy]);
  expect(await expand('class (2)/**/w.txt')).toEqual([ann, bo]);
  expect(await expand('none/*.txt', 'class (2)/*')).toEqual([`${root}/none/*.txt`, `${root}/class (2)/*`]);
});

test('on Windows, backslashes part folders and case does not count', async () => {
  const files = write('windows/ann/World.TXT');
  const word = `${root}/windows/*/world.txt`.replaceAll('/', '\\');
  expect(await expandWildcards([word], { platform: 'win32' })).toEqual(files);
});

test('a file whose name holds a wildcard is taken as itself', async ({ skip }) => {
  skip(...without('posix'));
  const [odd = ''] = write('odd/why?.txt', 'odd/whys.txt');
  expect(await expandWildcards([odd])).toEqual([odd]);
});
