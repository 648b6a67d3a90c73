import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { pythonPath, without } from '../testing/machine';
import { ANSWERS, type AnswerKind, type Judgement } from './judge';
import { pythonForm } from './python';

const CASES: [AnswerKind, string, Partial<Record<Judgement, string[]>>][] = [
  ['text', 'An echo | Straße|', { right: ['an ECHO', 'STRASSE'], wrong: ['echo', '|'] }],
  ['text', "it's me|the “end”", { right: ['it’s me', 'ITʼS ME', 'The "End"'], wrong: ['its me'] }],
  ['json', '["it’s"]', { right: ['["it’s"]'], wrong: ['["it\'s"]'] }],
  ['json', '{"a": 1}', { right: ['{“a”: 1}'] }],
  ['python', "['a']", { right: ['[‘a’]', '[“a”]'] }],
  [
    'boolean',
    'TRUE',
    { right: ['true', 'Yes', 'T', 'y'], wrong: ['False', 'no', 'f', 'N'], unclear: ['1', 'yep'] },
  ],
  [
    'number',
    '42',
    { right: ['42', '42.0', '+4.2e1', '42.0000000001'], wrong: ['42.00001', '6*7', '0x2a', 'forty-two'] },
  ],
  [
    'json',
    '{"b": [1, null], "__proto__": 2}',
    {
      right: ['{"__proto__":2.0,"b":[1,null]}'],
      wrong: ['{"b":[1,null]}', '{"b":[1,1e999],"__proto__":2}', "{'b': 1}"],
    },
  ],
  [
    'python',
    '[1, (2, "a"), {3: None}]',
    {
      right: ["[True, (4 / 2, '\\x61'), {3.0: None},]", `[1] + [(2,) + ('''a''',), {0b11: 0, 3: None}]`],
      wrong: ['[1, [2, "a"], {3: None}]', '1, (2, "a"), {3: None}'],
      unclear: [
        '__import__("os")',
        'x',
        '[1][0]',
        '{1, 2}',
        '1 and 2',
        '1 / 0',
        '007',
        '{[]: 1}',
        '[1',
        'true',
        '"%d" % 1',
      ],
    },
  ],
];

test.each(CASES)('a %s answer', (kind, answer, expected) => {
  for (const [judgement, inputs] of Object.entries(expected))
    for (const typed of inputs) expect(ANSWERS[kind].judge(answer, typed), typed).toBe(judgement);
  for (const sample of ANSWERS[kind].samples(answer))
    expect(ANSWERS[kind].judge(answer, sample)).toBe('right');
});

test.each([
  '9**9**9',
  '2.0 ** 10 ** 9',
  '"a" * 10**12',
  '[[[0] * 999] * 999] * 999',
  '(10**5000) * (10**5000)',
  `${'('.repeat(5000)}1${')'.repeat(5000)}`,
  `${'2**'.repeat(490)}2`,
  `${'-'.repeat(100_000)}1`,
])('what is too large is not worked out: %#', (text) => {
  expect(pythonForm(text)).toBeUndefined();
});

const { expression } = fc.letrec<{ expression: string; parts: string }>((tie) => ({
  parts: fc.array(tie('expression'), { maxLength: 3 }).map((parts) => parts.join(', ')),
  expression: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    fc.constantFrom(
      ...'0 1 2 3 7 -5 1_0 0x1f 2.5 .1 -0.75 1e3 10**20 10**-5 2**3**2 -2**2 True False None "a" \'ab\' "" "\\n"'.split(
        ' ',
      ),
    ),
    {
      weight: 4,
      arbitrary: fc
        .tuple(
          tie('expression'),
          fc.constantFrom(...'+ - * / // % + - * == != < <= > >= in'.split(' '), 'not in'),
          tie('expression'),
        )
        .map((parts) => parts.join(' ')),
    },
    fc
      .tuple(fc.constantFrom('()', '()', '[]'), tie('parts'))
      .map(([pair, parts]) => pair[0] + parts + pair[1]),
    fc.tuple(tie('expression'), tie('expression')).map(([key, value]) => `{${key}: ${value}}`),
  ),
}));

const REFEREE = `
import json, sys
def value(text):
    try: return repr(eval(text))
    except (TypeError, ArithmeticError, MemoryError): return None
print(json.dumps([value(text) for text in json.load(sys.stdin)]))`;

test('values agree with those of Python itself', ({ skip }) => {
  skip(...without('python'));
  // Formatting with % is left out here, and Python would try to build a billion copies.
  const texts = fc
    .sample(expression, 6000)
    .filter((text) => !/["'].*%|(?=.*[["',])(?=.* \* ).*(10\*\*20|3\*\*2)/.test(text));
  const { stdout } = spawnSync(pythonPath(), ['-X', 'utf8', '-c', REFEREE], {
    input: JSON.stringify(texts),
    encoding: 'utf8',
    maxBuffer: 1e8,
  });
  const values = JSON.parse(stdout) as (string | null)[];
  expect(values.filter((value) => value !== null).length).toBeGreaterThan(1500);
  values.forEach((value, index) => {
    if (value === null) expect(pythonForm(texts[index]), texts[index]).toBeUndefined();
    else if (value.length < 500)
      expect(ANSWERS.python.judge(value, texts[index]), `${texts[index]} is ${value}`).toBe('right');
  });
});
