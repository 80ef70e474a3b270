import { expect, test } from 'vitest';
import { percents } from './percent';

test.each([
  [0.6041, ['60%', '40%']],
  [0.505, ['51%', '49%']],
  [0.9991, ['99%', '1%']],
  [0.0004, ['1%', '99%']],
  [1, ['100%', '0%']],
])('%f reads %j', (chance, expected) => expect(percents(chance)).toEqual(expected));
