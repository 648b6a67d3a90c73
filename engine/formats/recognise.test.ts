import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeFile, importFormatOf, treatmentOf } from './recognise';

const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('UTF-16 of either byte order gives its text without the mark', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      for (const bytes of [utf16(text), utf16(text).swap16()])
        expect(decodeFile(bytes, 'world.txt')).toEqual({ text, isUtf16: true });
    }),
  );
  expect(decodeFile(Buffer.from('\ufeffroom'), 'world.txt')).toEqual({ text: '\ufeffroom', isUtf16: false });
});

test.each([
  ['Latin-1', Buffer.from('room;Café;', 'latin1')],
  ['UTF-16 without a mark', Buffer.from('room;Café;', 'utf16le')],
  ['UTF-16 that is cut short', utf16('room;Hall;').subarray(0, -1)],
])('%s is refused, with what to do', (_name, bytes) => {
  expect(() => decodeFile(bytes, 'world.txt')).toThrow('save it as UTF-8');
});

test.each(['\n', '\r\n', '\r'])('5,000,000 lines that end in %j are the most', (ending) => {
  const most = `room;A;${ending.repeat(5_000_000)}`;
  expect(decodeFile(Buffer.from(most), 'world.txt').text).toHaveLength(most.length);
  expect(() => decodeFile(Buffer.from(`${most}#`), 'world.txt')).toThrow('5,000,000 lines');
});

test.each([
  ['world.txt', 'room;Hall;', 'in-place', 'in-place'],
  ['castle', '\ufeff ROOM ;Hall', 'in-place', 'in-place'],
  ['castle.json', 'room;Hall;', 'in-place', 'in-place'],
  ['world.txt', '', 'in-place', 'refused'],
  ['world.txt', 'rom;Hall;Cold.', 'in-place', 'refused'],
  ['world.txt', 'room,Hall,Cold.', 'in-place', 'import'],
  ['world.txt', '{"Hall": {}}', 'import', 'import'],
  ['cave.txt', '', 'in-place', 'refused'],
  ['cave.txt', 'My cave\n# to do\ntitle;Cave\n', 'in-place', 'refused'],
  ['cave.txt', 'room\tHall\tCold.', 'import', 'import'],
  ['letter.txt', 'Dear Ada,\nnote; the key\nis under the mat.', 'copy', 'refused'],
  ['game.map', '{"Hall": {}}', 'import', 'import'],
  ['game.map', '[1]', 'refused', 'refused'],
  ['game', '[\n {"name": "Hall"}]', 'import', 'import'],
  ['cave.txt', '[Cave]\ntitle;Cave', 'in-place', 'refused'],
  ['sheet.txt', 'Name\tNorth\tSouth\nHall\t\t', 'import', 'import'],
  ['rooms.yaml', 'room: Hall', 'import', 'import'],
  ['rooms.yml', '', 'import', 'import'],
  ['game.py', 'print(1)', 'import', 'import'],
  ['game.toml', 'room = 1', 'refused', 'refused'],
] as const)('%s holding %j: Open is %s, Import is %s', (name, text, open, importing) => {
  const treated = (isUtf16: boolean) =>
    (['open', 'import'] as const).map((purpose) => treatmentOf({ text, isUtf16 }, name, purpose).as);
  expect(treated(false)).toEqual([open, importing]);
  expect(treated(true)).not.toContain('in-place');
});

test('the commands that play take JSON under any name but world.txt, which plain front ends read', () => {
  const names = ['game.map', 'game', 'cave.txt', 'world.txt', 'ada/World.txt'];
  expect(names.map((name) => importFormatOf('{"Hall": {}}', name))).toEqual([
    'json',
    'json',
    'json',
    undefined,
    undefined,
  ]);
});
