import { defineConfig } from '@playwright/test';

// Playwright only runs the tests here. The browsers are the system's own, driven through WebDriver.
export default defineConfig({
  testMatch: 'journey.ts',
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
});
