import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startSite } from '../apps/server/test/site';
import { makeTable } from './support/table';
import { expect, test as base } from './support/test';
import { buildWithCoins } from './third-game/workspace';

const test = base.extend({
  coinsSite: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'plot-armor-coins-'));
      try {
        const site = await startSite({ entry: await buildWithCoins(folder) });
        await use(site);
        await site.stop();
      } finally {
        rmSync(folder, { recursive: true, force: true });
      }
    },
    { timeout: 600_000 },
  ],
});

test('a third game needs only its folders and registry lines, and plays a conflict and a duel with a cheer', async ({
  coinsSite,
  visit,
}) => {
  const table = await makeTable(coinsSite, 'coins');
  const { gm, ann, bob } = table;
  const create = (seat, name) => seat.send({ type: 'character.create', sheet: { name, number: 4 } });
  const [penny, mint, banker] = [
    await create(ann, 'Penny'),
    await create(bob, 'Mint'),
    await create(gm, 'Banker'),
  ];
  await gm.send({ type: 'settings.change', settings: { cheersHelp: true } });
  const [player, friend] = [await visit(ann.link), await visit(bob.link)];
  const stage = player.getByRole('region', { name: 'Stage' });
  const roll = async (page, face, name) => {
    await table.dice(face);
    await page.getByRole('button', { name }).press('Enter');
  };

  await gm.send({
    type: 'conflict.open',
    characterId: penny,
    stakes: { win: 'The vault opens', lose: 'The alarm rings' },
  });
  await expect(stage).toContainText('The alarm rings');
  await roll(player, 2, /Roll Nerve/);
  await expect(stage).toContainText('Heads');
  await expect(stage).toContainText('The vault opens');
  await expect(stage).not.toContainText('The alarm rings');

  const stakes = { win: 'The debt is void', lose: 'The debt doubles' };
  await gm.send({ type: 'duel.start', duelists: [penny, banker], stakes, track: 3 });
  const luck = async (seat, characterId, face) => {
    await table.dice(face);
    await seat.send({ type: 'roll.make', characterId, stat: 'luck' });
  };
  await luck(ann, penny, 6);
  await luck(gm, banker, 1);
  await friend.getByRole('button', { name: 'Cheer' }).click();
  await expect(friend.getByRole('radio', { name: 'Cheer Penny' })).toBeChecked();
  await roll(friend, 1, /Roll Nerve/);
  await expect(player.getByRole('log')).toContainText('Penny is tossed a coin');

  await luck(ann, penny, 5);
  await luck(gm, banker, 2);
  await roll(player, 4, /Final roll/i);
  await expect(stage).toContainText('Victory');
  const { duel, characters } = await table.view();
  expect(duel).toMatchObject({ winner: penny, boxes: { [penny]: 3, [banker]: 0 } });
  expect([characters[penny].coins, characters[mint].coins]).toEqual([1, 0]);
});
