import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';

const at = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  root: at('.'),
  plugins: [svelte()],
  resolve: {
    // Without the browser's build of Svelte, effects never run.
    conditions: ['browser'],
    alias: [
      { find: '$testing', replacement: at('src/testing') },
      { find: '$lib', replacement: at('src/lib') },
      { find: /^\$app\/.*/, replacement: at('src/testing/app.ts') },
    ],
  },
  test: {
    name: 'web',
    include: ['src/**/*.test.ts'],
    environment: 'happy-dom',
    // Dice land at once, except in the tests of the drama itself.
    environmentOptions: { happyDOM: { settings: { device: { prefersReducedMotion: 'reduce' } } } },
    setupFiles: ['src/testing/setup.ts'],
    isolate: false,
    server: { deps: { external: [/\/messages\/generated\//] } },
    testTimeout: 120_000,
    // A poll may wait for code to be compiled, which takes over the default second on a busy machine.
    expect: { poll: { timeout: 60_000 } },
  },
};
