import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, includeIgnoreFile } from 'eslint/config';
import globals from 'globals';
import { join } from 'node:path';
import ts from 'typescript-eslint';

const FEATURES = ['map', 'inspector', 'outline', 'source', 'play', 'problems'];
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
  ['^electron$|/electron/(?!contract$)', 'The renderer reaches Electron by electron/contract.'],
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
  barring(
    ['engine/**'],
    ['/(electron|renderer)/|^electron$', 'The engine imports nothing of ours outside itself.'],
  ),
  barring(['electron/**'], ['/renderer/', 'The main process knows the page only by the contract.']),
  barring(['electron/contract.ts'], ['.', 'The contract imports nothing.']),
  barring(['renderer/**'], ...PAGE),
  barring(
    [...FEATURES, 'editor', 'fields', 'ui'].map((folder) => `renderer/${folder}/**`),
    ...PAGE,
    [`^\\.\\./(${FEATURES.join('|')}|shell)/`, 'Only the shell imports a feature.'],
  ),
);
