import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const SCRIPT = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Checks the page as it stands, or only its open dialog. Wait for what should be on it first. */
export async function expectAccessible(page: Page): Promise<void> {
  // Starting axe costs more than a check, so a page starts it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(SCRIPT);
  const scope = (await page.getByRole('dialog').count()) > 0 ? '[role=dialog]' : 'html';
  const violations = await page.evaluate(
    async ({ scope, tags }) => {
      const { violations } = await axe.run(scope, { runOnly: tags, resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
      );
    },
    { scope, tags: WCAG_22_AA },
  );
  expect(violations).toEqual([]);
}
