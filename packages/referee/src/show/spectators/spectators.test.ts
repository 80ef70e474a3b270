import { expect, test } from 'vitest';
import { decide } from '../../decide';
import { obstacleTo } from '../../play/prep/queries';
import { cardGamesScene, shadowsScene } from '../../testing/scene';
import { recapOf } from '../history/recap';
import { pollOnStage, suggestedCardOf, takesPicks } from './evolve';

const words = { question: 'Who walks in?', options: ['The janitor', 'A goose', 'Nobody'] };
const open = { type: 'poll.open', ...words };

function close(t, pollId, votes) {
  const command = { id: t.nextId(), type: 'poll.close', pollId };
  t.commit(decide(t.state, { ...t.inputs, seatId: t.gm, command, votesIn: () => votes }));
  return t.log.at(-1);
}

test.each([cardGamesScene, shadowsScene])(
  'T12: one poll is open at a time, and its result is public',
  (scene) => {
    const t = scene();
    const pollId = t.make(t.gm, open);
    expect(t.viewOf(null).poll).toMatchObject({ id: pollId, ...words, counts: null });
    expect(t.code(t.gm, open)).toBe('poll_open');
    expect(t.code(t.gm, { type: 'poll.close', pollId: t.nextId() })).toBe('not_found');
    expect(t.code(t.gm, { type: 'poll.close', pollId, counts: [9, 9, 9] })).toBe('invalid');
    expect(close(t, pollId, [2, 5])).toMatchObject({
      audience: 'all',
      event: { type: 'poll.closed', pollId, counts: [2, 5, 0] },
    });
    expect(t.code(t.gm, { type: 'poll.close', pollId })).toBe('not_found');
    expect(t.code(t.gm, open)).toBeNull();
  },
);

test('T12: a poll has two to four options, none of them blank', () => {
  const faults = (...options) => cardGamesScene().faults({ ...open, options });
  expect([faults('a'), faults(...'abcde'), faults('a', ' ')]).toEqual([
    ['options too_few'],
    ['options too_many'],
    ['options.1 required'],
  ]);
});

test('T12: a poll moves no box and draws no die, and an undo leaves it standing', () => {
  const t = cardGamesScene();
  t.startTurns();
  const { boxes } = t.view.duel;
  t.roll(t.a, 'cardGames', 9);
  const before = t.state;
  close(t, t.make(t.gm, open), [1, 0, 0]);
  expect([{ ...t.view, poll: null }, t.state.dice]).toEqual([before.view, before.dice]);
  t.undo();
  expect([t.view.duel.boxes, t.view.poll.counts]).toEqual([boxes, [1, 0, 0]]);
});

test('an open poll keeps the stage, and its result leaves with the next roll', () => {
  const t = cardGamesScene();
  const pollId = t.make(t.gm, open);
  t.send(t.gm, { type: 'scene.end' });
  t.startTurns();
  expect(pollOnStage(t.view).counts).toBeNull();
  close(t, pollId, [1]);
  expect(pollOnStage(t.view).counts).toEqual([1, 0, 0]);
  t.roll(t.a, 'cardGames', 9);
  expect(pollOnStage(t.view)).toBeNull();
});

test('the recap tells the polls in which somebody voted', () => {
  const t = cardGamesScene();
  close(t, t.make(t.gm, open), []);
  const { event } = close(t, t.make(t.gm, open), [0, 4]);
  const ended = t.send(t.gm, { type: 'episode.end' }).find(({ type }) => type === 'episode.ended');
  expect(recapOf(ended, t.logOf(null)).sections).toEqual([{ section: 'stakes', events: [event] }]);
});

test('a prepared poll opens with Go, and waits for the one before it', () => {
  const t = shadowsScene();
  const plan = { kind: 'poll', ...words };
  const [first, second] = [1, 2].map(() => t.make(t.gm, { type: 'prep.add', plan }));
  const pollId = t.make(t.gm, { type: 'prep.go', itemId: first });
  expect(t.view.poll).toMatchObject({ id: pollId, ...words });
  expect(obstacleTo(t.view, plan)).toEqual({ code: 'poll_open' });
  expect(t.code(t.gm, { type: 'prep.go', itemId: second })).toBe('poll_open');
});

test('a winner can be picked until the first turn is over', () => {
  const t = cardGamesScene();
  t.startTurns();
  expect(takesPicks(t.view.duel)).toBe(true);
  t.roll(t.a, 'cardGames', 9);
  expect(takesPicks(t.view.duel)).toBe(false);
});

test('a suggested name is for a duelist, and lasts for that duel', () => {
  const t = cardGamesScene();
  const suggest = { type: 'card.suggest', characterId: t.a, name: 'Tax Goose' };
  expect(t.code(t.gm, suggest)).toBe('not_a_duelist');
  t.startDuel();
  t.send(t.gm, suggest);
  expect(suggestedCardOf(t.viewOf(t.ann), t.a).name).toBe('Tax Goose');
  t.send(t.gm, { type: 'duel.cancel' });
  t.startDuel();
  expect(suggestedCardOf(t.viewOf(t.ann), t.a)).toBeUndefined();
});
