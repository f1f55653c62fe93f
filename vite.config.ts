import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import manifest from './package.json' with { type: 'json' };
import { chunkGroups } from './scripts/chunks.ts';
import { foldCodes } from './scripts/fold-codes.ts';
import { licences, WORKBOX } from './scripts/licences.ts';
import { oldestBrowsers, TARGET } from './scripts/oldest-browsers.ts';

const app: UserConfig = {
  // Relative URLs and hash routes let one build run under any path of any static host.
  base: './',
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups() } } },
    target: TARGET,
  },
  // Dexie's default build is compiled for browsers far older than ours.
  resolve: { alias: { dexie: 'dexie/dist/modern/dexie.mjs' } },
  plugins: [
    oldestBrowsers(),
    solid(),
    licences(WORKBOX),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png,yaml,txt}'],
        clientsClaim: true,
        // The app is one page. Any other address under its folder is the host's to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
      },
      manifest: {
        name: 'Skein',
        short_name: 'Skein',
        description: 'Runs your game’s procedures at the table, offline, and remembers everything.',
        display: 'standalone',
        theme_color: '#16130f',
        background_color: '#16130f',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
};

const command: UserConfig = {
  publicDir: false,
  plugins: [licences()],
  // An install has only `dependencies`, so whatever else the command imports goes into its bundle.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: { outDir: 'dist/cli', rolldownOptions: { input: 'src/server/skein.ts' } },
};

export default defineConfig(async ({ isSsrBuild, mode }) => {
  if (isSsrBuild) return command;
  // Under the dev server the rules change at any moment, so nothing is cached.
  if (mode !== 'production') return app;
  return { ...app, define: { 'import.meta.env.SKEIN_CODES': JSON.stringify(await foldCodes()) } };
});
