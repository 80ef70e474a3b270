import { fileURLToPath } from 'node:url';
import { expect, test } from '../support';

/** The home page with nothing but its logo and its picture, which suit both languages. */
const POSTER = `
  .page > :not(header, main), header > :not(a), main > :not(.hero), .hero > :not(:first-child),
  .hero > :first-child > :not(.show), .show > :not(.showpiece), .showpiece .side p { display: none !important }
  .page { padding-inline: 110px !important }
  header { justify-content: center !important; padding-block: 40px 30px !important; font-size: 96px !important; line-height: 1 }
  .hero { grid-template-columns: 1fr !important }
  .show { max-width: none !important }
  .showpiece { padding-bottom: 40px }
`;

test('the picture of link previews', async ({ visit }) => {
  const page = await visit('/', { viewport: { width: 1200, height: 630 }, bypassCSP: true });
  await page.addStyleTag({ content: POSTER });
  await expect(page.locator('.showpiece')).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  const path = fileURLToPath(new URL('../../apps/web/static/preview.jpg', import.meta.url));
  await page.screenshot({ path, quality: 88, animations: 'disabled' });
});
