import { expect, test } from 'vitest';
import { exported } from '../testing/conversions';
import { readPlainly } from '../testing/plain-front-end';
import { richWorldWithRules } from '../testing/rich-worlds';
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
    'What is left has no goal, so it cannot be won.',
  ]);
});

const VAULT = 'room;Hall;\nroom;Vault;\nexit;Hall;down;Vault\nlock;Hall;down;key\ngoal;Vault;key;Won.\n';

test('what the player starts with lies in the first room, and a gated exit stays', () => {
  const { text, notes } = exported(
    `${VAULT}carry;key\nscenery;Hall;mat\nshown;Vault;Hall\ngate;Hall;down;if found\non;;lift mat;set found`,
    'classic',
  );
  expect(text).toBe(VAULT.replace('lock;', 'item;Hall;key\nlock;'));
  expect(notes).toEqual([
    'Put what the player starts with in the first room: "key".',
    'Left out 1 scenery item.',
    'Left out 1 shown name.',
    'Left out 1 gate.',
    'Left out 1 command rule ("on").',
    'Kept exits without their gates: down from "Hall".',
    'What is left can be won.',
  ]);
});

test('it is the exported world that is judged, and only if something was left out', () => {
  expect(exported(`${VAULT}on;;search;give key`, 'classic').notes.at(-1)).toMatch(
    /^What is left cannot be won/,
  );
  expect(exported('room;Hall;\non;;sing;win', 'classic').notes.at(-1)).toMatch(/^What is left has no goal/);
  expect(exported(VAULT, 'classic').notes).toEqual([]);
});

test('any world comes out with all its rooms and exits, and with no problem', () => {
  for (let seed = 0; seed < 60; seed++) {
    const { text } = exported(richWorldWithRules(seed), 'classic');
    expect(readPlainly(text).map(({ name, exits }) => [name, exits.size])).toEqual(
      worldOf(richWorldWithRules(seed)).rooms.map(({ name, exits }) => [name, exits.length]),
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
  expect(refused).toEqual(['classic', 'json', 'html', 'python', 'starter']);
});
