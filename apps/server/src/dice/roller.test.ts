import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { diceFrom } from './real-dice';
import { withFreeDice } from './roller';

vi.mock('./free-dice', () => {
  throw new Error('The dice library was loaded on the playing thread.');
});

const seeded = (seed) => diceFrom('00'.repeat(32), (bytes) => Buffer.alloc(bytes, seed));
const roll = (line, seed = 1) => withFreeDice(seeded(seed), (dice) => dice.free(line));

test('rolls that are asked for at once are made in another thread, and each gets its own answer', async () => {
  const lines = ['1d1+1', `(((${'1 + '.repeat(49)}`, '101d6', '3d1 luck'];
  expect(await Promise.all(lines.map((line) => roll(line)))).toEqual([
    { notation: '1d1+1', label: '', dice: [1], total: 2, detail: '[1]+1' },
    'bad_notation',
    'too_many_dice',
    { notation: '3d1', label: 'luck', dice: [1, 1, 1], total: 3, detail: '[1, 1, 1]' },
  ]);
});

test("the faces come from the room's own chance", async () => {
  const { dice } = await roll('100d6');
  expect(new Set(dice)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect((await roll('100d6')).dice).toEqual(dice);
  expect((await roll('100d6', 2)).dice).not.toEqual(dice);
});

test('a command with no free roll is decided once', async () => {
  const decide = vi.fn(() => 'decided');
  expect(await withFreeDice(seeded(1), decide)).toBe('decided');
  expect(decide).toHaveBeenCalledOnce();
});

test('the dice library gets a mathjs in which CVE-2026-40897 and CVE-2026-41139 are fixed', () => {
  const library = createRequire(import.meta.url).resolve('@dice-roller/rpg-dice-roller');
  const { version } = createRequire(library)('mathjs/package.json');
  expect(version.localeCompare('15.2.0', 'en', { numeric: true })).toBeGreaterThanOrEqual(0);
});
