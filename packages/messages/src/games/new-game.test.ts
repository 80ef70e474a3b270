import { TestTable } from '@plot-armor/referee/testing';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readyMades } from '../cast';
import { gameName, logLine, periodName, refusalText } from '../index';
import { games } from './index';

beforeAll(() => {
  games.coins = {
    name: () => 'Coins',
    story: ({ number }) => `Purse ${number}`,
    stats: { luck: () => 'Luck' },
    rollResult: ({ successes }) => (successes ? 'heads' : 'tails'),
  };
});

afterAll(() => delete games.coins);

test('one entry in the registry words a game with a stat of its own', () => {
  const { view } = new TestTable('childrens-card-games');
  const room = { ...view.room, ruleset: 'coins' };
  const roll = {
    type: 'roll.made',
    characterId: 'a',
    purpose: 'turn',
    stat: 'luck',
    dice: [2, 2, 2],
    successes: 1,
  };

  expect(logLine(roll, { ...view, room }, 'en')).toMatchObject({
    text: 'Someone rolls Luck: heads',
    tags: [],
  });
  expect(refusalText({ code: 'wrong_stat', values: { stat: 'luck' } }, 'en')).toBe(
    'This roll must use Luck.',
  );
  expect([gameName('coins'), periodName('coins', 'story', 2)]).toEqual(['Coins', 'Purse 2']);
  expect(readyMades('coins', 'en')).toEqual([]);
});
