import { expect, test, vi } from 'vitest';
import { settle } from '$testing/controls';
import { cookieJar } from '$testing/cookies';
import { reroute } from '../../hooks';
import { api } from './api';
import { fromFragment } from './fragment';
import { retriable } from './retry';
import { forgetSeat, restoreSeats, savedSeats, saveSeat, tokenAt } from './seats';

const table = { roomId: 'room', title: 'Finals', ruleset: 'childrens-card-games' } as const;
const gwen = { ...table, seatId: 'g', token: 'gwen-token', name: 'Gwen', gm: true };
const ann = { ...table, seatId: 'a', token: 'ann-token', name: 'Ann', gm: false };

test("a seat outlives the browser's storage, and of two at a table it is the GM's", async () => {
  cookieJar();
  vi.spyOn(api, 'news').mockResolvedValue({
    ok: true,
    value: { ...gwen, yours: false, awaited: [], unread: 0 },
  });
  saveSeat(gwen);
  saveSeat(ann);
  saveSeat({ ...ann, roomId: 'practice', token: 'practice-token', practice: true });
  await settle();
  localStorage.clear();
  expect(await tokenAt('room')).toBe(gwen.token);
  await restoreSeats();
  expect(savedSeats()).toEqual([gwen]);
});

test('forgetting one of two seats leaves the cookie to the other', async () => {
  const jar = cookieJar();
  saveSeat(gwen);
  saveSeat(ann);
  forgetSeat(gwen);
  await settle();
  expect([...jar.tokens]).toEqual([['room', ann.token]]);
});

test('a seat that is forgotten offline does not come back from its cookie, but does from its link', async () => {
  const jar = cookieJar();
  saveSeat(ann);
  jar.online = false;
  forgetSeat(ann);
  await settle();
  jar.online = true;
  expect([await tokenAt('room'), jar.tokens.size]).toEqual([undefined, 0]);
  saveSeat(ann);
  await restoreSeats();
  expect([...jar.tokens]).toEqual([['room', ann.token]]);
});

test.each([')', '.', '。', ').', '。快來', '>', '%20see', '_'])(
  'a link is read with %j after it',
  async (after) => {
    location.hash = `#invite=0a1b${after}`;
    expect(fromFragment('invite')).toBe('0a1b');
    location.hash = '';
    const url = new URL(`http://localhost/r/0a1b/replay/12${after}`);
    expect(await reroute({ url, fetch })).toBe('/r/0a1b/replay/12');
  },
);

test('a request keeps its secret until it is answered for good', async () => {
  const secrets: string[] = [];
  for (const code of ['offline', 'invalid', undefined, 'wrong_key', 'offline'])
    await retriable('seat', async (secret) => {
      secrets.push(secret);
      return code ? { ok: false, status: 0, error: { code, message: '' } } : { ok: true, value: null };
    });
  expect(secrets.map((secret) => secrets.indexOf(secret))).toEqual([0, 0, 0, 3, 4]);
  expect(secrets[0]!.length).toBeGreaterThanOrEqual(22);
});
