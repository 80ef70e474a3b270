import { emptyView, episodeReplayLog, duelReplayLog } from '@plot-armor/referee';
import { expect, test, vi } from 'vitest';
import game from '$lib/games/childrens-card-games/game';
import { TwoDuelsTable } from '$testing/duels';
import { stepsOf } from '$testing/replays';
import { CastTable } from '$testing/tables';
import { chaptersOf } from './chapters';
import { Player } from './player.svelte';

function replayed() {
  vi.useFakeTimers();
  const table = new CastTable();
  const [{ seq }] = table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 8);
  table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
  return {
    table,
    player: new Player(stepsOf(duelReplayLog(table.viewOf(null), table.logOf(null), seq), game)),
  };
}

test('a replay plays to the end of its duel and stops, and then plays from the start', async () => {
  const { table, player } = replayed();
  player.play();
  await vi.runAllTimersAsync();
  expect([player.index, player.playing]).toEqual([player.last, false]);
  expect(player.feed.view.duel).toEqual(table.view.duel);
  player.play();
  expect([player.index, player.feed.view.duel.phase]).toEqual([0, 'opening']);
});

test.each([1, 4])('at %i× a replay shows every page of a move before it goes on', async (speed) => {
  vi.useFakeTimers();
  const table = new CastTable();
  const [{ seq }] = table.duel();
  const narration = Array.from({ length: 20 }, (_, n) => `This is sentence ${n}.`).join(' ');
  table.send(table.ann, { type: 'roll.make', characterId: table.vesper, stat: 'cardGames', narration }, 9);
  table.roll(table.rook, 'cardGames', 8);
  const player = new Player(stepsOf(duelReplayLog(table.viewOf(null), table.logOf(null), seq), game));
  player.speed = speed;
  player.play();
  const read = new Set();
  while (player.index < player.last) {
    for (const { text } of player.feed.dialogue.shown) read.add(text);
    await vi.advanceTimersByTimeAsync(100);
  }
  expect([...read].join(' ')).toBe(narration);
});

test('a pause holds, and a seek shows what stepping there would', async () => {
  const { player } = replayed();
  player.play();
  player.pause();
  await vi.runAllTimersAsync();
  expect(player.index).toBe(0);
  player.forward();
  player.forward();
  const stepped = [player.feed.view, player.log.shown];
  player.seek(99);
  player.seek(2);
  expect([player.feed.view, player.log.shown]).toEqual(stepped);
});

/** Both duels open turn about, then the main one ends, and then the other. */
function twoDuels() {
  const table = new TwoDuelsTable();
  const { gm, vesper, rook, moth, wren } = table;
  for (const id of [vesper, moth, rook, wren]) table.roll(id, 'cardGames', 9);
  for (const characterId of [rook, wren]) table.send(gm, { type: 'duel.concede', characterId });
  table.send(gm, { type: 'scene.end' });
  table.send(gm, { type: 'time.title', span: 'scene', title: 'The roof' });
  table.send(gm, { type: 'conflict.open', characterId: rook, stakes: { win: 'In', lose: 'Out' } });
  const player = new Player(stepsOf(episodeReplayLog(emptyView, table.logOf(null)), game));
  return { table, player, chapters: chaptersOf(player.steps) };
}

test('an episode has a chapter for each scene, duel and conflict', () => {
  expect(twoDuels().chapters.map(({ title }) => title)).toEqual([
    'Scene 1',
    'Vesper vs Rook',
    'Moth vs Wren',
    'Scene 2: The roof',
    'Conflict: Rook',
  ]);
});

test.each([
  ['main', 1, ['main', 'main', 'main', 'side', 'scene']],
  ['side', 2, ['side', 'side', 'side', 'scene', 'scene']],
])(
  'of two duels, a replay stays with the %s one from its chapter to its end',
  async (_, chapter, expected) => {
    vi.useFakeTimers();
    const { table, player, chapters } = twoDuels();
    player.seek(chapters[chapter].index, chapters[chapter].duelId);
    const shown = [];
    while (shown.length < expected.length) {
      player.forward();
      await vi.runAllTimersAsync();
      shown.push(player.feed.showing);
    }
    expect(shown).toEqual(expected.map((name) => table[name] ?? name));
  },
);
