import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';

const FEATURES = ['map', 'chart', 'inspector', 'outline', 'source', 'play', 'problems'];
const TESTS = ['**/*.test.ts', 'engine/testing/**', 'e2e/**', '*.config.*'];

/** Forbids some files the imports that match these patterns. */
const barring = (files, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: patterns.map(([regex, message]) => ({ regex, message })) },
    ],
  },
});
const PAGE = [
  ['/engine/(?!editor$)', 'The renderer reaches the engine by engine/editor.'],
  ['(^|/)(electron|web)($|/)', 'The renderer knows only the Host, in renderer/host.'],
];
const NO_FEATURE = [`^(\\.\\./)+(${FEATURES.join('|')}|shell)/`, 'Only the shell imports a feature.'];

/** The engine's folders. Each may import those before it. */
// prettier-ignore
const LAYERS = [
  'base', 'answers', 'model', 'kinds', 'document', 'world', 'play', 'analysis',
  'layout', 'drawing', 'edits', 'player', 'formats', 'grading', 'disk', 'runner', 'terminal',
];
const ENGINE = ['/(electron|renderer|web)/|^electron$', 'The engine imports nothing of ours outside itself.'];
const SOLVER = ['/lock-and-key/', 'A solver is entered only through analysis/analyse.'];
const CHECKS = ['/world/(review|\\w+-checks)$', 'Play goes by the world, not by its checks.'];
const above = (layer) => [
  `^(\\.\\./)+(${[...LAYERS.slice(LAYERS.indexOf(layer) + 1), 'editor', 'index'].join('|')})(/|$)`,
  `engine/${layer} imports only the folders before it in LAYERS.`,
];

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // `as` after an index that is known to be in range is the house style; `!` is too easy to miss.
      '@typescript-eslint/non-nullable-type-assertion-style': 'off',
      // Maps and sets are replaced whole, never changed in place, so they need not be reactive.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    // ESLint cannot see the types that a template's callbacks get from their components. svelte-check can.
    files: ['**/*.svelte'],
    rules: Object.fromEntries(
      [
        'no-unsafe-argument',
        'no-unsafe-assignment',
        'no-unsafe-call',
        'no-unsafe-member-access',
        'no-unsafe-return',
        'restrict-plus-operands',
      ].map((rule) => [`@typescript-eslint/${rule}`, 'off']),
    ),
  },
  { files: TESTS, extends: [ts.configs.disableTypeChecked], languageOptions: { globals: globals.node } },
  {
    files: ['e2e/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'AwaitExpression > CallExpression[callee.property.name="fill"]',
          message: 'Type, as a person does. `fill` hides where the focus is.',
        },
      ],
    },
  },
  barring(['engine/**'], ENGINE, SOLVER),
  LAYERS.map((layer) =>
    barring([`engine/${layer}/**`], ENGINE, SOLVER, above(layer), ...(layer === 'play' ? [CHECKS] : [])),
  ),
  barring(['engine/analysis/analyse.ts'], ENGINE, above('analysis')),
  barring(
    ['electron/**'],
    ['/renderer/(?!host/)', 'The main process knows the page only by renderer/host.'],
    ['/engine/(editor|formats/(import|export))$', 'The page converts.'],
  ),
  barring(
    ['web/*'],
    ['/renderer/(?!host/|main$)', "The browser's host knows the page only by renderer/host."],
    ['/electron/', 'One host does not import the other.'],
  ),
  barring(['renderer/**'], ...PAGE),
  barring(
    [...FEATURES, 'editor', 'fields', 'ui'].map((folder) => `renderer/${folder}/**`),
    ...PAGE,
    NO_FEATURE,
  ),
  // The editor and the exported page share one guard against stray clicks.
  barring(['renderer/main.ts'], ['/engine/(?!(editor|player/stray-click)$)', PAGE[0][1]], PAGE[1]),
  // They alone load the converters and the chart's layout, so that the page starts without them.
  barring(['renderer/editor/{conversion,chart}-worker.ts'], PAGE[1], NO_FEATURE),
  barring(
    ['renderer/host/**'],
    [
      '^(?!\\./|\\.\\./\\.\\./engine/(base/text|document/decode|formats/(format|recognise)|grading/grade)$|@exodus/)',
      'Hosts import this folder, so it has nothing of the page.',
    ],
  ),
);
