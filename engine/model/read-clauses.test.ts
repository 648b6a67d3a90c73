import { expect, test } from 'vitest';
import { EFFECT_FORMS, printClauses, TEST_FORMS } from './clauses';
import { readClauses, withMentions } from './read-clauses';

const filled = (form: string) =>
  form.replace(
    /\b[A-Z]+\b/g,
    (slot) =>
      ({ ITEM: 'lamp', OTHER: 'with', ROOM: 'Inn in town', FLAG: '__proto__', N: '12', TEXT: 'a; b' })[slot],
  );

test.each([
  ...Object.values(TEST_FORMS).flatMap((forms) => forms.flatMap((form) => [`if ${form}`, `unless ${form}`])),
  ...Object.values(EFFECT_FORMS).flat(),
])('%s is printed as it was read', (form) => {
  const reading = readClauses(filled(form));
  expect([reading.fault, reading.written.length]).toEqual([undefined, 1]);
  expect(printClauses(reading)).toBe(filled(form));
});

test('letter case, spacing and empty clauses do not count, and conditions may stand anywhere', () => {
  expect(
    printClauses(
      readClauses(' SET  Lit ;; IF count>2; Put lamp IN  Great Hall ;Unless HAS Key;Say  Hi;go Den'),
    ),
  ).toBe('if count > 2;unless has Key;set Lit;put lamp in Great Hall;say Hi;go Den');
});

test.each([
  ['sett lit', 'Did you mean "set"?'],
  ['if hsa lamp', 'Did you mean "has"?'],
  ['if lies lamp', 'Write "if lies ITEM in ROOM".'],
  ['if has brass lamp', "An item's name is one word."],
  ['if count >= 2', '"if FLAG > N"'],
  ['if count != 2', '"if FLAG = N"'],
  ['add count', 'Write "add FLAG N".'],
  ['set count 1.5', 'N is a whole number.'],
  ['replace lamp by torch', 'Write "replace ITEM with OTHER".'],
  ['points -1', 'Points cannot be taken away.'],
  ['go', 'Write "go ROOM".'],
  ['continue on', 'Write "continue".'],
])('%s cannot be read', (text, advice) => {
  expect(readClauses(`set ok;${text}`).fault).toContain(advice);
});

test('a flag may be called as a test starts', () => {
  expect(readClauses('if here;if in > 2').conditions.map((each) => each.flag)).toEqual(['here', 'in']);
});

test('a name is replaced where a clause names it, and nowhere else', () => {
  const text = 'IF  has lamp; set lamp;replace lamp with  lamp;nonsense lamp;say lamp';
  expect(withMentions(text, ({ role }) => (role === 'item' ? 'lantern' : undefined))).toBe(
    'IF  has lantern; set lamp;replace lantern with  lantern;nonsense lamp;say lamp',
  );
});
