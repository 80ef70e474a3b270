import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from './registry';

test("the games' rules pages between them cover every documented rule", async () => {
  const manual = readFileSync(join(import.meta.dirname, '../../../../../docs/rules.md'), 'utf8');
  const ids = [];
  for (const { load } of Object.values(games)) {
    const { default: rulebook } = await (await load()).default.loadRulebook();
    ids.push(...rulebook().parts.flatMap(({ rules }) => rules.flatMap((rule) => rule.ids.split(' '))));
  }
  expect(new Set(ids)).toEqual(new Set(manual.match(/(?<=^\| )[A-Z]\d+(?= +\|)/gm)));
});
