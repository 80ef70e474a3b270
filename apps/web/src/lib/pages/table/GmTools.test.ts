import { links } from '@plot-armor/protocol';
import { expect, test } from 'vitest';
import { linkToSend } from '$lib/ui/copy';
import { choose, dialog, dialogText, field, fill, press, select, tick, wordsOf } from '$testing/dialog';
import { CastTable, STAKES } from '$testing/tables';
import { wholeTable } from '$testing/whole-table';

test('T5: a conflict is opened sealed, reworded, opened up and withdrawn', async () => {
  const table = new CastTable();
  const [gm, watcher] = [await wholeTable(table, table.gm), await wholeTable(table, null)];
  await press('Open a conflict', await gm.at('tools'));
  fill('If they win', STAKES.win);
  fill('If they lose', STAKES.lose);
  tick('Friendship');
  tick('Seal the stakes');
  await press('Set the stakes');
  expect(dialog()).toBeUndefined();

  const direct = async (item) => choose("Vesper's conflict", item, await gm.at('stage'));
  await direct('Reword');
  expect(field('If they win').value).toBe(STAKES.win);
  fill('If they lose', 'The dogs wake');
  await press('Save');
  expect(await watcher.reads('log')).toContain('is reworded');
  expect(await watcher.reads('stage')).toContain('Friendship');
  expect(await watcher.reads()).not.toContain('dogs');
  await direct('Open the envelope');
  const cards = async () => [...(await watcher.at('stage')).querySelectorAll('article')].map(wordsOf);
  expect(await cards()).toEqual([expect.stringContaining('The dogs wake')]);
  await direct('Withdraw');
  expect(await cards()).toEqual([]);
});

test('T2: ending an episode shows the injury that a pending failure brings, and what comes back', async () => {
  const table = new CastTable();
  const characterId = table.vesper;
  table.roll(characterId, 'cardGames', 1);
  for (const box of ['shtick', 'dumbLuck'])
    table.send(table.ann, { type: 'roll.reroll', characterId, box }, 1);
  const gm = await wholeTable(table, table.gm);
  await choose('More GM tools', 'Settings', await gm.at('tools'));
  tick('TV edit');
  await press('Save');
  expect(await gm.reads('log')).toContain('TV edit');

  await choose('Scene', 'End the episode', await gm.at('tools'));
  expect(dialogText()).toContain('That leaves a serious injury.');
  expect(dialogText()).toContain('Gets back: Character Shtick and Dumb Luck.');
  await press('End the episode');
  expect(await gm.reads('stage')).toContain('Episode 2');

  await choose('More GM tools', 'Corrections', await gm.at('tools'));
  select('Severity', 'grave');
  tick('A Lucky Draw');
  await press('Make the correction');
  expect(await gm.reads('log')).toContain('The GM corrects Vesper');
  expect(table.view.characters[characterId]).toMatchObject({
    injuries: [{ severity: 'grave' }],
    rerolls: ['shtick', 'deckTheme', 'rememberedCombo', 'dumbLuck'],
  });
});

test("S6, D1: the GM awards a claim, accepts a player's proposal, and hands the table over", async () => {
  const table = new CastTable('shadows-and-friendship');
  const sheet = { role: 'plot-armored-protagonist' };
  for (const characterId of [table.vesper, table.rook])
    table.send(table.gm, { type: 'character.edit', characterId, sheet });
  const [gm, ann] = [await wholeTable(table, table.gm), await wholeTable(table, table.ann)];
  await press('Award', await gm.at());
  await press('Award');
  expect(await ann.reads('log')).toContain('Rook is the Plot-Armored Protagonist');

  await press('Propose a duel', await ann.at());
  fill('If Vesper wins', STAKES.win);
  fill('If Rook wins', STAKES.lose);
  await press('Propose');
  await press('Accept', await gm.at('stage'));
  tick('3');
  await press('Duel!');
  expect(table.view.duel).toMatchObject({ stakes: STAKES, track: 3 });

  await choose('More GM tools', 'Seats', await gm.at('tools'));
  select('Character', 'Rook');
  select('Played by', 'GM');
  await press('Reassign');
  expect(table.view.characters[table.rook].seatId).toBe(table.gm);
  await choose("Ann's seat", 'Hand over');
  await press('Hand over');
  expect(await ann.reads('tools')).toContain('Direct');
  expect(await gm.at('tools')).toBeNull();

  await choose('Table menu', 'My seat', await gm.at());
  await press('Show my link');
  expect(field('Personal link').value).toBe(linkToSend(links.seat(location.origin, 'room', 'token')));
  fill('Your name', 'Gwen 𠮷');
  await press('Rename');
  expect(await ann.reads('log')).toContain('GM now goes by Gwen 𠮷');
});

test('a correction keeps the injury that was dealt and the box that was spent while it was being written', async () => {
  const table = new CastTable();
  const characterId = table.vesper;
  table.send(table.gm, { type: 'character.correct', characterId, injuries: [{ severity: 'serious' }] });
  const gm = await wholeTable(table, table.gm);
  await choose('More GM tools', 'Corrections', await gm.at('tools'));
  select('Severity', 'grave');
  tick('A Lucky Draw');
  table.roll(characterId, 'cardGames', 1);
  table.send(table.ann, { type: 'roll.reroll', characterId, box: 'shtick' }, 1);
  await gm.at();
  // The GM's page has not heard of this injury when it sends.
  table.send(table.ann, { type: 'roll.accept', characterId });
  await press('Make the correction');
  expect(table.view.characters[characterId]).toMatchObject({
    injuries: [{ severity: 'grave' }, { severity: 'minor' }],
    rerolls: ['deckTheme', 'rememberedCombo', 'dumbLuck'],
  });
});
