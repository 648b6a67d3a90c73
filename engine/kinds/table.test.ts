import { expect, test } from 'vitest';
import { entryOf, parseEntry, printEntry, valuesOf } from '../document/entry';
import { FORMAT_NAMES, FORMATS } from '../formats/format';
import { exported } from '../testing/conversions';
import { EVERY_KIND } from '../testing/worlds';
import { takesRest } from './roles';
import { KIND_NAMES, KINDS } from './table';

test.each(KIND_NAMES)('the kind %s is defined as the readers of the table expect', (name) => {
  const { fields, scope, identity = 0, hangsOn, words } = KINDS[name];
  const roles = fields.map(({ role }) => role);
  if (scope === 'room') expect(roles[0]).toBe('room');
  expect(roles.slice(0, -1).filter(takesRest)).toEqual([]);
  expect(identity).toBeLessThanOrEqual(fields.length);
  if (roles.includes('direction')) expect(roles[1]).toBe('direction');
  if (words) expect(roles.filter((role) => role === 'word')).toHaveLength(1);
  for (const { kind, fields: shared } of hangsOn?.anchors ?? [])
    expect(shared.map((index) => kind.fields[index].role)).toEqual(roles.slice(0, shared.length));
});

test('no two kinds share a JSON key', () => {
  expect(new Set(KIND_NAMES.map((name) => KINDS[name].json[0])).size).toBe(KIND_NAMES.length);
});

test('the fields of a line go by their names', () => {
  const entry = parseEntry('lock; Hall ;north;key');
  expect(valuesOf(entry)).toEqual({ room: 'Hall', direction: 'north', item: 'key' });
  expect(printEntry(entryOf('lock', { item: 'key', direction: 'north', room: 'Hall' }))).toBe(
    'lock;Hall;north;key',
  );
});

test.each(FORMAT_NAMES.filter((format) => !FORMATS[format].isPicture))(
  'a line of any kind shows in the %s export, or in its notes',
  (format) => {
    const whole = exported(EVERY_KIND, format);
    const unnoticed = KIND_NAMES.filter((kind) => {
      if (kind === 'room') return false;
      // A lock with no exit is only warned about, so every such world can be exported.
      const without = EVERY_KIND.replace(new RegExp(`^${kind};.*\n`, 'gm'), '');
      expect(without, `The world needs a line of the kind ${kind}.`).not.toBe(EVERY_KIND);
      const { text, beside, notes } = exported(without, format);
      const left = (all: readonly string[]) => all.filter((note) => !note.includes('cannot use')).join();
      return text === whole.text && beside?.text === whole.beside?.text && left(notes) === left(whole.notes);
    });
    expect(unnoticed).toEqual([]);
  },
);
