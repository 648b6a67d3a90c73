import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { embedding } from './embedding.config.ts';

export default defineConfig({
  main: {
    plugins: [embedding()],
    build: {
      // The command shares this build and runs on plain Node.
      target: 'node20',
      rollupOptions: {
        input: { main: 'electron/main.ts', bin: 'electron/bin.ts' },
        output: { chunkFileNames: '[name].js' },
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
    build: {
      minify: true,
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rollupOptions: { input: 'renderer/index.html', checks: { pluginTimings: false } },
    },
  },
});
