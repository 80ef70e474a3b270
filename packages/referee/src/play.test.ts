import { expect, test } from 'vitest';
import { commandRules, inconsistencies } from './decide';
import { rulesets } from './room/settings';
import { RandomPlayer, TestTable } from './testing';
test.each(rulesets)(
  'random play in %s stays consistent and reaches every command',
  (ruleset) => {
    const accepted = new Set();
    for (let seed = 0; seed < 6; seed++) {
      const table = new TestTable(ruleset, `${seed}`);
      const player = new RandomPlayer(table, `${seed}`);
      for (let step = 0; step < 600; step++) {
        const { move, decision } = player.step();
        if (move && decision.ok) accepted.add(move.command.type);
        expect(inconsistencies(table.state), `seed ${seed}, step ${step}: ${JSON.stringify(move)}`).toEqual(
          [],
        );
      }
    }
    expect([...commandRules[ruleset].keys()].filter((type) => !accepted.has(type))).toEqual([]);
  },
  60_000,
);
