import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { join } from 'node:path';
import { adoptedStyles, embedding } from './embedding.config.ts';
import { license, licenses } from './licenses.config.ts';

/**
 * The command gets the PDF libraries' builds for browsers. Those for Node read files that a bundle does not have,
 * and compress to other bytes than the editor's.
 */
const FOR_BROWSERS = Object.entries({
  pdfkit: 'pdfkit/js/pdfkit.browser.mjs',
  fontkit: 'fontkit/dist/browser/index.js',
  fflate: 'fflate/esm/browser.js',
  'png-js': 'png-js/lib/png-js.browser.js',
  '#binary-trie': 'unicode-properties/binaryTrie.browser.js',
}).map(([name, file]) => ({
  find: new RegExp(`^${name}$`),
  replacement: join(import.meta.dirname, 'node_modules', file),
}));

/** Of this build only the command loads it, so the packaged app goes without it. */
const ONLY_FOR_COMMAND = /\/engine\/formats\/picture\/pdf\/write\.ts$/;

const pageLicenses = licenses();
const checks = { pluginTimings: false };

export default defineConfig({
  main: {
    plugins: [embedding(), licenses().inBuild],
    resolve: { alias: FOR_BROWSERS },
    build: {
      // The command and the published engine share this build, and run on plain Node.
      target: 'node20',
      license,
      rollupOptions: {
        input: {
          main: 'electron/main.ts',
          checker: 'electron/checker.ts',
          bin: 'electron/bin.ts',
          index: 'engine/index.ts',
        },
        output: {
          chunkFileNames: ({ moduleIds }) =>
            moduleIds.some((id) => ONLY_FOR_COMMAND.test(id)) ? 'printing-[hash].js' : 'shared-[hash].js',
        },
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
    plugins: [
      svelte({ configFile: false, compilerOptions: { runes: true } }),
      adoptedStyles,
      pageLicenses.inBuild,
    ],
    worker: {
      format: 'es',
      plugins: () => [embedding(), pageLicenses.inWorkers()],
      rollupOptions: { checks },
    },
    build: {
      minify: true,
      license,
      chunkSizeWarningLimit: 2000,
      assetsInlineLimit: 0,
      rollupOptions: { input: 'renderer/index.html', checks },
    },
  },
});
