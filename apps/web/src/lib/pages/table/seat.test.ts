import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { forgetSeat, savedSeats } from '$lib/room/seats';
import { settle, type } from '$testing/controls';
import { press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import HostNotices from './HostNotices.svelte';
import Join from './Join.svelte';
import { keepSeat } from './keep-seat.svelte';

async function sit(table, seat) {
  const page = await TestPage.open(table, seat);
  page.make(() => keepSeat(page.room));
  return page;
}

test('a forgotten seat stays forgotten when its open tab changes or closes', async () => {
  const table = new CastTable();
  const ann = await sit(table, table.ann);
  expect(savedSeats()).toMatchObject([{ name: 'Ann' }]);
  forgetSeat(ann.room.key);
  table.send(table.ann, { type: 'seat.rename', name: 'Anne' });
  ann.catchUp();
  window.dispatchEvent(new Event('pagehide'));
  expect(savedSeats()).toEqual([]);
});

test('"Take a seat" asks for the same seat again after a lost answer, across a reload too', async () => {
  const table = new CastTable();
  const invited = { title: 'Finals', ruleset: 'childrens-card-games', locked: false } as const;
  vi.spyOn(api, 'invite').mockResolvedValue({ ok: true, value: invited });
  const asked = vi.spyOn(api, 'takeSeat');
  for (let load = 0; load < 2; load++) {
    const page = await TestPage.open(table, null);
    const join = page.show(Join, { roomId: 'room', invite: 'invite', onseated() {} });
    await settle();
    type(join, 'name', 'Cy');
    join.querySelector('form')!.dispatchEvent(new Event('submit'));
    await settle();
    page.close();
  }
  const [first, second] = asked.mock.calls.map(([, body]) => body);
  expect(first).toMatchObject({ name: 'Cy', secret: expect.any(String) });
  expect(second).toEqual(first);
});

test('a player who becomes the GM is asked to keep their link, until they close that', async () => {
  const table = new CastTable();
  const ann = await sit(table, table.ann);
  const notices = ann.show(HostNotices);
  expect(notices.textContent).not.toContain('Keep your personal link');
  table.send(table.gm, { type: 'seat.promote', seatId: table.ann });
  ann.catchUp();
  expect(notices.textContent).toContain('Keep your personal link');
  await press('Close', notices);
  expect(notices.textContent).not.toContain('Keep your personal link');
});

test('the GM is warned as storage runs short, and again when it is full', async () => {
  const table = new CastTable();
  const gm = await TestPage.open(table, table.gm);
  const notices = gm.show(HostNotices);
  function told(bytes, room, server = 'ok') {
    gm.room.link = { ...gm.room.link, storage: { bytes, limit: 200, room, server } };
    flushSync();
    return notices.textContent.trim();
  }
  expect(told(10, 'ok')).toBe('');
  expect(told(10, 'ok', 'low')).toContain('This server is running out');
  expect(told(170, 'low')).toContain('has used 85% of its storage');
  await press('Close', notices);
  expect(told(170, 'low')).toBe('');
  expect(told(200, 'full')).toContain('has used up its storage');
});
