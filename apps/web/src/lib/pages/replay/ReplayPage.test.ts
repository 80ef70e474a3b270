import { getLocale } from '@plot-armor/messages';
import { createRawSnippet, flushSync, mount, unmount } from 'svelte';
import { expect, onTestFinished, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { saveSeat } from '$lib/room/seats';
import Archive from '$lib/show/history/Archive.svelte';
import { language } from '$lib/ui/language.svelte';
import { page } from '$testing/app';
import { settle } from '$testing/controls';
import { press } from '$testing/dialog';
import { servePast } from '$testing/replays';
import { CastTable } from '$testing/tables';
import ReplayPage from './ReplayPage.svelte';

function draw(component, props) {
  const target = document.createElement('div');
  const drawn = mount(component, { target, props });
  onTestFinished(() => unmount(drawn));
  return target;
}

async function replay(table, of, you = null) {
  servePast(table, you);
  // As a real request does, for its header.
  const answer = vi.mocked(api.log).getMockImplementation();
  vi.mocked(api.log).mockImplementation((...args) => (getLocale(), answer(...args)));
  const key = { roomId: 'room', token: 'watch' };
  const visitor = { key, you, view: table.viewOf(you), seq: table.state.seq, tableUrl: '/' };
  const target = draw(ReplayPage, { visitor, of });
  await vi.waitUntil(() => target.querySelector('[type=range]'), 30_000);
  return target;
}

test('a replay keeps its place when the language changes, and leads to the dice check', async () => {
  const table = new CastTable();
  const [{ seq }] = table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 8);
  const target = await replay(table, seq);
  await press('Step forward', target);
  onTestFinished(() => language.choose('en'));
  language.choose('zh-TW');
  flushSync();
  await settle();
  expect(target.textContent).toContain('第 2 步，共 3 步');
  expect(target.querySelector('a[href="/r/room/dice#key=watch"]').textContent).toContain('驗證骰子');
});

test('an episode shows each line as it is stepped to, and a chapter leads to the duel that it carried over', async () => {
  const table = new CastTable();
  table.duel();
  table.send(table.gm, { type: 'episode.end' });
  for (const text of ['Night falls.', 'A bell rings.'])
    table.send(table.gm, { type: 'chat.send', narrator: true, text });
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  table.send(table.gm, { type: 'episode.end' });
  const target = await replay(table, { story: 1, episode: 2 });
  const stage = target.querySelector('.stage');
  expect(stage.textContent).toContain('Night falls.');
  await press('Step forward', target);
  expect(stage.textContent).toContain('A bell rings.');
  await press('Vesper vs Rook', target.querySelector('nav'));
  expect(target.querySelector('[role=log]').textContent).toContain('Rook hands over the key');
});

test('a player makes a link to a duel once it has ended, and it holds the share key', async () => {
  const table = new CastTable();
  const [{ seq }] = table.duel();
  const share = vi.spyOn(api, 'share').mockResolvedValue({ ok: true, value: { shareKey: 'duelxkey' } });
  expect((await replay(table, seq, table.ann)).textContent).toContain('can be shared once');
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  const target = await replay(table, seq, table.ann);
  expect(share).not.toHaveBeenCalled();
  await press('Share this replay', target);
  await expect
    .poll(() => target.querySelector<HTMLInputElement>('input[readonly]')?.value)
    .toMatch(new RegExp(`/r/room/replay/${seq}\\b.*#key=duelxkey$`));
});

test('a link whose watch key has been replaced still opens for someone with a seat', async () => {
  page.params = { roomId: 'room' };
  location.hash = '#key=old';
  onTestFinished(() => void (location.hash = ''));
  saveSeat({ roomId: 'room', seatId: 'ann', token: 'own' } as never);
  vi.spyOn(api, 'view').mockImplementation(async ({ token }): Promise<any> =>
    token === 'own'
      ? { ok: true, value: { you: 'ann' } }
      : { ok: false, status: 401, error: { code: 'wrong_key', message: 'Wrong key' } },
  );
  const children = createRawSnippet((visitor: () => any) => ({
    render: () => `<p>${visitor().you} ${visitor().tableUrl}</p>`,
  }));
  const target = draw(Archive, { children });
  await expect.poll(() => target.textContent).toBe('ann /r/room');
});
