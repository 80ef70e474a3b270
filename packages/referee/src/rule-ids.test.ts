import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const sorted = (ids) => [...new Set(ids)].sort();

test('the rules in docs/rules.md are exactly those that test titles cite', () => {
  const documented = read('../../../docs/rules.md').match(/(?<=^\| )[A-Z]\d+(?= +\|)/gm);
  const cited = readdirSync(new URL('.', import.meta.url), { recursive: true })
    .filter((path) => path.endsWith('.test.ts'))
    .flatMap((path) => read(path).match(/(?<=(?:test|\))\(\s*')[A-Z]\d+(?:, [A-Z]\d+)*(?=: )/g) ?? [])
    .flatMap((ids) => ids.split(', '));
  expect(documented).toContain('T1');
  expect(sorted(cited)).toEqual(documented.sort());
});
