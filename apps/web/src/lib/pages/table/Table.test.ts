import { rulesets } from '@plot-armor/referee';
import { expect, test, vi } from 'vitest';
import { games } from '$lib/games/registry';
import { buttonsOf } from '$testing/controls';
import { TestPage } from '$testing/page';
import { CastTable } from '$testing/tables';
import Table from './Table.svelte';

/** The same game with nothing that the interface leaves optional. */
function bare({ markDie, verdict, chance, loadMove, loadSheets, loadGm, loadRulebook }) {
  const only = (load, key) => async () => ({ default: { [key]: (await load()).default[key] } });
  return {
    markDie,
    verdict,
    chance,
    loadSheets,
    loadRulebook,
    loadMove: only(loadMove, 'Move'),
    loadGm: only(loadGm, 'endStory'),
  };
}

test.each(
  rulesets.flatMap((ruleset) => [
    [ruleset, 'all'],
    [ruleset, 'only the required'],
  ]),
)("%s, with %s parts, draws the GM's table before and during a duel", async (ruleset, parts) => {
  const { default: game } = await games[ruleset].load();
  const table = new CastTable(ruleset);
  const page = await TestPage.open(table, table.gm, parts === 'all' ? game : bare(game));
  const screen = page.show(Table);
  await vi.dynamicImportSettled();
  expect(screen.querySelector('header').textContent).toContain('Start a duel');
  expect(buttonsOf(screen, 'Sheet of').map(({ title }) => title.split(' ')[0])).toEqual([
    'Vesper',
    'Rook',
    'Moth',
  ]);
  table.send(table.gm, {
    type: 'duel.start',
    duelists: [table.moth, table.rook],
    stakes: { win: 'Up', lose: 'Down' },
  });
  page.catchUp();
  expect(screen.querySelector('main').textContent).toMatch(/Opening.*Your move · Moth.*Roll /s);
});
