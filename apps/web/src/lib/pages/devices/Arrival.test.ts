import { links } from '@plot-armor/protocol';
import { beforeEach, expect, test, vi } from 'vitest';
import { replaceState } from '$app/navigation';
import { api } from '$lib/room/api';
import { savedSeats, saveSeat } from '$lib/room/seats';
import { settle } from '$testing/controls';
import { press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import Arrival from './Arrival.svelte';
import { placeOf } from './arrive';

const seat = (room, name = 'Ann', token = `${room}${name}`) =>
  ({
    roomId: `${room}`.padEnd(16, 'x'),
    token: token.padEnd(40, 'x'),
    seatId: name,
    title: `${room}`,
    ruleset: 'childrens-card-games',
    name,
    gm: false,
  }) as const;

beforeEach(() => void vi.mocked(replaceState).mockClear());

/** The server knows the `living` seats, and refuses any other with `code`. */
function serve(living, code = 'wrong_key') {
  vi.spyOn(api, 'news').mockImplementation(async ({ token }): Promise<any> => {
    const value = living.find((each) => each.token === token);
    return value ? { ok: true, value } : { ok: false, error: { code } };
  });
}

async function open(link) {
  location.hash = new URL(link).hash;
  await settle();
  const page = (await TestPage.open(new CastTable(), null)).show(Arrival);
  await settle();
  return page;
}

const linkTo = (seats) => links.tables('https://table.example.org', seats);

test("the link's seats join the browser's own, and a dead key replaces no good one", async () => {
  const [own, stale, current] = [seat('Shared', 'Bob'), seat('Relinked', 'Ann', 'old'), seat('Current')];
  for (const each of [current, stale, own]) saveSeat(each);
  const brought = [seat('Shared'), seat('Relinked'), seat('New')];
  serve([own, current, ...brought]);
  const page = await open(linkTo([...brought, seat('Current', 'Ann', 'old'), seat('New')]));
  expect(savedSeats()).toEqual([own, current, ...brought]);
  expect(page.textContent).toMatch(/Seats left out: \D?1/);
  expect(replaceState).toHaveBeenCalled();
});

test('a hundred tables arrive in their order', async () => {
  const seats = Array.from({ length: 100 }, (_, number) => seat(number));
  serve(seats);
  await open(linkTo(seats));
  expect(savedSeats()).toEqual(seats);
});

test('a link that was cut short gives its whole seats, and says so', async () => {
  const seats = [seat('First'), seat('Second')];
  serve(seats);
  const page = await open(linkTo(seats).slice(0, -5));
  expect(savedSeats()).toEqual([seats[0]]);
  expect(page.textContent).toContain('cut short');
});

test('a seat that got no answer stays in the address, and can be tried again', async () => {
  const seats = [seat('First'), seat('Second')];
  serve([seats[0]], 'offline');
  const page = await open(linkTo(seats));
  expect(replaceState).not.toHaveBeenCalled();
  serve(seats);
  await press('Try again', page);
  await settle();
  expect(savedSeats()).toEqual(seats);
});

test.each([
  ['Mine: https://a.example/tables?preview=zh-TW#seats=ab12.', '/tables?preview=zh-TW#seats=ab12'],
  [' https://a.example/r/ab12#token=cd34\n', '/r/ab12#token=cd34'],
  ['https://a.example/r/ab12', undefined],
])('the pasted text %j leads to %s', (text, place) => {
  expect(placeOf(text)).toBe(place);
});
