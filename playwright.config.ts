import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testIgnore: ['shipping/**', 'browser/**'] },
    // The same tests with the browser as their host, and those of what only a browser does.
    {
      name: 'web',
      testIgnore: [
        // These have no editor in them.
        ...[
          'shipping/**',
          'released/**',
          '{grade,manual,terminal,terminal-rules,web-page,web-page-rules}.spec.ts',
        ],
        // A browser runs no student's program, and has a spell checker of its own.
        '{program-check,spelling}.spec.ts',
      ],
      grepInvert: /@desktop|@no-editor/,
    },
    { name: 'shipping', testDir: 'e2e/shipping', timeout: 600_000 },
  ],
  // The desktop app's windows share one display, with one focus and one clipboard.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
});
