import { expect, test, vi } from 'vitest';
import { startNode, useNode } from './nodes';
import { refusal, seatTable, startDuel } from './tables';

const node = useNode();

test('pages in either direction and of any size give each event once, also from inside a command', async () => {
  const table = await seatTable(node);
  await startDuel(node, table);
  await table.ann.do('chat.send', { text: 'Psst', to: [table.seats.bob] });
  const { seq } = await table.gm.do('duel.cancel');
  const { watcher } = table.keys;
  const whole = await table.log(watcher, 'after=0');

  for (let at = 0; at <= seq + 1; at++) {
    const [later, earlier] = [
      whole.filter((event) => event.seq > at),
      whole.filter((event) => event.seq < at),
    ];
    expect(await table.log(watcher, `after=${at}&limit=2`)).toEqual(later.slice(0, 2));
    expect(await table.log(watcher, `before=${at}&limit=3`)).toEqual(earlier.slice(-3));
    expect(await table.log(watcher, `after=1&before=${at}`)).toEqual(earlier.slice(1));
  }
  expect(await table.log(watcher, 'after=99999999999')).toEqual([]);
  expect(await table.log(watcher, 'before=99999999999')).toEqual(whole);
});

test('a page holds at most 500 events, and reaches past a long private stretch', async () => {
  const { ann, keys, log, join } = await seatTable(node);
  await ann.do('chat.send', { text: 'First' });
  await Promise.all(Array.from({ length: 520 }, () => ann.do('chat.send', { text: 'Aside', table: true })));
  const { seq } = await ann.do('chat.send', { text: 'Last' });
  expect(await log(keys.ann, 'limit=9000')).toHaveLength(500);
  expect(await log(keys.watcher, `before=${seq}&limit=1`)).toMatchObject([{ text: 'First' }]);
  expect((await join(keys.ann)).all('snapshot')[0].events).toEqual(
    await log(keys.ann, `before=${seq + 1}&limit=50`),
  );
});

test('a search for rare events reads only their rows', async () => {
  const own = await startNode();
  const table = await seatTable(own);
  await startDuel(own, table);
  await table.gm.do('duel.cancel');
  const read = vi.spyOn(own.app.store.log, 'read');
  const found = await table.log(table.keys.watcher, 'types=duel.started,duel.ended,plot.*');
  expect(found.map(({ type }) => type)).toEqual(['duel.started', 'duel.ended']);
  // The room's opening is the third.
  expect(read.mock.settledResults.flatMap(({ value }) => value)).toHaveLength(3);
  expect(await table.log(table.keys.watcher, 'types=roll.made')).toHaveLength(2);
});

test('a hidden line stays hidden in old pages and new snapshots', async () => {
  const { ann, gm, keys, log, join } = await seatTable(node);
  const { seq } = await ann.do('chat.send', { text: 'Regrettable' });
  expect((await gm.send('chat.hide', { seq: 2 ** 40 })).error.code).toBe('not_found');
  await gm.do('chat.hide', { seq });
  expect(JSON.stringify([await log(keys.bob), (await join(keys.watcher)).heard])).not.toContain(
    'Regrettable',
  );
});

test.each(['after=-1', 'after=x', 'before=1.5', 'limit=0', 'types=no.such', 'after=1&after=2'])(
  '%s is refused',
  async (query) => {
    const { call, keys } = await seatTable(node);
    const answer = await call(`GET /log?${query}`, { key: keys.gm });
    expect(refusal(answer)).toBe('400 invalid');
    expect(answer.body.error.fields).toMatchObject([{ path: query.split('=')[0] }]);
  },
);
