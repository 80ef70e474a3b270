import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  // Each worker has a site of its own.
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  build: { external: ['**/generated/**'] },
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    // Dice land at once, except in the tests of the drama itself.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: process.env.SKIP_DRAWING ? 'off' : 'only-on-failure',
    launchOptions: {
      executablePath: await findBrowser(),
      args: [
        '--disable-background-networking',
        '--host-resolver-rules=MAP table.test 127.0.0.1',
        // A page lives for seconds, which repays neither an emulated GPU nor the optimising compilers.
        '--disable-gpu',
        '--js-flags=--no-opt --no-maglev',
      ],
    },
  },
});
