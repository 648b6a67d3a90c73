import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { embedding } from './embedding.config.ts';

/** The notices of the bundled libraries go out with them. */
const license = { fileName: 'licenses.md' };
const checks = { pluginTimings: false };

export default defineConfig({
  main: {
    plugins: [embedding()],
    build: {
      // The command and the published engine share this build, and run on plain Node.
      target: 'node20',
      license,
      rollupOptions: {
        input: { main: 'electron/main.ts', bin: 'electron/bin.ts', index: 'engine/index.ts' },
        output: { chunkFileNames: 'shared-[hash].js' },
        preserveEntrySignatures: 'allow-extension',
        checks,
      },
    },
  },
  preload: {
    build: {
      // A sandboxed preload must be one CommonJS file.
      rollupOptions: {
        input: 'electron/preload.ts',
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
    worker: { plugins: () => [embedding()], rollupOptions: { checks } },
    build: {
      minify: true,
      license,
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rollupOptions: { input: 'renderer/index.html', checks },
    },
  },
});
