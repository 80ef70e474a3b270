import { randomUUID } from 'node:crypto';
import { limits } from '@plot-armor/referee';
import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { toRow } from '../src/store/log-store';
import { startNode } from './nodes';
import { createDuelists, http, refusal, seatTable, startDuel } from './tables';

const LONG = 'x'.repeat(limits.paragraph);
const FULL_DECK = {
  sheet: sampleCardGamesSheet(),
  cards: Array.from({ length: 60 }, (_, n) => ({
    name: `Trap ${n}`,
    kind: 'trap',
    text: LONG,
    trigger: LONG,
  })),
};

test('a stored room that is past the caps on cards and removed seats opens, plays, exports and imports', async () => {
  const node = await startNode();
  const table = await seatTable(node);
  const { roomId, invite, keys, gm, call } = table;
  const { log, rooms } = node.app.store;
  const duelists = await createDuelists(table);

  /** Stores what `act` did so many more times with new ids, as version 0.1 would have let it. */
  async function repeat(times: number, act: () => Promise<unknown>) {
    const room = await node.app.rooms.open(roomId);
    const after = room.state.seq;
    const known = JSON.stringify(room.state);
    await act();
    const json = JSON.stringify((await log.read(roomId, { after, rows: 10 })).flat());
    let { seq } = room.state;
    const rows = Array.from({ length: times }, () => {
      const ids = {};
      const renew = (id) => (known.includes(id) ? id : (ids[id] ??= randomUUID()));
      const entries = JSON.parse(json.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, renew));
      for (const { event } of entries) event.seq = ++seq;
      return toRow(roomId, { id: randomUUID(), sender: null }, entries);
    });
    await rooms.insert(rows);
  }
  const sit = (at = node.url) => call('POST /seats', { body: { invite, name: 'Guest' } }, at);
  await repeat(9, () => gm.do('character.create', FULL_DECK));
  await repeat(limits.seatsEver, async () => gm.do('seat.remove', { seatId: (await sit()).body.seatId }));
  await node.close();

  const later = await startNode();
  const [again, ann, bob] = await Promise.all(
    [keys.gm, keys.ann, keys.bob].map((key) => table.join(key, later.url)),
  );
  const { view } = await again.until('snapshot');
  expect([view.cards, view.seats].map((part) => Object.keys(part).length)).toEqual([
    600,
    limits.seatsEver + 4,
  ]);
  expect((await again.send('character.create', FULL_DECK)).error.code).toBe('decks_full');
  expect(refusal(await sit(later.url))).toBe('409 too_many');
  await startDuel(later, { roomId, gm: again, ann, bob }, duelists);

  const { bytes } = await call('GET /export', { key: keys.gm }, later.url);
  const { body: copy } = await http(later.url, 'POST /api/rooms/import', { body: bytes });
  const { body } = await http(later.url, `GET /api/rooms/${copy.roomId}/view`, { key: copy.token });
  expect([body.view.duel.turn, body.view.cards]).toEqual([duelists[0], view.cards]);
});
