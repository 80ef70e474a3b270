import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { startNode } from './nodes';
import { http, makeRoom, NEW_ROOM } from './tables';

async function previewOf(env, headers = {}, search = '') {
  const pagesDir = mkdtempSync(join(tmpdir(), 'plot-armor-pages-'));
  onTestFinished(() => rmSync(pagesDir, { recursive: true }));
  mkdirSync(join(pagesDir, '_app'));
  writeFileSync(join(pagesDir, '_app/version.json'), '{"version":"1"}');
  writeFileSync(join(pagesDir, '_app/first-loads.json'), '{}');
  writeFileSync(join(pagesDir, 'index.html'), '<html lang="en"><head></head></html>');
  const node = await startNode({ env, pagesDir });
  const { roomId } = await makeRoom(node);
  const html = `${(await http(node.url, `GET /r/${roomId}${search}`, { headers })).bytes}`;
  const tags = [...html.matchAll(/<meta property="og:([\w:]+)" content="([^"]*)" \/>/g)];
  return { url: node.url, html, og: Object.fromEntries(tags.map(([, name, text]) => [name, text])) };
}

test("a table's link previews as the product, with a picture of the size that it says", async () => {
  const { url, html, og } = await previewOf({});
  expect(html).not.toContain(NEW_ROOM.title);
  expect(og).toMatchObject({ title: 'Plot Armor', image: `${url}/preview.jpg` });
  expect(og.description).toContain('card duels');
  const picture = readFileSync(new URL('../../web/static/preview.jpg', import.meta.url));
  expect(await sharp(picture).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect([og['image:width'], og['image:height']]).toEqual(['1200', '630']);
});

test('the picture is at the public address, and the words are in the language asked for', async () => {
  const { og } = await previewOf({ PUBLIC_URL: 'https://table.test/' }, { 'accept-language': 'zh-TW' });
  expect(og.image).toBe('https://table.test/preview.jpg');
  expect(og.description).toContain('決鬥');
});

test("a link can name its preview's language, which leaves the page in the reader's own", async () => {
  const { html, og } = await previewOf({}, {}, '?openExternalBrowser=1&preview=zh-TW');
  expect(og.description).toContain('決鬥');
  expect(html).toContain('<html lang="en"');
});

test('a host name with markup in it stays text', async () => {
  const { og } = await previewOf({ TRUST_PROXY: '127.0.0.1' }, { 'x-forwarded-host': '"><b>$&' });
  expect(og.image).toBe('http://&quot;&gt;&lt;b&gt;$&amp;/preview.jpg');
});
