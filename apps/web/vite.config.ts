import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vite';
import { olderCss } from './older-css.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

/**
 * Each of these chunks holds the modules named and all that they import, less what an earlier one holds. Left alone,
 * the bundler cuts what pages share into dozens of scraps, which compress badly.
 */
const groups = [
  {
    name: 'common',
    test: /lib\/(ui\/(Page|Lazy|DialogButton|draft|art\/(CardFace|Die|Drawing|people\/draw))|room\/(WrongLink|api|fragment|last-read|seats|task|unkept-links)|games\/registry|show\/(stage\/Track|rulebook\/path))\.|icons\/book-open\.|messages\/src\/(voice|terms|games\/[\w-]+\/game)\.|table_no_key\.|games\/rulesets\.|@sveltejs\/kit\/src\/runtime\/client\/client\./,
  },
  { name: 'kit', test: /@sveltejs\/kit\/src\/runtime\// },
  { name: 'list', test: /lib\/pages\/home\/TableList\.svelte$/, entriesAware: true },
  { name: 'table', test: /lib\/(pages\/table\/Visit|play\/cast\/Status)\.svelte$|icons\/(layers|crown)\./ },
  // What a seat shares with the home page must be named here, or the seat would fetch all of that page.
  {
    name: 'shared',
    test: /lib\/(ui\/(TextField|Checkbox|Choice|Field)|room\/retry|play\/(adventure\/pilots|practice\/start))\.|icons\/(dices|drama|file-up)\.|\/(home_name)\./,
  },
  { name: 'home', test: /src\/routes\/\+page\.svelte$/ },
  // This one stays in scraps, so that what the stage shares with a seat never makes a spectator fetch a seat's code.
  {
    name: 'stage',
    test: /\/(SceneStage|CutIn|Flourish|Strip|DuelAside|DuelDetails|Wagers|RecapPanel|OpenHandout|DuelFilter|Shelf|Join)\.svelte$|ui\/synth\.ts$/,
    entriesAware: true,
  },
  {
    name: 'seat',
    test: /\/(YourMove|StatRow|Composer|Waiting|LineActions|TableMenu|SafetyButton|XCardBanner|TurnCall|CastMenu|ConfirmCommand)\.svelte$|messages\/src\/refusals\./,
  },
  { name: 'gm', test: /\/(GmTools|TableTools|GmMove|DirectDuel|RunSheet|HostNotices|NpcActions)\.svelte$/ },
];

const fewerChunks: Plugin = {
  name: 'fewer-chunks',
  applyToEnvironment: ({ name }) => name === 'client',
  outputOptions: (options) => ({
    ...options,
    codeSplitting: { groups },
    // A style sheet is named after its chunk, whose name may list every page that shares it.
    assetFileNames: ({ names }) =>
      `_app/immutable/assets/${names[0]?.endsWith('.css') ? '' : '[name].'}[hash][extname]`,
  }),
};

/** Socket.IO always bundles this transport, which the server does not offer. */
const noWebTransport: Plugin = {
  name: 'no-web-transport',
  load: {
    filter: { id: /engine\.io-client\/build\/esm\/transports\/webtransport\.js$/ },
    handler: () => 'export const WT = undefined;',
  },
};

/** This file only passes names on. Unless the bundler knows it, every page loads all that any page takes from it. */
const plainIndex: Plugin = {
  name: 'plain-index',
  transform: {
    filter: { id: /\/svelte\/src\/reactivity\/index-client\.js$/ },
    handler: () => ({ moduleSideEffects: false }),
  },
};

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
  plugins: [sveltekit(), fewerChunks, noWebTransport, plainIndex, noServerPages],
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
