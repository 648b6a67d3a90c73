import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'app', testIgnore: ['shipping/**', 'browser/**'] },
    // The same tests with the browser as their host, and those of what only a browser does.
    { name: 'web', testIgnore: 'shipping/**', grepInvert: /@desktop|@no-editor/ },
    { name: 'shipping', testDir: 'e2e/shipping', timeout: 600_000 },
  ],
  // The windows share one display, with one focus and one clipboard.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
});
