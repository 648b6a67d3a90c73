import { expect, test } from 'vitest';
import { EFFECT_FORMS, isSpeech, printClause, readClauses, TEST_FORMS } from '../../../engine/editor';
import { clauseOf, fillingOf, PHRASES } from './phrases';

test('every form of clause has a phrase of its own, which gives the clause back', () => {
  const tests = Object.values(TEST_FORMS).flatMap((forms) =>
    forms.flatMap((form) => [`if ${form}`, `unless ${form}`]),
  );
  const written = [...tests, ...Object.values(EFFECT_FORMS).flat(), 'add FLAG -N'].map((form) =>
    form.replace(/\bN\b/, '1').replace('ITEM', 'ROOM').replace('FLAG', '999'),
  );
  const clauses = written.map((text) => readClauses(text).written[0]?.clause ?? expect.unreachable(text));
  const offered = clauses.filter((clause) => !isSpeech(clause));
  const fillings = offered.map(fillingOf);

  expect(fillings.map((filling) => clauseOf(filling)).map((clause) => clause && printClause(clause))).toEqual(
    offered.map(printClause),
  );
  const labels = [...PHRASES.conditions, ...PHRASES.effects].map(({ label }) => label);
  expect(fillings.map(({ label }) => label).sort()).toEqual(labels.sort());
  expect(new Set(labels).size).toBe(labels.length);
});
