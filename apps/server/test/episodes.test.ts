import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { useNode } from './nodes';
import { refusal, seatTable, startDuel } from './tables';

const node = useNode();

test('an episode comes with the view that each key had as it began, in whatever order they are asked for', async () => {
  const table = await seatTable(node);
  const { gm, ann, bob, keys } = table;
  const cards = [{ name: 'Pitfall', kind: 'trap', trigger: 'An attack' }];
  const create = async (peer, more) =>
    (await peer.do('character.create', { sheet: sampleCardGamesSheet(), ...more })).id;
  const duelists = [await create(ann, { cards }), await create(bob, {})];
  await create(gm, { sheet: sampleCardGamesSheet({ name: 'Lurker' }), hidden: true });
  const views = () => Promise.all(Object.values(keys).map(table.view));
  const starts = {};
  await gm.do('episode.end');
  starts['story=1&episode=2'] = await views();
  await startDuel(node, table, duelists);
  await ann.do('trap.set', { characterId: duelists[0], cardId: `${duelists[0]}.1` });
  await gm.do('story.end');
  starts['story=2'] = await views();
  await gm.do('duel.cancel');

  const episode = (search, key = keys.watcher) => table.call(`GET /episode?${search}`, { key });
  for (const search of ['story=2', 'story=1&episode=2', 'story=2']) {
    const answers = await Promise.all(Object.values(keys).map((key) => episode(search, key)));
    expect(answers.map(({ body }) => body.view)).toEqual(starts[search]);
  }
  const secrets = async (key) => [
    ...new Set((await episode('', key)).bytes.toString().match(/Lurker|Pitfall/g)),
  ];
  expect(await Promise.all(Object.values(keys).map(secrets))).toEqual([
    ['Lurker', 'Pitfall'],
    ['Pitfall'],
    [],
    [],
  ]);

  const { after, before } = (await episode('story=1')).body;
  const events = await table.log(keys.watcher, `after=${after}&before=${before}`);
  expect([events[0].type, events.at(-1).type]).toEqual(['duel.started', 'story.ended']);
  expect(refusal(await episode('story=1&episode=3'))).toBe('404 not_found');
  expect(refusal(await episode('episode=0'))).toBe('400 invalid');
  expect(refusal(await episode(`as=${table.seats.ann}`, keys.bob))).toBe('403 forbidden');
});
