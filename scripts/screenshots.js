// Stages the README's pictures on the test site, and writes them to docs/screenshots.
import { build, buildTestSite } from './steps.js';
import { must, tool } from './tools.js';

await build();
await buildTestSite();
const args = ['test', '--config=e2e/screenshots/playwright.config.ts'];
await must('Taking the screenshots', tool('@playwright/test', args, { command: 'playwright' }));
