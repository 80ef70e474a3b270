import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';
import { chunks } from './chunks.ts';
import { olderCss } from './older-css.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/**
 * No page is drawn on a server, yet SvelteKit would compile them all for one, in over a third of the build's time. The
 * layouts stay, as index.html takes its style sheet from them.
 */
const noServerPages: Plugin = {
  name: 'no-server-pages',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'ssr',
  load: { filter: { id: /\/src\/routes\/(.*\/)?\+page\.(svelte|ts)$/ }, handler: () => '' },
};

export default defineConfig({
  plugins: [sveltekit(), chunks, noServerPages],
  css: { postcss: { plugins: [olderCss] } },
  build: {
    // The overlay runs in OBS 28 to 30, which hold Chromium 103.
    target: ['chrome103', 'firefox125', 'safari16.4'],
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    // Only a page's own scripts are listed ahead. The lists for every dialog would weigh on each first load.
    modulePreload: {
      resolveDependencies: (_, scripts, { hostId }) => (hostId.includes('/entry/') ? scripts : []),
    },
    reportCompressedSize: false,
    license: { fileName: 'third-party-notices.md' },
  },
  server: {
    host: '127.0.0.1',
    fs: { allow: ['../../packages'] },
    proxy: {
      '/api': { target: server },
      '/emblems': { target: server },
      '/socket.io': { target: server, ws: true },
    },
  },
});
