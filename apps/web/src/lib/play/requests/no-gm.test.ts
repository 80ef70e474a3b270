import { rulesets } from '@plot-armor/referee';
import { RandomPlayer } from '@plot-armor/referee/testing';
import { logLine } from '@plot-armor/messages';
import { describe, expect, test, vi } from 'vitest';
import { api } from '$lib/room/api';
import { buttonsOf } from '$testing/controls';
import { TestPage } from '$testing/page';
import { itemsOf, press } from '$testing/dialog';
import { CastTable, STAKES } from '$testing/tables';
import { wholeTable } from '$testing/whole-table';
import { requestWords } from './words';

const proposal = ({ vesper, rook }) => ({ type: 'duel.propose', duelists: [vesper, rook], stakes: STAKES });

describe.each(rulesets)('T9 in %s', (ruleset) => {
  test('a command that needs consent goes out as a request, which only those asked can answer', async () => {
    const table = new CastTable(ruleset, false);
    const [ann, bob] = [await wholeTable(table, table.ann), await wholeTable(table, table.bob)];
    const host = await wholeTable(table, table.gm);
    const ask = () => ann.page.room.send({ type: 'conflict.open', characterId: table.rook, stakes: STAKES });
    expect(await ask()).toMatchObject({ ok: true });
    expect(await ann.reads()).toContain('Waiting for Bob to agree.');
    expect(await bob.reads()).toMatch(
      /Ann asks to open a conflict for Rook.*If it is won: Rook hands over the key/,
    );
    await host.reads();
    expect([ann, bob, host].map(({ screen }) => buttonsOf(screen, 'Agree').length)).toEqual([0, 1, 0]);
    await press('Decline', bob.screen);
    expect(await ann.reads()).toContain("Bob turns Ann's request down.");
    expect(table.view.conflicts).toEqual({});
    await ask();
    await bob.reads();
    await press('Agree', bob.screen);
    expect(Object.values(table.view.conflicts)).toMatchObject([{ characterId: table.rook }]);
  });

  test('a proposal starts when its rival agrees, and a rematch follows with the running score', async () => {
    const table = new CastTable(ruleset, false);
    vi.spyOn(api, 'log').mockImplementation(async (_, { types }) => ({
      ok: true,
      value: { events: table.logOf(null).filter(({ type }) => types?.split(',').includes(type)) },
    }));
    table.send(table.ann, proposal(table));
    const [ann, bob] = [await wholeTable(table, table.ann), await wholeTable(table, table.bob)];
    await press('Agree', bob.screen);
    table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
    await expect.poll(bob.reads).toContain('Ann 1 – 0 Bob');
    await press('Rematch', bob.screen);
    await ann.reads();
    await press('Accept the rematch', ann.screen);
    expect(table.view.duel).toMatchObject({
      duelists: [table.rook, table.vesper],
      stakes: { win: STAKES.lose, lose: STAKES.win },
    });
    await ann.reads();
    table.send(table.bob, { type: 'duel.concede', characterId: table.rook });
    await expect.poll(ann.reads).toContain('Bob 0 – 2 Ann');
  });

  test('everyone has the table’s tools, only the host has its menu and invite, and nothing names a GM', async () => {
    const table = new CastTable(ruleset, false);
    const [host, ann] = [await wholeTable(table, table.gm), await wholeTable(table, table.ann)];
    const has = async ({ screen }) => [
      ...['Undo', 'Scene'].map((words) => buttonsOf(screen, words).length > 0),
      (await itemsOf('More table tools', screen)).includes('Settings and house rules'),
      (await itemsOf('Table menu', screen)).includes('Invite'),
    ];
    expect([await has(host), await has(ann)]).toEqual([
      [true, true, true, true],
      [true, true, false, false],
    ]);
    expect(await ann.reads()).not.toMatch(/the GM|GM tools/i);
  });

  test('in random play, every request has words of its own, and no line of the log names the GM', async () => {
    const table = new CastTable(ruleset, false);
    const { game } = await TestPage.open(table, null);
    const player = new RandomPlayer(table, ruleset);
    const asked = new Set<string>();
    for (let step = 0; step < 400; step++) {
      const { seatId, command } = player.next();
      if (command.type === 'seat.promote') continue;
      let decision = table.judge(seatId, command);
      if (decision.error?.code === 'needs_consent')
        decision = table.judge(seatId, { type: 'request.make', command });
      if (decision.ok) table.commit(decision);
      for (const request of Object.values(table.view.requests))
        asked.add(requestWords(table.view, request, game)[0]);
    }
    expect(asked.size).toBeGreaterThan(5);
    expect([...asked].filter((words) => /table's consent|undefined| \./.test(words))).toEqual([]);
    const lines = table.logOf(table.ann).map((event) => JSON.stringify(logLine(event, table.view)));
    expect(lines.filter((line) => /the GM/i.test(line))).toEqual([]);
  });
});

test('D1: at a GM’s table, the rival can agree to a proposal only under the house rule', async () => {
  const table = new CastTable();
  table.send(table.ann, proposal(table));
  const bob = await wholeTable(table, table.bob);
  expect(buttonsOf(bob.screen, 'Agree')).toEqual([]);
  table.send(table.gm, { type: 'settings.change', settings: { proposalsStart: true } });
  await bob.reads();
  await press('Agree', bob.screen);
  expect(table.view.duel.duelists).toEqual([table.vesper, table.rook]);
});
