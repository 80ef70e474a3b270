// Plays a short journey in Firefox and WebKitGTK, where their WebDriver programs are on PATH.
import { onPath } from './browser.js';
import { build, buildTestSite } from './steps.js';
import { must, stop, tool } from './tools.js';

if (!onPath('geckodriver', 'WebKitWebDriver'))
  stop('Install Firefox with geckodriver, or WebKitGTK with WebKitWebDriver, and put them on PATH.');
await build();
await buildTestSite();
const args = ['test', '--config=e2e/engines/playwright.config.ts'];
await must('The journey', tool('@playwright/test', args, { command: 'playwright' }));
