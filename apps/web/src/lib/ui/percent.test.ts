import { expect, test } from 'vitest';
import { percent, percents } from './percent';

test.each([
  [0.6041, ['60%', '40%']],
  [0.505, ['51%', '49%']],
  [0.9991, ['99%', '1%']],
  [0.0004, ['1%', '99%']],
  [1, ['100%', '0%']],
])('%f reads %j', (chance, expected) => expect(percents(chance)).toEqual(expected));

test('three dice that miss one time in 216 are not called certain', () => {
  expect([215 / 216, 1 / 216, 0.7 + 0.2 + 0.1, 0].map(percent)).toEqual(['99%', '1%', '100%', '0%']);
});
