import { expect, test } from 'vitest';
import { reachOf } from './reach';

test.each([
  ['http://localhost:3000', 'machine'],
  ['http://127.0.0.1:3000', 'machine'],
  ['http://[::1]:3000', 'machine'],
  ['http://0.0.0.0:3000', 'machine'],
  ['http://192.168.1.20:3000', 'network'],
  ['http://10.0.0.7', 'network'],
  ['http://172.20.0.2', 'network'],
  ['http://laptop.local:3000', 'network'],
  ['http://laptop:3000', 'network'],
  ['http://172.32.0.2', 'anywhere'],
  ['https://localhost.example.com', 'anywhere'],
  ['https://10.example.com', 'anywhere'],
])('a link on %s reaches: %s', (origin, reach) => {
  expect(reachOf(origin)).toBe(reach);
});
