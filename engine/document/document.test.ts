import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { messyText } from '../testing/arbitraries';
import { applyChange, invertChange } from './change';
import { decodeWorld, MAX_BYTES, MAX_ROOMS } from './decode';
import { printDocument, printsAlike, readDocument } from './document';
import { retypeAll, retypeLines } from './retype';
import { revise } from './revise';

const bytes = (text: string) => new TextEncoder().encode(text);

test('printing a read text gives it back', () => {
  fc.assert(
    fc.property(fc.oneof(messyText, fc.string({ unit: 'binary' })), (text) => {
      expect(printDocument(readDocument(decodeWorld(bytes(text))))).toBe(text);
    }),
  );
});

describe('decoding', () => {
  test.each([
    ['Latin-1', Buffer.from('room;Café;', 'latin1')],
    ['UTF-16', Buffer.from('\ufeffroom;Hall;', 'utf16le')],
  ])('refuses %s, and says what to do', (_name, file) => {
    expect(() => decodeWorld(file)).toThrow('save it as UTF-8');
  });

  test('names the limit that a file passes', () => {
    const rooms = (count: number) =>
      bytes(Array.from({ length: count }, (_, index) => `room;${index};\n`).join(''));
    expect(() => decodeWorld(rooms(MAX_ROOMS))).not.toThrow();
    expect(() => decodeWorld(rooms(MAX_ROOMS + 1))).toThrow('100,000 rooms');
    expect(() => decodeWorld(new Uint8Array(MAX_BYTES + 1))).toThrow('64 MB');
  });
});

describe('a new line', () => {
  const withLine = (text: string, kind: 'room' | 'exit' | 'item', ...fields: string[]) => {
    const document = readDocument(text);
    return printDocument(applyChange(document, revise(document, [{ add: { kind, fields } }])));
  };

  test("goes after its room's last of that kind", () => {
    expect(withLine('room;A;\nroom;B;\nexit;A;up;B\nexit;B;down;A\n', 'exit', 'A', 'in', 'B')).toBe(
      'room;A;\nroom;B;\nexit;A;up;B\nexit;A;in;B\nexit;B;down;A\n',
    );
  });

  test("takes the file's line ends, and adds no last one", () => {
    expect(withLine('# Mine\r\nroom;A;', 'item', 'A', 'key')).toBe('# Mine\r\nroom;A;\r\nitem;A;key');
  });

  test('goes above the other records if it is the first room', () => {
    expect(withLine('# Mine\nitem;A;key\n', 'room', 'A', '')).toBe('# Mine\nroom;A;\nitem;A;key\n');
  });
});

describe('retyping', () => {
  test('turns any text into any other, with ids that stay unique, and can be undone', () => {
    fc.assert(
      fc.property(messyText, messyText, (before, after) => {
        const document = readDocument(before);
        const change = retypeAll(document, after);
        const changed = applyChange(document, change);
        expect(printDocument(changed)).toBe(after);
        expect(printsAlike(changed, document)).toBe(after === before);
        expect(new Set(changed.lines.map(({ id }) => id)).size).toBe(changed.lines.length);
        expect(applyChange(changed, invertChange(change)).lines).toEqual(document.lines);
      }),
    );
  });

  test('keeps the id of a line that moved, changed its prose, or is half typed', () => {
    const document = readDocument('room;A;one\nroom;B;two\nroom;C;three\n');
    const { lines } = applyChange(
      document,
      retypeLines(document, 0, 3, ['', 'room;C;three', 'room;B;2', 'oom;A;one']),
    );
    expect(lines.map(({ id }) => id)).toEqual([4, 2, 1, 0, 3]);
  });
});
