import { LIMITS } from '@plot-armor/protocol';
import { expect, test } from 'vitest';
import { useNode } from './nodes';
import { createDuelists, refusal, seatTable, STAKES, storeLines } from './tables';

const node = useNode();

async function tableToSearch() {
  const table = await seatTable(node);
  const ask = (query, who = 'watcher') =>
    table.call(`GET /search?${new URLSearchParams(query)}`, { key: table.keys[who] });
  const search = async (query, who?) => (await ask(query, who)).body.events;
  const texts = async (q, who?) => (await search({ q }, who)).map(({ text }) => text);
  return { ...table, ask, search, texts };
}

test('a search finds words as people type them, in English and Chinese, newest first', async () => {
  const { ann, texts } = await tableToSearch();
  const lines = [
    'The DRAGON wakes',
    '千麵之龍甦醒了',
    'Don’t feed dragons',
    'CAFÉ Москва',
    '100% "sure" a\\b',
    'a_b',
  ];
  for (const text of lines) await ann.do('chat.send', { text });
  expect(await texts(' dragon ')).toEqual([lines[2], lines[0]]);
  for (const [q, index] of [
    ['龍', 1],
    ['之龍甦', 1],
    ["don't", 2],
    ['café', 3],
    ['москва', 3],
    ['%', 4],
    ['"sure"', 4],
    ['a\\b', 4],
    ['_', 5],
  ] as const)
    expect(await texts(q), q).toEqual([lines[index]]);
  for (const q of ['event', 'chat.sent', 'audience', '(', '.*', "'; drop table rooms; --", '\0'])
    expect(await texts(q), q).toEqual([]);
});

test('a search finds stakes and narration, and leaves out what has been hidden or is for others', async () => {
  const table = await tableToSearch();
  const { gm, ann, seats, search } = table;
  const duelists = await createDuelists(table);
  await gm.do('duel.start', { duelists, stakes: { ...STAKES, win: 'The kraken sleeps' } });
  await ann.do('roll.make', { characterId: duelists[0], stat: 'cardGames', narration: 'Kraken, rise!' });
  await ann.do('chat.send', { text: 'A kraken, you fool' });
  await ann.do('chat.send', { text: 'Psst, kraken', to: [seats.bob] });
  const types = async (who) => (await search({ q: 'kraken' }, who)).map(({ type }) => type);
  expect(await types('gm')).toEqual(['chat.sent', 'roll.made', 'duel.started']);
  for (const { seq } of (await search({ q: 'kraken' })).slice(0, 2)) await gm.do('chat.hide', { seq });
  expect([await types('gm'), await types('bob')]).toEqual([['duel.started'], ['chat.sent', 'duel.started']]);
});

test('pages follow each other through a long log', async () => {
  const table = await tableToSearch();
  await storeLines(node, table, 6000, (n) => (n % 100 === 0 ? `Needle ${n}` : 'Hay'));
  const first = await table.search({ q: 'needle' });
  const second = await table.search({ q: 'needle', before: first.at(-1).seq });
  expect(first).toHaveLength(LIMITS.searchPage);
  expect([...first, ...second].map(({ text }) => text).reverse()).toEqual(
    Array.from({ length: 60 }, (_, n) => `Needle ${n * 100}`),
  );
});

test('a search needs a key and some words', async () => {
  const { ask } = await tableToSearch();
  expect(refusal(await ask({ q: 'dragon' }, 'nobody'))).toBe('401 wrong_key');
  for (const query of [{}, { q: '  ' }, { q: 'x'.repeat(LIMITS.searchWords + 1) }, { q: 'x', before: 'now' }])
    expect(refusal(await ask(query))).toBe('400 invalid');
});
