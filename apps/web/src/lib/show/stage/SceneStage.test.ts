import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { flushSync } from 'svelte';
import { expect, test, vi } from 'vitest';
import { wordsOf } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import Stage from './Stage.svelte';
import '../scene/OpenHandout.svelte';
import './ContestCard.svelte';
import './Wagers.svelte';

/** The stage of a spectator who has just arrived. */
async function arrive(table, props = {}) {
  const page = await TestPage.open(table, null);
  const stage = page.show(Stage, { feed: page.room.feed, roomId: 'room', ...props });
  await vi.dynamicImportSettled();
  flushSync();
  const texts = (selector) => [...stage.querySelectorAll(selector)].map(wordsOf);
  const labels = (selector) =>
    [...stage.querySelectorAll(selector)].map((each) => each.getAttribute('aria-label'));
  return { stage, texts, labels };
}

const say = (table, as, text, more = {}) => table.send(table.gm, { type: 'chat.send', as, text, ...more });

test('those who spoke stand in the scene with the speaker lit, until they are taken off', async () => {
  const table = new CastTable();
  say(table, table.rook, 'Who goes there?');
  say(table, table.vesper, 'Only me.');
  const { texts } = await arrive(table);
  expect(texts('.cast li')).toEqual(['Rook', 'Vesper']);
  expect(texts('.cast [aria-current=true]')).toEqual(['Vesper']);
  expect(texts('.dialogue')).toEqual(['Vesper Only me.']);

  table.send(table.bob, { type: 'character.place', characterId: table.rook, present: false });
  say(table, undefined, 'Night falls.', { narrator: true });
  const later = await arrive(table);
  expect(later.texts('.cast li')).toEqual(['Vesper']);
  expect(later.texts('.cast [aria-current=true]')).toEqual([]);
  expect(later.texts('.dialogue')).toEqual(['Narrator Night falls.']);
});

test('in a crowd the speaker always stands, and the rest are counted', async () => {
  const table = new CastTable();
  say(table, table.vesper, 'First');
  for (let n = 0; n < 19; n++) {
    const characterId = table.make(table.gm, {
      type: 'character.create',
      sheet: sampleCardGamesSheet({ name: `Extra ${n}` }),
    });
    table.send(table.gm, { type: 'character.place', characterId, present: true });
  }
  const { texts } = await arrive(table);
  expect(texts('.cast [aria-current=true]')).toEqual(['Vesper']);
  expect(texts('.cast li')).toHaveLength(15);
  expect(texts('.cast li').slice(-2)).toEqual(['Extra 18', '+6 more']);
});

test.each(['a scene', 'a duel'])(
  "in %s, a contest shows everyone's die, then the stakes that fell",
  async (where) => {
    const table = new CastTable();
    const wren = table.make(table.gm, {
      type: 'character.create',
      sheet: sampleCardGamesSheet({ name: 'Wren' }),
    });
    if (where === 'a duel') table.duel();
    const stakes = { win: 'Moth keeps it', lose: 'Wren keeps it' };
    table.send(table.gm, { type: 'contest.open', kind: 'opposed', characters: [table.moth, wren], stakes });
    table.roll(table.moth, 'cardGames', 7);
    const open = await arrive(table);
    expect(open.texts('article')[0]).toMatch(
      /Moth against Wren.*Moth.*Success.*Wren.*To roll.*Moth keeps it.*Wren keeps it/,
    );

    table.roll(wren, 'cardGames', 10);
    const settled = await arrive(table);
    expect(settled.labels('[aria-label^=d10]')).toEqual(['d10: 7', 'd10: 10']);
    expect(settled.texts('article')[0]).toMatch(
      /^Wren wins the contest.*further from their number: by 5, against 2.*Wren keeps it$/,
    );
  },
);

test.each(['a scene', 'a duel'])(
  'in %s, a chosen death is on the stage with its last words',
  async (where) => {
    const table = new CastTable();
    if (where === 'a duel') table.duel();
    const characterId = table.moth;
    table.roll(characterId, 'cardGames', 1);
    for (const box of ['shtick', 'deckTheme', 'luckyDraw'])
      table.send(table.gm, { type: 'roll.reroll', characterId, box }, 1);
    table.send(table.gm, { type: 'character.die', characterId, narration: 'Remember me' });
    expect((await arrive(table)).texts('article, .dialogue')).toEqual(['Moth dies.', 'Moth Remember me']);
  },
);

test('a proposal names its teams', async () => {
  const table = new CastTable();
  const duelists = [table.vesper, table.moth];
  table.send(table.ann, { type: 'duel.propose', duelists, partners: [[table.rook], []], stakes: STAKES });
  expect((await arrive(table)).texts('article')[0]).toMatch(
    /^Vesper and Rook want to duel Moth.*If Vesper’s team wins.*If Moth wins/,
  );
});

test.each(['a scene', 'a duel', 'a tournament'])(
  'in %s, a handout is readable once everyone has it, until talk goes on',
  async (where) => {
    await import('$lib/table/handouts/HandoutText.svelte');
    const table = new CastTable();
    if (where === 'a duel') table.duel();
    if (where === 'a tournament') {
      const entrants = [table.vesper, table.rook, table.moth];
      table.send(table.gm, { type: 'tournament.open', title: 'Cup', format: 'knockout', entrants });
    }
    const handoutId = table.make(table.gm, {
      type: 'handout.write',
      title: 'Letter',
      text: 'Meet at **dawn**',
    });
    table.send(table.gm, { type: 'handout.reveal', handoutId, to: [table.ann] });
    expect((await arrive(table)).texts('.sheet')).toEqual([]);
    table.send(table.gm, { type: 'handout.reveal', handoutId });
    expect((await arrive(table)).texts('.sheet')).toEqual(['Letter Meet at dawn']);
    for (const line of ['One', 'Two', 'Three']) say(table, table.moth, line);
    expect((await arrive(table)).texts('.sheet')).toEqual([]);
  },
);

test('a full-stage overlay has nothing to press, and turns a long handout by itself', async () => {
  const table = new CastTable();
  say(table, table.rook, 'And another thing. '.repeat(40));
  const handoutId = table.make(table.gm, { type: 'handout.write', title: 'Letter', text: 'Dear all' });
  table.send(table.gm, { type: 'handout.reveal', handoutId });
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { stage } = await arrive(table, { overlay: true });
  expect(stage.querySelector('a, button')).toBe(null);
  const scrolled = vi.spyOn(stage.querySelector('.sheet .overflow'), 'scrollTo');
  vi.advanceTimersByTime(10_000);
  expect(scrolled).toHaveBeenCalledOnce();
});

test('a scene with no picture has scenery of its own, which stays behind a duel', async () => {
  const table = new CastTable();
  const scenery = async () =>
    [...(await arrive(table)).stage.querySelectorAll('.backdrop path')].map((path) => path.getAttribute('d'));
  const first = await scenery();
  table.send(table.gm, { type: 'time.title', span: 'scene', title: 'The docks' });
  const docks = await scenery();
  expect(docks).not.toEqual(first);
  table.duel();
  expect(await scenery()).toEqual(docks);
});
