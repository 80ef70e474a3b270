import { expect, test } from 'vitest';
import { cardGamesScene } from '../../testing/scene';

test.each([
  ['scene.end', ['scene.ended'], [1, 2, 3]],
  ['episode.end', ['dice.published', 'dice.committed', 'scene.ended', 'episode.ended'], [1, 3, 1]],
  [
    'story.end',
    ['dice.published', 'dice.committed', 'scene.ended', 'episode.ended', 'story.ended'],
    [2, 1, 1],
  ],
])('T2: %s also ends the shorter spans', (type, types, position) => {
  const t = cardGamesScene();
  t.send(t.gm, { type: 'episode.end' });
  t.send(t.gm, { type: 'scene.end' });
  t.send(t.gm, { type: 'time.title', span: 'scene', title: 'On the roof' });
  const events = t.when(t.gm, { type });
  expect(events.map((event) => event.type)).toEqual(types);
  expect(events).toContainEqual(
    expect.objectContaining({ type: 'scene.ended', story: 1, episode: 2, scene: 2, title: 'On the roof' }),
  );
  const { story, episode, scene } = t.view.time;
  expect([story.number, episode.number, scene.number, scene.title]).toEqual([...position, '']);
});

test('T2: pending failures are accepted first, and a running duel carries over', () => {
  const t = cardGamesScene();
  t.startTurns(3, 2);
  t.roll(t.a, 'cardGames', 1);
  t.reroll(t.a, 1);
  expect(t.when(t.gm, { type: 'scene.end' })).toMatchObject([
    { type: 'roll.settled', met: false, injury: { severity: 'minor' } },
    { type: 'duel.moved', boxes: [2, 2] },
    { type: 'character.recovered', healed: [{ severity: 'minor' }] },
    { type: 'scene.ended' },
  ]);
  const before = t.duel;
  t.send(t.gm, { type: 'story.end' });
  expect(t.duel).toEqual(before);
  expect(before).toMatchObject({ phase: 'turns', turn: t.b });
});
