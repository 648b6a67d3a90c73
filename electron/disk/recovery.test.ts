import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { recoveryStore } from './recovery';
import { digestOf } from './watched-file';

const folder = mkdtempSync(join(tmpdir(), 'roomwright-'));
const path = join(folder, 'world.txt');
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['before the rename', 'old', 'saved', 'old'],
  ['after the rename', 'saved', 'saved', undefined],
  ['after the rename and more typing', 'saved', 'newer', 'saved'],
  ['before another program wrote', 'theirs', 'saved', 'old'],
])(
  'after a kill %s, only unsaved work is offered, over the text that it began from',
  async (_when, onDisk, text, base) => {
    const store = recoveryStore(join(folder, 'recovery'));
    const fileWith = (known: string) => ({ path, base: digestOf(known) });
    writeFileSync(path, onDisk);
    await store.write('id', { title: 'House', text, file: fileWith('old'), saving: fileWith('saved') });
    const copies = [...(await store.list([])).values()];
    expect(copies).toEqual(
      base === undefined ? [] : [expect.objectContaining({ text, file: fileWith(base) })],
    );
  },
);
