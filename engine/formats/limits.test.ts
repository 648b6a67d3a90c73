import { expect, test } from 'vitest';
import { MAX_ROOMS, TOO_MANY_ROOMS } from '../document/decode';
import { imported } from '../testing/conversions';
import { checkJsonSize, checkTableSize } from './limits';

const many = (count: number, make: (index: number) => string, between = ',') =>
  Array.from({ length: count }, (_, index) => make(index)).join(between);
const rooms = (count: number) => many(count, (index) => `"${index}":{"exits":{}}`);

// Each file breaks off, so only a count that comes before the parser can name the limit.
test.each([
  ['bare JSON', 'json', () => `{${rooms(MAX_ROOMS + 2)},"`],
  ['JSON under "rooms"', 'json', () => `{/* " */ "rooms": {${rooms(MAX_ROOMS + 1)},"`],
  ['Trizbort.io', 'json', () => `{"elements":[${many(MAX_ROOMS + 1, () => '{"_type":"Room"}')},"`],
  ['CSV', 'csv', () => `${many(MAX_ROOMS + 1, (index) => `room,"Row 1, ${index}",`, '\n')}\nroom,"`],
  ['Trizbort', 'trizbort', () => `<trizbort><map>${many(MAX_ROOMS + 1, () => '<room/>', '')}<`],
])('too many rooms in %s are refused unparsed', (_name, extension, make) => {
  expect(() => imported(make(), extension)).toThrow(TOO_MANY_ROOMS);
});

test('too many values or elements are refused unparsed', () => {
  expect(() => imported(`{"A":{"items":[${'1,'.repeat(5_000_000)}`, 'json')).toThrow('5,000,000 values');
  expect(() => imported(`<trizbort>${'<a/>'.repeat(5_000_000)}`, 'xml')).toThrow('5,000,000 elements');
});

test('what only looks like more rooms is not counted', () => {
  const braces = JSON.stringify('"{},'.repeat(MAX_ROOMS + 2));
  expect(() => checkJsonSize(`{"intro":${braces},"rooms":{${rooms(MAX_ROOMS)}}}`)).not.toThrow();
  expect(() => checkTableSize('room,A,\n'.repeat(MAX_ROOMS + 1), ',')).not.toThrow();
});
