import { expect, test } from 'vitest';
import { CrowdTable } from '$testing/crowd';
import { dialogText } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { STAKES } from '$testing/tables';
import EndDialog from './EndDialog.svelte';

async function ending(table, span) {
  const page = await TestPage.open(table, table.gm);
  page.show(EndDialog, { span, parts: (await page.game.loadGm()).default, onclose() {} });
  return dialogText();
}

function busyTable(ruleset) {
  const table = new CrowdTable(2, ruleset);
  table.duel();
  table.send(table.gm, { type: 'conflict.open', characterId: table.moth, stakes: STAKES });
  table.send(table.gm, { type: 'contest.open', kind: 'opposed', characters: table.npcs, stakes: STAKES });
  return table;
}

test.each([
  ['childrens-card-games', 'scene'],
  ['shadows-and-friendship', 'episode'],
])('T2: in %s, ending a %s names all that is still open', async (ruleset, span) => {
  const table = busyTable(ruleset);
  table.tournament();
  expect(await ending(table, span)).toMatch(
    /Moth's conflict is still open.*Npc01 and Npc02 is still open.*Vesper vs Rook is unfinished.*Midnight Cup is unfinished/,
  );
});

test('T2: what the ending itself settles is not said to carry over', async () => {
  const table = busyTable();
  table.roll(table.moth, 'cardGames', 1);
  table.roll(table.npcs[0], 'cardGames', 10);
  table.roll(table.npcs[1], 'cardGames', 1);
  const text = await ending(table, 'scene');
  expect(text).toMatch(/That loses their conflict.*That is their result in the contest/);
  expect(text).not.toContain('still open');
  table.send(table.gm, { type: 'scene.end' });
  expect([table.view.conflicts, table.view.contests]).toEqual([{}, {}]);
});
