import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { embedding } from './embedding.config.ts';

/** The notices of the bundled libraries go out with them. */
const license = { fileName: 'licenses.md' };

/** Vite lists no library that only a worker has. */
const ONLY_IN_WORKERS = ['@dagrejs/dagre', '@dagrejs/graphlib'];
const workerLicenses: Plugin = {
  name: 'worker-licenses',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const notices = bundle[license.fileName];
      if (notices?.type !== 'asset') throw new Error(`The build has no ${license.fileName}.`);
      for (const name of ONLY_IN_WORKERS)
        notices.source = `${String(notices.source)}\n## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`;
    },
  },
};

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
    plugins: [svelte({ configFile: false, compilerOptions: { runes: true } }), workerLicenses],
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
