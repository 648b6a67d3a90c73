import { defineConfig } from 'vitest/config';
import { embedding } from './embedding.config.ts';

export default defineConfig({
  plugins: [embedding()],
  test: {
    // Otherwise a style sheet imported as text is empty.
    css: true,
    include: ['{engine,electron,renderer,web}/**/*.test.ts'],
    setupFiles: 'engine/testing/seed.ts',
    testTimeout: 60_000,
  },
});
