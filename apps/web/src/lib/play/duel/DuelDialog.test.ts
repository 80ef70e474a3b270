import { forecasting, runningDuels, sidesOf } from '@plot-armor/referee';
import { expect, test, vi } from 'vitest';
import { CrowdTable } from '$testing/crowd';
import { dialog, dialogText, field, fill, group, notesAt, press, select, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import DuelDialog from './DuelDialog.svelte';
import { findingTeamTrack, likelyLineup, newPlan } from './plan';

async function open(table, seat = table.gm, props = {}) {
  const page = await TestPage.open(table, seat);
  page.show(DuelDialog, { onclose() {}, ...props });
  await vi.dynamicImportSettled();
  return page;
}

function setStakes(challenger, defender) {
  fill(`If ${challenger}`, STAKES.win);
  fill(`If ${defender}`, STAKES.lose);
}

test.each(['childrens-card-games', 'shadows-and-friendship'])(
  'D10, T10: in %s a boss on autopilot faces the party',
  async (ruleset) => {
    const table = new CastTable(ruleset);
    await open(table);
    select('Defender', 'Moth');
    await press('Add partners');
    await press('All the players');
    tick('Autopilot for Moth');
    setStakes("Vesper's side", 'Moth');
    await press('Duel!');
    expect(sidesOf(table.view.duel)).toEqual([[table.vesper, table.rook], [table.moth]]);
    expect(table.view.autopilot).toEqual({ [table.moth]: true });
  },
);

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

test('D10: a team is suggested the shortest track with two turns for each member, or else five boxes', () => {
  const found = ['childrens-card-games', 'shadows-and-friendship'].flatMap((ruleset) => {
    const table = new CastTable(ruleset);
    const { sheet } = table.view.characters[table.moth];
    const more = [1, 2].map(() => table.make(table.gm, { type: 'character.create', sheet }));
    return [[table.rook], [table.rook, ...more]].map((partners) => {
      const lineup: any = { duelists: [table.vesper, table.moth], partners: [partners, []] };
      const turnsEach = (track) =>
        finish(forecasting(table.view, lineup.duelists, track, lineup.partners)).turns /
        2 /
        (partners.length + 1);
      const track = finish(findingTeamTrack(table.view, lineup));
      expect(track).toBe([3, 4].find((each) => turnsEach(each) >= 2) ?? 5);
      return track;
    });
  });
  expect(found).toEqual([4, 5, 5, 5]);
});

test('D10: an open side is forecast with the players on it', () => {
  const { view, vesper, rook, moth } = new CastTable();
  const plan = { ...newPlan(), defender: moth, partners: [[], [rook]] as any };
  expect(likelyLineup(view, plan)).toEqual({ duelists: [vesper, moth], partners: [[], [rook]] });
});

test('D10: the dialog trades a crowded table’s short track for a longer one once there is a team', async () => {
  const table = new CastTable('shadows-and-friendship');
  table.seat('Cy');
  await open(table);
  select('Defender', 'Moth');
  expect(dialogText()).toContain('a short track');
  await press('Add partners');
  await press('All the players');
  expect(dialogText()).toContain('5 boxes are suggested');
  setStakes("Vesper's side", 'Moth');
  await press('Duel!');
  expect(table.view.duel.track).toBe(5);
});

test('D10: nobody can be put on both sides, and a side stops at four', async () => {
  const table = new CrowdTable(4);
  await open(table);
  await press('Add partners');
  for (const name of ['Npc03', 'Moth', 'Npc01']) tick(name, group("Vesper's partners"));
  expect(field('Npc02').disabled).toBe(true);
  select('Defender', 'Moth');
  setStakes('Vesper', 'Moth');
  await press('Duel!');
  expect(sidesOf(table.view.duel)).toEqual([
    [table.vesper, table.npcs[2], table.rook, table.npcs[0]],
    [table.moth],
  ]);
});

test('D10: a player proposes a team duel, and the GM starts it as proposed', async () => {
  const table = new CastTable();
  const ann = await open(table, table.ann);
  select('Defender', 'Moth');
  await press('Add partners');
  tick('Rook');
  setStakes('Vesper', 'Moth');
  await press('Propose');
  ann.close();
  await open(table, table.gm, { from: Object.values(table.view.proposals)[0] });
  await press('Duel!');
  expect(table.view.duel).toMatchObject({ partners: [[table.rook], []], stakes: STAKES });
});

test('D11: it offers the free for a duel beside a running one, and says at the field who is not free', async () => {
  const table = new CrowdTable(1);
  table.duel();
  await open(table);
  select('Defender', 'Rook');
  expect(notesAt('Defender')).toBe('Rook is in a duel.');
  select('Defender', 'Npc01');
  await press('Duel!');
  expect(field('If Moth wins').getAttribute('aria-invalid')).toBe('true');
  setStakes('Moth', 'Npc01');
  await press('Duel!');
  expect(runningDuels(table.view).map(({ duelists }) => duelists[0])).toEqual([table.vesper, table.moth]);
});

test('a duelist who leaves the stage while the form is open is not swapped for another', async () => {
  const table = new CastTable();
  const page = await open(table);
  setStakes('Vesper', 'Rook');
  table.send(table.bob, { type: 'character.retire', characterId: table.rook });
  page.catchUp();
  await press('Duel!');
  expect([table.view.duel, notesAt('Defender')]).toEqual([null, 'Rook is hidden or retired.']);
});

test.each([
  [[], 5],
  [['Cy'], 3],
])('with %j seated beside two players, the suggested track is %i', async (more, track) => {
  const table = new CastTable();
  for (const name of more) table.seat(name);
  await open(table);
  expect(dialogText().includes('a short track')).toBe(track === 3);
  setStakes('Vesper', 'Rook');
  await press('Duel!');
  expect(table.view.duel.track).toBe(track);
});

test('C19: a card picked as a prize is staked on the duel', async () => {
  const table = new CastTable();
  const card = { name: 'Tin Heron', kind: 'creature', text: '', copies: 1 };
  table.send(table.gm, { type: 'card.write', characterId: table.moth, card });
  await open(table);
  select('Defender', 'Moth');
  dialog().querySelector('details input').click();
  setStakes('Vesper', 'Moth');
  await press('Duel!');
  expect(table.view.duel.prizes).toMatchObject([{ characterId: table.moth, card: { name: 'Tin Heron' } }]);
});

test("Cancel forgets the form, and the release's draft still opens", async () => {
  const table = new CastTable();
  const old = {
    challenger: table.moth,
    defender: '',
    win: 'Half a thought',
    lose: '',
    sealed: false,
    track: 4,
  };
  localStorage.setItem(`plot-armor:draft:room:${table.gm}:duel:`, JSON.stringify(old));
  const page = await open(table);
  expect(field('If Moth wins').value).toBe('Half a thought');
  await press('Cancel');
  page.close();
  await open(table);
  expect(field('If Vesper wins').value).toBe('');
});
