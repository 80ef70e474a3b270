import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { isDrawn } from './browsers';
import type { Table } from './table';

export const STREAM = { viewport: { width: 1920, height: 1080 }, drawn: true };

export const overlayLink = (table: Table, query = ''): string =>
  table.watchLink.replace(/\/watch[^#]*#/, `/overlay${query && `?${query}`}#`);

/** The share of a page's pixels that hide something of the stream behind them. */
export async function paintedShare(page: Page): Promise<number> {
  if (!isDrawn(page)) throw new Error('Open the page with STREAM, or nothing is ever painted.');
  const shot = await page.screenshot({ omitBackground: true });
  const alpha = await sharp(shot).ensureAlpha().extractChannel('alpha').raw().toBuffer();
  return alpha.filter(Boolean).length / alpha.length;
}

/** Uploads a drawing as a PNG, which is clear where nothing is drawn. Gives the picture's id. */
export async function uploadDrawing(table: Table, svg: string): Promise<string> {
  const answer = await fetch(new URL(`/api/rooms/${table.roomId}/pictures`, table.watchLink), {
    method: 'POST',
    headers: { authorization: `Bearer ${table.gm.token}`, 'content-type': 'image/png' },
    body: await sharp(Buffer.from(svg)).png().toBuffer(),
  });
  return (await answer.json()).pictureId;
}
