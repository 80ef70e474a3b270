import { readFileSync } from 'node:fs';
import { startSite } from '../apps/server/test/site';
import { Api, Connection, type NewCommand } from '../packages/client/src/index';
import { links } from '../packages/protocol/src/index';
import { matchesOf, runningDuels } from '../packages/referee/src/index';
import {
  choose,
  dialog,
  expect,
  expectAccessible,
  log,
  move,
  press,
  stage,
  test as base,
  tools,
} from './support';
import type { Site } from './support';

const test = base.extend<{ otherSite: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async otherSite({}, use) {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
});

test('T7, D10, D11, D12: an evening of a contest, a tag duel and a tournament outlives a restart and a move', async ({
  site,
  otherSite,
  table,
  visit,
}) => {
  const vesper = await table.character(table.ann, { name: 'Vesper' });
  const rook = await table.character(table.bob, { name: 'Rook' });
  // Each of the four players draws an NPC, so no match of the first round plays itself to its end.
  await table.character(await table.join('Cy'), { name: 'Juno' });
  await table.character(await table.join('Di'), { name: 'Taro' });
  const npcs = [];
  for (const name of ['Moth', 'Wren', 'Ash', 'Dahlia']) npcs.push(await table.character(table.gm, { name }));
  const [moth, wren] = npcs;
  const gm = await visit(table.gm.link);
  const ann = await visit(table.ann.link);

  async function roll(characterId: string, face: number, more = {}) {
    await table.dice(face);
    await table.gm.send({ type: 'roll.make', characterId, stat: 'cardGames', ...more });
  }

  await test.step('two players fight over one card, and only one gets it', async () => {
    await press(tools(gm), 'Open a conflict');
    await gm.getByRole('radio', { name: 'One against another' }).check();
    await gm.getByLabel('If Vesper wins').fill('Vesper pockets the Tin Heron');
    await gm.getByLabel('If Rook wins').fill('Rook pockets the Tin Heron');
    await press(dialog(gm), 'Set the stakes');
    await expect(stage(ann)).toContainText('Rook pockets the Tin Heron');
    await table.dice(9);
    await press(move(ann), 'Roll Card Games');
    await expect(log(gm)).toContainText('9 is above 5');
    await roll(rook, 7);
    await expect(log(ann)).toContainText('Vesper wins the contest against Rook');
    await expect(stage(ann)).toContainText('Vesper pockets the Tin Heron');
  });

  await test.step('a tag duel', async () => {
    await press(tools(gm), 'Start a duel');
    await gm.getByLabel('Defender').selectOption('Moth');
    for (const [captain, partner] of [
      ['Vesper', 'Rook'],
      ['Moth', 'Wren'],
    ]) {
      await dialog(gm).getByRole('button', { name: 'Add partners' }).first().click();
      await gm
        .getByRole('group', { name: `${captain}'s partners` })
        .getByRole('checkbox', { name: partner })
        .check();
      await gm.getByLabel(`If ${captain}'s side wins`).fill(`${captain} and ${partner} keep the arcade`);
    }
    await dialog(gm).getByRole('radio', { name: '3' }).check();
    await expect(dialog(gm)).toContainText(/Expect about \d+ turns/);
    await expectAccessible(gm);
    await press(dialog(gm), 'Duel!');
    await expect(stage(ann)).toContainText('Moth and Wren keep the arcade');
    await roll(vesper, 9);
    for (const id of [moth, vesper, moth, rook, wren]) await roll(id, 8);
    await table.dice(10);
    await press(move(ann), /Final roll.*Card Games|Card Games.*final/i);
    await expect
      .poll(async () => (await table.view()).duel)
      .toMatchObject({ winner: vesper, ending: 'victory' });
  });

  await test.step('the first round of eight runs at once', async () => {
    await choose(tools(gm), 'More GM tools', 'Open a tournament');
    await dialog(gm).getByLabel('Title').fill('The Midnight Cup');
    await press(dialog(gm), 'All the rest');
    await expectAccessible(gm);
    await press(dialog(gm), 'Make the draw');
    await expect(stage(ann).getByRole('list', { name: 'Quarter-finals' })).toContainText(
      'Vesper against Dahlia',
    );
    await expectAccessible(ann);
    await press(move(gm), 'Start 4 matches');
    await expect.poll(async () => runningDuels(await table.view()).length).toBe(4);
    expect(Object.keys((await table.view()).autopilot).sort()).toEqual(npcs.toSorted());
    // The GM takes them back, so that the table holds still while it is compared.
    for (const characterId of npcs)
      await table.gm.send({ type: 'character.autopilot', characterId, on: false });
  });

  await test.step('the server restarts, and a player plays on in the page that she had open', async () => {
    const before = await table.view();
    await site.kill();
    await site.start();
    expect(await table.view()).toEqual(before);
    await table.dice(6);
    await press(move(ann), 'Roll Card Games');
    await expect(log(gm)).toContainText('6 is above 5');
  });

  await test.step('the room is exported, and finished on another server', async () => {
    await choose(gm.getByRole('banner'), 'Table menu', 'Export');
    const [download] = await Promise.all([
      gm.waitForEvent('download'),
      press(dialog(gm), 'Download the table file'),
    ]);
    const { url } = otherSite;
    const api = new Api({ url, locale: 'en' });
    const imported = await fetch(`${url}/api/rooms/import`, {
      method: 'POST',
      headers: { 'content-type': 'application/octet-stream' },
      body: readFileSync(await download.path()),
    });
    expect(imported.status).toBe(201);
    const key = await imported.json();
    const view = async () => (await api.view(key)).value.view;
    expect((await view()).tournament).toEqual((await table.view()).tournament);

    const moved = await visit(links.seat(url, key.roomId, key.token));
    const connection = new Connection({ url, roomId: key.roomId, token: key.token, locale: 'en' });
    const send = async (command: NewCommand) =>
      expect(await connection.send(command)).toMatchObject({ ok: true });
    for (const [count, start] of [
      [4, 'Start 2 matches'],
      [2, 'Start Vesper vs Rook'],
      [1, null],
    ] as const) {
      await expect.poll(async () => runningDuels(await view()).length).toBe(count);
      for (const { duelists } of runningDuels(await view()))
        await send({ type: 'duel.concede', characterId: duelists[1] });
      if (start) await press(move(moved), start);
    }
    connection.close();
    await expect(log(moved)).toContainText('Vesper is the champion of The Midnight Cup');
    expect(matchesOf((await view()).tournament).map(({ ending }) => ending)).toEqual(Array(7).fill('duel'));

    await press(tools(moved), 'Tournament');
    await expectAccessible(moved);
    await dialog(moved).getByRole('link', { name: 'Vesper beat Dahlia: replay' }).click();
    await expect(stage(moved)).toContainText('Dahlia goes through to the next round');
  });
});
