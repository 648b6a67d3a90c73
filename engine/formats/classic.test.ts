import { expect, test } from 'vitest';
import { exported } from '../testing/conversions';
import { readPlainly } from '../testing/plain-front-end';
import { richWorld } from '../testing/rich-worlds';
import { worldOf } from '../testing/worlds';
import { FORMAT_NAMES } from './format';

test('a messy world comes out as a plain front end wants it, and the losses are listed', () => {
  const { text, notes } = exported(
    '\ufeff# Mine\r\nExit; Cafe\u0301 ;up;Loft;;\rroom;Café;Warm; busy.\nroom;Loft;\nmore;Loft;Low.\nlock;Loft;in;key\nitem;Loft;key\nitem;Loft;key\nnpc;Loft;Bo;Hi\noption;score\nalias;u;go up\nalias;l;look\nroom;Loft;Dim.',
    'classic',
  );
  expect(text).toBe(
    'room;Café;Warm, busy.\nroom;Loft;Dim. Low.\nexit;Café;up;Loft\nitem;Loft;key\nitem;Loft;key\n',
  );
  expect(notes).toEqual([
    'Left out the comments.',
    'Kept only the last value of repeated records: line 13.',
    'Left out options: score.',
    'Left out 1 lock.',
    'Left out 2 aliases.',
    'Left out 1 character ("npc").',
    'Changed ";" to "," in the text of: "Café".',
    'Joined the "more" lines to their descriptions: "Loft".',
  ]);
});

test('any world comes out with all its rooms and exits, and with no problem', () => {
  for (let seed = 0; seed < 60; seed++) {
    const { text } = exported(richWorld(seed), 'classic');
    expect(readPlainly(text).map(({ name, exits }) => [name, exits.size])).toEqual(
      worldOf(richWorld(seed)).rooms.map(({ name, exits }) => [name, exits.length]),
    );
    expect(worldOf(text)).toMatchObject({ problems: [], addedKinds: [] });
  }
});

test('a world with errors goes only to the formats that nobody plays', () => {
  const refused = FORMAT_NAMES.filter((format) => {
    try {
      return !exported('room;Hall;\nexit;Hall;up;Loft', format);
    } catch (error) {
      return String(error).includes('1 error, at line 2');
    }
  });
  expect(refused).toEqual(['classic', 'json', 'html', 'python']);
});
