import { newDevice } from '../apps/server/test/push-device';
import { expect, fromTableMenu, PHONE, test } from './support';

test('all my tables go to a phone by one link, beside the seat that it has', async ({
  visit,
  table,
  shadowsTable,
  site,
}) => {
  const laptop = await visit(table.ann.link);
  await expect(laptop).not.toHaveURL(/token/);
  await laptop.goto(shadowsTable.gm.link);
  await expect(laptop).not.toHaveURL(/token/);
  await laptop.goto(site.url);
  await laptop.getByRole('button', { name: 'On another device' }).click();
  await expect(laptop.getByRole('dialog')).toContainText('can play as you');
  await laptop.getByRole('button', { name: 'Show the link' }).click();
  await expect(laptop.getByRole('img', { name: 'QR code' })).toBeVisible();
  const link = await laptop.getByLabel('Link to all your tables').inputValue();

  const phone = await visit(table.bob.link, PHONE);
  await expect(phone).not.toHaveURL(/token/);
  await phone.goto(link);
  await expect(phone.getByRole('heading', { name: 'Your tables are here' })).toBeVisible();
  await expect(phone).not.toHaveURL(/seats/);
  await phone.getByRole('button', { name: 'Go to your tables' }).click();
  await expect(phone.locator('a[href^="/r/"]')).toHaveText([/Bob/, /GM/, /Ann/]);
});

test('the site has what installing needs, and its service worker shows a push', async ({
  visit,
  table,
  site,
}) => {
  const page = await visit('/');
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons } = JSON.parse(data!);
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
  for (const { src, sizes } of icons) {
    const png = Buffer.from(await (await fetch(site.url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  // Headless Chromium denies notifications, and a real subscription would reach its push service.
  await page.addInitScript((subscription) => {
    Notification.requestPermission = async () => 'granted';
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async () => ({ toJSON: () => subscription }) as any;
  }, newDevice().subscription);
  await page.goto(table.ann.link);
  await fromTableMenu(page, 'Turn alerts');
  const subscribed = page.waitForResponse(/\/rooms\/\w+\/push$/);
  await page.getByLabel('Notify me with the page closed').check();
  expect((await subscribed).status()).toBe(204);

  await page.goto(site.url);
  const registered = new Promise<string>((resolve) =>
    devTools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await devTools.send('ServiceWorker.enable');
  const worker = page.context().serviceWorkers()[0] ?? (await page.context().waitForEvent('serviceworker'));
  await worker.evaluate(
    'void (self.shown = new Promise((show) => (registration.showNotification = async (...values) => show(values))))',
  );
  await devTools.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId: await registered,
    data: JSON.stringify({ title: 'Finals', body: 'Ann, it is your turn.', roomId: 'room' }),
  });
  expect(await worker.evaluate('self.shown')).toMatchObject([
    'Finals',
    { body: 'Ann, it is your turn.', data: '/r/room' },
  ]);
});
