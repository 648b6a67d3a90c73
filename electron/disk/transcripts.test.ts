import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { addTranscript, readTranscripts } from './transcripts';

const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
const at = (name: string) => join(folder, name);
for (const name of ['world.txt', 'cave.txt', 'win.transcript', 'cave.dive.transcript'])
  writeFileSync(at(name), name);
afterAll(() => rmSync(folder, { recursive: true }));

test("a world has its folder's transcripts, but not those named after another world", async () => {
  expect(await readTranscripts(at('world.txt'))).toEqual([{ name: 'win', text: 'win.transcript' }]);
  expect((await readTranscripts(at('cave.txt'))).map(({ name }) => name)).toEqual(['dive', 'win']);
});

test.each(['', '../up', 'a/b', 'a\\b', '.hidden', 'a\nb', 'NUL', 'WIN', 'cave.dive'])(
  '%j is refused as a new name',
  async (name) => {
    await expect(addTranscript(at('world.txt'), name, '')).rejects.toThrow(/file name|already/);
  },
);
