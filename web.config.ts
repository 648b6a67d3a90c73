// `npm run build:web`: the editor and the page for links to play, as a static site for any folder of any file server.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { contentPolicy } from './electron/content-policy.ts';
import { adoptedStyles, embedding } from './embedding.config.ts';
import { license, licenses } from './licenses.config.ts';

/** A file server sends no headers of ours, so each page carries the policy. The icons and the manifest are the site's own. */
const withPolicy: Plugin = {
  name: 'content-policy',
  transformIndexHtml: (page) =>
    page.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${contentPolicy({ 'img-src': "'self' data:", 'manifest-src': "'self'" })}" />`,
    ),
};

const withIcon: Plugin = {
  name: 'icon',
  generateBundle() {
    const source = readFileSync('electron/resources/icon.png');
    this.emitFile({ type: 'asset', fileName: 'icon.png', source });
  },
};

const offline = VitePWA({
  injectRegister: false,
  // Every file server knows this extension.
  manifestFilename: 'manifest.json',
  manifest: {
    name: 'Roomwright',
    short_name: 'Roomwright',
    description: 'Draw a text adventure as a map, and play it as you go.',
    display: 'standalone',
    theme_color: '#fefdfa',
    background_color: '#fefdfa',
    icons: [{ src: 'icon.png', sizes: '512x512', type: 'image/png' }],
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

const siteLicenses = licenses();
const checks = { pluginTimings: false };

export default defineConfig({
  root: 'web',
  base: './',
  plugins: [
    svelte({ configFile: false, compilerOptions: { runes: true } }),
    adoptedStyles,
    withPolicy,
    withIcon,
    siteLicenses.inBuild,
    offline,
  ],
  worker: { format: 'es', plugins: () => [embedding(), siteLicenses.inWorkers()], rollupOptions: { checks } },
  build: {
    outDir: '../out/web',
    emptyOutDir: true,
    license,
    chunkSizeWarningLimit: 2000,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rollupOptions: { input: ['web/index.html', 'web/play.html'], checks },
  },
  // A browser keeps a site's work by its port, so that must not change from one day to the next.
  preview: { host: 'localhost', port: 4680, strictPort: true },
});
