import { RandomPlayer, TestTable } from '@plot-armor/referee/testing';
import { expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import { readMoment } from './moment';
import { isMoment } from './public';

async function momentAt(table, seat, seq) {
  vi.spyOn(api, 'log').mockImplementation(async (_, { after, before = Infinity, types, as }) => {
    const events = table.logOf(as === 'spectator' ? null : seat).filter((event) => {
      return event.seq > after && event.seq < before && (!types || types.split(',').includes(event.type));
    });
    return { ok: true, value: { events } };
  });
  const { room, game } = await TestPage.open(table, seat);
  return (await readMoment(room, game, seq)).value;
}

const say = (table, seat, fields) =>
  table
    .send(seat, { type: 'chat.send', text: 'Behold!', ...fields })
    .find(({ type }) => type === 'chat.sent');

test('a turn’s card and its roll make the same picture, with a replay once the duel has ended', async () => {
  const table = new CastTable('shadows-and-friendship');
  const [started] = table.duel().filter(({ type }) => type === 'duel.started');
  table.roll(table.vesper, 'shadows', 1, 1);
  table.roll(table.rook, 'shadows', 6, 6);
  const turn = table.send(
    table.ann,
    { type: 'roll.make', characterId: table.vesper, stat: 'shadows', narration: 'Rise!', card: 'Kraken' },
    1,
    6,
  );
  const [named, roll] = ['card.named', 'roll.made'].map((type) => turn.find((event) => event.type === type));
  const moment = await momentAt(table, table.bob, roll.seq);
  expect(moment).toMatchObject({
    speaker: 'Vesper',
    words: 'Rise!',
    card: { name: 'Kraken' },
    replay: undefined,
  });
  expect(moment.dice.map(({ face }) => face)).toEqual([1, 6]);
  expect(await momentAt(table, table.bob, named.seq)).toEqual(moment);
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  expect((await momentAt(table, table.bob, roll.seq)).replay).toEqual({ seq: started.seq });
});

test('a line keeps the scene that it was said in, and its episode’s replay', async () => {
  const table = new CastTable();
  table.send(table.gm, { type: 'time.title', span: 'scene', title: 'The roof' });
  const { seq } = say(table, table.ann, { as: table.vesper, expression: 'angry' });
  table.send(table.gm, { type: 'episode.end' });
  expect(await momentAt(table, null, seq)).toMatchObject({
    when: expect.stringMatching(/Episode 1 · The roof$/),
    face: { name: 'Vesper', expression: 'angry' },
    replay: { story: 1, episode: 1 },
  });
});

test('a whisper and table talk make no picture, and the GM reads as a spectator', async () => {
  const table = new CastTable();
  for (const fields of [{ to: [table.gm] }, { table: true }])
    expect(await momentAt(table, table.ann, say(table, table.ann, fields).seq)).toBeNull();
  vi.mocked(api.log).mockClear();
  expect(await momentAt(table, table.gm, say(table, table.ann, {}).seq)).toMatchObject({ words: 'Behold!' });
  expect(new Set(vi.mocked(api.log).mock.calls.map(([, { as }]) => as))).toEqual(new Set(['spectator']));
});

test.each(['childrens-card-games', 'shadows-and-friendship'] as const)(
  'in random play of %s, a player is offered a picture only of what spectators read',
  (ruleset) => {
    for (const hasGm of [true, false]) {
      const table = new RandomPlayer(new TestTable(ruleset, 'moments', hasGm), 'moments').play(600);
      const watched = new Map(table.logOf(null).map((event) => [event.seq, event]));
      const offered = Object.keys(table.view.seats)
        .filter((seat) => seat !== table.view.gm)
        .flatMap((seat) => table.logOf(seat).filter((event) => isMoment(event, table.view)));
      expect(offered.length).toBeGreaterThan(10);
      expect(offered.map(({ seq }) => watched.get(seq))).toEqual(offered);
    }
  },
);
