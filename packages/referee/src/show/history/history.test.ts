import { expect, test } from 'vitest';
import { evolve } from '../../engine/evolve';
import { sampleCardGamesSheet, TestTable } from '../../testing';
import { recapOf } from './recap';
import { recordsOf } from './records';
import { reelOf } from './reel';

function rivals() {
  const table = new TestTable('childrens-card-games');
  const cards = [{ name: 'Pitfall', kind: 'trap', trigger: 'An attack' }];
  const [a, b] = [table.ann, table.bob].map((seat) =>
    table.make(seat, { type: 'character.create', sheet: sampleCardGamesSheet(), cards }),
  );
  const gm = (command, ...faces) => table.send(table.gm, command, ...faces);
  const start = () =>
    gm({ type: 'duel.start', duelists: [a, b], stakes: { win: 'Up', lose: 'Down' } })[0].seq;
  return { table, a, b, gm, start };
}

test('a reel folds to the duel as each viewer saw it, whatever happened since', () => {
  const { table, a, b, gm, start } = rivals();
  const seq = start();
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  gm({ type: 'roll.make', characterId: b, stat: 'cardGames' }, 8);
  gm({ type: 'trap.set', characterId: a, cardId: `${a}.1` });
  gm({ type: 'duel.concede', characterId: a });
  gm({ type: 'action.undo' });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  const seen = [null, table.ann, table.bob].map((seat) => [seat, table.viewOf(seat)]);
  gm({ type: 'duel.concede', characterId: b });
  gm({ type: 'character.edit', characterId: a, sheet: { name: 'Renamed' } });
  start();

  for (const [seat, { duel, characters, faceDown }] of seen) {
    const reel = reelOf(table.viewOf(seat), table.logOf(seat), seq);
    expect(reel.events.at(-1)).toMatchObject({ type: 'duel.ended', winner: a });
    const view = reel.events.slice(0, -1).reduce(evolve, reel.start);
    expect([view.duel, view.characters, view.faceDown]).toEqual([duel, characters, faceDown]);
    expect(JSON.stringify(reel).includes('Pitfall')).toBe(seat === table.ann);
  }
  expect(reelOf(table.view, table.logOf(null), seq + 1)).toBeNull();
});

test('records count what stood', () => {
  const { table, a, b, gm, start } = rivals();
  start();
  gm({ type: 'duel.concede', characterId: b });
  gm({ type: 'action.undo' });
  gm({ type: 'duel.concede', characterId: a });
  start();
  gm({ type: 'duel.cancel' });
  expect(recordsOf(table.logOf(null))).toEqual([
    { characterId: b, wins: 1, losses: 0, calledOff: 1 },
    { characterId: a, wins: 0, losses: 1, calledOff: 1 },
  ]);
});

test('a recap tells one episode, with injuries as they were last worded', () => {
  const { table, a, b, gm, start } = rivals();
  start();
  gm({ type: 'duel.concede', characterId: a });
  gm({ type: 'episode.end' });
  gm({ type: 'conflict.open', characterId: a, stakes: { win: 'In', lose: 'Out' } });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 1);
  gm({ type: 'roll.reroll', characterId: a, box: 'shtick' }, 1);
  const [{ injury }] = gm({ type: 'roll.accept', characterId: a });
  gm({ type: 'injury.edit', characterId: a, injuryId: injury.id, note: 'Paper cut' });
  gm({ type: 'roll.make', characterId: b, stat: 'cardGames' }, 1);
  gm({ type: 'roll.accept', characterId: b });
  gm({ type: 'card.reveal', cardId: `${b}.1` });
  const episode = gm({ type: 'episode.end' }).at(-1);
  expect(recapOf(episode, table.logOf(null)).sections).toMatchObject([
    { section: 'stakes', events: [{ outcome: 'Out' }] },
    { section: 'injuries', events: [{ injury: { note: 'Paper cut' } }] },
    { section: 'reveals', events: [{ type: 'card.revealed' }] },
  ]);
});
