import { matchesOf, runningDuels } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { CrowdTable } from '$testing/crowd';
import { choose, dialog, dialogText, fill, group, press, tick } from '$testing/dialog';
import { TestPage } from '$testing/page';
import { STAKES } from '$testing/tables';
import { wholeTable } from '$testing/whole-table';
import Bracket from './Bracket.svelte';
import { treeOf } from './layout';
import { viewerOf } from './viewer';

async function controls(table) {
  const tools = await (await wholeTable(table, table.gm)).at('tools');
  await (table.view.tournament
    ? press('Tournament', tools)
    : choose('More GM tools', 'Open a tournament', tools));
}

test('D12: in a knock-out of any size no match covers another, and all are inside the drawing', () => {
  const table = new CrowdTable(32);
  for (let size = 3; size <= 32; size++) {
    const entrants = table.npcs.slice(0, size);
    table.send(table.gm, { type: 'tournament.open', title: 'Cup', format: 'knockout', entrants });
    const { rows, spots, lines } = treeOf(table.view.tournament);
    const boxes = Object.values(spots);
    expect([boxes.length, lines.length, rows <= 8]).toEqual([size - 1, size - 2, true]);
    const covers = (a, b) => a !== b && a.left === b.left && Math.abs(a.middle - b.middle) < 99 / rows;
    expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);
    expect(boxes.filter(({ left, width, middle }) => left + width > 100.01 || middle > 100)).toEqual([]);
    table.send(table.gm, { type: 'tournament.close' });
  }
});

test('D12: entrants are seeded as ticked, and too few are refused at their field', async () => {
  const table = new CrowdTable(1);
  await controls(table);
  fill('Title', 'Midnight Cup');
  tick('Moth');
  await press('Make the draw');
  expect(group('Entrants').querySelector('[role=alert]').textContent).toContain('at least 3');
  await press('All the rest');
  await press('Make the draw');
  expect(table.view.tournament.entrants).toEqual([table.moth, table.vesper, table.rook, table.npcs[0]]);
  expect(dialog()).toBeUndefined();
});

test('D12: one press starts as many matches as fit, with NPCs on autopilot, and the rest say why they wait', async () => {
  const table = new CrowdTable(30);
  table.tournament();
  table.send(table.gm, { type: 'conflict.open', characterId: table.vesper, stakes: STAKES });
  await controls(table);
  expect(dialogText()).toContain(
    'Matches that wait: 8. Vesper is in a conflict or a contest. At most 8 duels can run at once.',
  );
  tick('4');
  await press('Start 8 matches');
  expect(runningDuels(table.view).map(({ track }) => track)).toEqual(Array(8).fill(4));
  expect(matchesOf(table.view.tournament).filter(({ duel }) => duel)).toHaveLength(8);
  expect(table.view.duel.duelists).toContain(table.rook);
  expect(Object.keys(table.view.autopilot)).toHaveLength(15);
});

test('D12: a match is awarded and taken back, an entrant withdraws, and the rest is abandoned', async () => {
  const table = new CrowdTable(2);
  table.tournament();
  const winners = () => matchesOf(table.view.tournament).map(({ winner }) => winner);
  await controls(table);
  await choose('More for Vesper vs Npc02', 'Award the match to Npc02');
  expect(winners()).toEqual([table.npcs[1], null, null]);
  await choose('Take a result back', 'Npc02 was awarded');
  await choose('Withdraw an entrant', 'Rook');
  await press('Withdraw Rook');
  expect(winners()).toEqual([null, table.npcs[0], null]);
  await press('Abandon');
  await press('Abandon');
  expect([table.view.tournament, dialog()]).toEqual([null, undefined]);
});

test.each([
  ['knockout', ['Semi-finals', 'Final'], 'Vesper against Rook', 'Rook beat Npc01'],
  ['roundRobin', ['Round 2'], 'Rook against Npc01', 'Vesper beat Rook'],
])(
  'D12: a %s tells a screen reader its rounds, and links a finished match to its replay',
  async (format, rounds, open, result) => {
    const table = new CrowdTable(1);
    table.tournament(format);
    const [first] = matchesOf(table.view.tournament);
    table.send(table.gm, { type: 'duel.start', duelists: first.sides, stakes: STAKES, matchId: first.id });
    table.send(table.gm, { type: 'duel.concede', characterId: first.sides[1] });
    const page = await TestPage.open(table, null);
    const screen = page.show(Bracket, { view: table.view, viewer: viewerOf(page.room) });
    expect([...screen.querySelectorAll('ol')].map((list) => list.getAttribute('aria-label'))).toEqual(rounds);
    expect(screen.textContent).toContain(open);
    if (format === 'roundRobin') await press('Earlier round', screen);
    const link = screen.querySelector('a');
    expect([link.getAttribute('aria-label'), link.getAttribute('href')]).toEqual([
      `${result}: replay`,
      `/r/room/replay/${table.view.duel.seq}#key=token`,
    ]);
  },
);
