import { duelReplayLog } from '@plot-armor/referee';
import { sampleCardGamesSheet, TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import game from '$lib/games/childrens-card-games/game';
import { stepsOf } from '$testing/replays';

test.each([
  ['apart', (event) => event],
  ['in one millisecond', (event) => ({ ...event, at: 0 })],
])('each act is a step, for commands made %s', (_, timed) => {
  const table = new TestTable('childrens-card-games');
  const gm = (command, ...faces) => table.send(table.gm, command, ...faces);
  const cards = [{ name: 'Imp', kind: 'creature' }];
  const [a, b] = [0, 1].map(() =>
    table.make(table.gm, { type: 'character.create', sheet: sampleCardGamesSheet(), cards }),
  );
  const [{ seq }] = gm({ type: 'duel.start', duelists: [a, b], stakes: { win: 'Up', lose: 'Down' } });
  gm({ type: 'chat.send', text: 'Go!' });
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames' }, 9);
  gm({ type: 'roll.make', characterId: b, stat: 'cardGames' }, 8);
  gm({ type: 'roll.make', characterId: a, stat: 'cardGames', cards: [`${a}.1`] }, 8);
  const replayLog = duelReplayLog(table.viewOf(null), table.logOf(null).map(timed), seq);
  const steps = stepsOf(replayLog, game);
  expect(steps.slice(-3).map(({ events }) => events.map(({ type }) => type))).toEqual([
    ['roll.made', 'opening.rolled'],
    ['roll.made', 'opening.rolled', 'opening.settled'],
    ['card.played', 'roll.made', 'cards.resolved', 'duel.moved'],
  ]);
  expect(steps.flatMap(({ events }) => events)).toEqual(replayLog.events);
  const { beat } = table.view.duel;
  expect(steps.at(-1).view.duel).toEqual({ ...table.view.duel, beat: { ...beat, roll: timed(beat.roll) } });
});
