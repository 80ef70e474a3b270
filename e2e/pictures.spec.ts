import type { Locator, Route } from '@playwright/test';
import sharp from 'sharp';
import { choose, dialog, expect, press, stage, test, tools } from './support';

/** Hands an element a PNG of that width, as a drop or a paste does. */
const give = (target: Locator, how: 'drop' | 'paste', width: number) =>
  target.evaluate(
    async (element, [how, width]) => {
      const canvas = new OffscreenCanvas(width, 10);
      canvas.getContext('2d');
      const data = new DataTransfer();
      data.items.add(new File([await canvas.convertToBlob()], 'picture.png'));
      element.dispatchEvent(
        how === 'drop'
          ? new DragEvent('drop', { dataTransfer: data, bubbles: true })
          : new ClipboardEvent('paste', { clipboardData: data, bubbles: true }),
      );
    },
    [how, width] as const,
  );

test('a picture comes by file, drop or paste, and anything else is refused with its cause', async ({
  table,
  visit,
}) => {
  const gm = await visit(table.gm.link);
  await choose(tools(gm), 'Scene', 'Titles and picture');
  const field = gm.getByLabel("The scene's picture");
  const chosen = gm.getByRole('img', { name: 'The chosen picture' });
  const file = (buffer: Buffer) =>
    field.setInputFiles({ name: 'picture.png', mimeType: 'image/png', buffer });

  const picture = sharp({ create: { width: 20, height: 10, channels: 3, background: 'teal' } });
  await file(await picture.png().toBuffer());
  await expect(chosen).toHaveJSProperty('naturalWidth', 20);
  await give(field, 'drop', 30);
  await expect(chosen).toHaveJSProperty('naturalWidth', 30);

  let hold: (upload: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await gm.route(({ pathname }) => pathname.endsWith('/pictures'), hold, { times: 1 });
  await give(gm.getByLabel('Title of Scene 1'), 'paste', 40);
  const upload = await held;
  await expect(gm.getByRole('progressbar')).toBeVisible();
  await expect(gm.getByRole('button', { name: 'Save' })).toHaveAttribute('aria-busy', 'true');
  await upload.continue();
  await expect(chosen).toHaveJSProperty('naturalWidth', 40);

  await file(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
  await expect(gm.getByRole('alert')).toContainText('not a PNG, JPEG, WebP or GIF');
  await file(Buffer.alloc(10_000_001));
  await expect(gm.getByRole('alert')).toContainText('at most 10 MB');

  await press(dialog(gm), 'Save');
  const watcher = await visit(table.watchLink);
  await expect(stage(watcher).locator('img')).toHaveJSProperty('naturalWidth', 40);
});
