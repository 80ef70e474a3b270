import { defineConfig } from 'vitest/config';

const server = { deps: { external: [/\/messages\/generated\//] } };

export default defineConfig({
  test: {
    maxWorkers: 2,
    experimental: { fsModuleCache: true, fsModuleCachePath: 'node_modules/.cache/vitest' },
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages,apps}/*/src/**/*.test.ts', 'lint/*.test.ts'],
          exclude: ['apps/web/**'],
          isolate: false,
          server,
          testTimeout: 60_000,
        },
      },
      'apps/web/vitest.config.js',
      {
        // Files share a worker, and so one database: the embedded one, or the Postgres in TEST_DATABASE_URL.
        test: {
          name: 'server',
          include: ['apps/server/test/**/*.test.ts'],
          isolate: false,
          // Optimising the embedded database's WebAssembly costs more than it saves here.
          execArgv: ['--liftoff-only'],
          server,
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
