import { expect, test, vi } from 'vitest';
import { startPractice } from '$lib/play/practice/start';
import { api } from '$lib/room/api';
import { noteRead } from '$lib/room/last-read';
import { savedSeats, saveSeat } from '$lib/room/seats';
import { Task } from '$lib/room/task.svelte';
import { settle } from '$testing/controls';
import { press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import YourTables from './YourTables.svelte';

const seat = (roomId, more = {}) =>
  ({
    roomId,
    token: roomId,
    seatId: 'ann',
    title: roomId,
    ruleset: 'childrens-card-games',
    name: 'Ann',
    gm: false,
    ...more,
  }) as const;
const news = (roomId, more) => ({
  ok: true,
  value: { ...seat(roomId), yours: false, awaited: [], unread: 0, ...more },
});
const refused = (code, values?) => ({ ok: false, status: 401, error: { code, values, message: code } });

async function home(answers) {
  const asked = vi
    .spyOn(api, 'news')
    .mockImplementation(async ({ roomId }) => answers[roomId] ?? refused('offline'));
  const list = (await TestPage.open(new CastTable(), null)).show(YourTables);
  await vi.dynamicImportSettled();
  await settle();
  const tiles = () =>
    [...list.querySelectorAll('li')].map((tile) =>
      tile.textContent
        .replace(/[\u2068\u2069]/g, '')
        .replace(/\s+/g, ' ')
        .trim(),
    );
  return { list, tiles, asked };
}

test('each table says whose move it is and how much is new, or why its seat is gone', async () => {
  for (const id of ['Offline', 'Deleted', 'Removed', 'Theirs', 'Mine']) saveSeat(seat(id));
  noteRead(seat('Mine'), 40);
  const { tiles, asked } = await home({
    Mine: news('Mine', { yours: true, unread: 12, title: 'Renamed' }),
    Theirs: news('Theirs', { awaited: ['Bob', 'Cy'], unread: 50 }),
    Removed: refused('wrong_key', { cause: 'removed' }),
    Deleted: refused('no_such_room'),
  });
  expect(asked).toHaveBeenCalledWith(expect.objectContaining({ roomId: 'Mine' }), 40);
  expect(tiles()).toEqual([
    expect.stringMatching(/^Renamed Your turn · Playing as Ann .* 12 new$/),
    expect.stringMatching(/^Theirs Waiting for Bob and Cy · .* 50\+ new$/),
    'Removed You are no longer at this table',
    'Deleted This table is gone',
    expect.stringMatching(/^Offline Playing as Ann/),
  ]);
});

test('a second practice duel keeps the first, folded away until the server deletes it', async () => {
  for (const roomId of ['Expired', 'First', 'Second']) {
    const value = { roomId, seatId: 'ann', token: roomId, watchKey: `${roomId} key` };
    vi.spyOn(api, 'startPractice').mockResolvedValue({ ok: true, value });
    await startPractice(new Task(), 'childrens-card-games');
    saveSeat(seat(roomId, { practice: true }));
  }
  const { list, tiles } = await home({ Expired: refused('no_such_room') });
  expect(savedSeats().map(({ roomId }) => roomId)).toEqual(['Second', 'First']);
  expect(tiles()).toHaveLength(1);
  await press('Earlier practice duels', list);
  expect(tiles()).toHaveLength(2);
});

test('a table that is imported on this page is listed at once', async () => {
  const { tiles } = await home({});
  saveSeat(seat('Just imported'));
  await settle();
  await vi.dynamicImportSettled();
  await settle();
  expect(tiles()).toEqual([expect.stringContaining('Just imported')]);
});
