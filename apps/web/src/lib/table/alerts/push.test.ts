import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { forgetSeat, saveSeat } from '$lib/room/seats';
import { settle } from '$testing/controls';
import { dialogText, field, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import AlertsDialog from './AlertsDialog.svelte';
import TurnCall from './TurnCall.svelte';

const ASK = 'Notify me with the page closed';
const ok = (value = null) => ({ ok: true, value }) as any;
const seat = (roomId, more = {}) => ({ roomId, token: roomId, seatId: 'ann', ...more }) as any;

/** The endpoint that the server holds for each token. */
let pushed;
let subscription, subscriptions, shown;

beforeEach(() => {
  [pushed, subscription, subscriptions, shown] = [{}, null, 0, []];
  const pushManager = {
    getSubscription: async () => subscription,
    async subscribe({ applicationServerKey }) {
      if (subscription) return subscription;
      const endpoint = `${applicationServerKey} ${++subscriptions}`;
      return (subscription = {
        toJSON: () => ({ endpoint }),
        unsubscribe: async () => (subscription = null),
      });
    },
  };
  const worker = { pushManager, getNotifications: async () => shown };
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('PushManager', class {});
  vi.stubGlobal('Notification', { permission: 'granted', requestPermission: async () => 'granted' });
  setOnNavigator({ serviceWorker: { register: async () => worker, ready: worker } });
  vi.spyOn(api, 'pushKey').mockResolvedValue(ok({ publicKey: 'key' }));
  vi.spyOn(api, 'startPush').mockImplementation(
    async ({ token }, body) => ((pushed[token] = body.endpoint), ok()),
  );
  vi.spyOn(api, 'stopPush').mockImplementation(async ({ token }) => (delete pushed[token], ok()));
  onTestFinished(() => void vi.unstubAllGlobals());
});

function setOnNavigator(values) {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(navigator, name, { value, configurable: true });
    onTestFinished(() => void delete navigator[name]);
  }
}

async function openDialog() {
  const table = new CastTable();
  const page = await TestPage.open(table, table.bob);
  saveSeat(seat(page.room.id, page.room.key));
  page.show(AlertsDialog, { onclose() {} });
  await settle();
  return { page, here: page.room.key.token };
}

async function press(times = 1) {
  while (times-- > 0) tick(ASK);
  await settle();
}

test('one tick covers every table, a forgotten seat gets no more, and unticking stops all', async () => {
  saveSeat(seat('other'));
  saveSeat(seat('practice', { practice: true }));
  const { here } = await openDialog();
  await press();
  expect(pushed).toEqual({ [here]: 'key 1', other: 'key 1' });
  forgetSeat(seat('other'));
  expect(pushed).toEqual({ [here]: 'key 1' });
  await press();
  expect([pushed, subscription]).toEqual([{}, null]);
});

test('of two quick ticks, the last holds', async () => {
  await openDialog();
  await press(2);
  expect([pushed, subscriptions, subscription, field(ASK).checked]).toEqual([{}, 1, null, false]);
});

test("opening a table takes down its push, and subscribes all seats again if the server's key is new", async () => {
  saveSeat(seat('other'));
  const { page, here } = await openDialog();
  await press();
  shown = [{ close: vi.fn() }];
  vi.mocked(api.pushKey).mockResolvedValue(ok({ publicKey: 'new' }));
  page.show(TurnCall);
  await settle();
  expect(pushed).toEqual({ [here]: 'new 2', other: 'new 2' });
  expect(shown[0].close).toHaveBeenCalled();
});

test('a refusal is shown, and the tick is taken back', async () => {
  vi.mocked(api.startPush).mockResolvedValue({ ok: false, error: { message: 'Unknown service' } } as any);
  await openDialog();
  await press();
  expect(field(ASK).checked).toBe(false);
  expect(dialogText()).toContain('Unknown service');
});

test('nothing is offered where the operator has turned it off', async () => {
  vi.mocked(api.pushKey).mockResolvedValue(ok({ publicKey: null }));
  await openDialog();
  expect(dialogText()).toContain('Show a notification');
  expect(dialogText()).not.toContain(ASK);
});

test.each([
  ['in Safari', false, 'Add to Home Screen'],
  ['too old for notifications', true, 'iOS 16.4'],
])('an iPhone %s is told what it needs, and that is not https', async (_, standalone, words) => {
  delete (globalThis as any).Notification;
  setOnNavigator({ standalone, maxTouchPoints: 5 });
  await openDialog();
  expect(dialogText()).toContain(words);
  expect(dialogText()).not.toContain('https');
});
