import { expect, test } from 'vitest';
import { readDocument } from '../document/document';
import { readWorld } from './read';
import { hasErrors } from './world';

const withSkipped = (count: number, rest: string) =>
  readWorld(readDocument(`room;Hall;\n${'note;Nowhere;A note.\n'.repeat(count)}${rest}`));

test('100,000 unusable lines are each listed', () => {
  const { problems } = withSkipped(100_000, '');
  expect(problems).toHaveLength(100_000);
  expect(problems.at(-1)).toMatchObject({ code: 'unknown-room', line: 100_001 });
});

test('further ones are counted, and an error among them still bars play', () => {
  const [harmless, faulty] = [withSkipped(100_002, ''), withSkipped(100_002, 'item;Nowhere;key\n')];
  expect([harmless, faulty].map(hasErrors)).toEqual([false, true]);
  expect(faulty.problems.slice(100_000)).toEqual([
    {
      severity: 'error',
      code: 'more-unusable-lines',
      line: 100_002,
      message:
        'From here on, 3 more lines cannot be used, with 1 error. Mend those above to have them listed.',
    },
  ]);
});
