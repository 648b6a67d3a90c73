import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{engine,electron,renderer}/**/*.test.ts'],
    setupFiles: 'engine/testing/seed.ts',
    testTimeout: 60_000,
  },
});
