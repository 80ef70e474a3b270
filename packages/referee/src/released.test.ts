import { expect, test } from 'vitest';
import { evolve as releasedEvolve } from '../released/evolve-b04a40d.js';
import { rulesets } from './index';
import { present, startsOver } from './server';
import { RandomPlayer, TestTable } from './testing';

const stored = (value) => JSON.parse(JSON.stringify(value));

/** What a program written against the release reads of the main stage. */
function mainStage({ duel, conflicts }) {
  const { id, phase, turn, boxes, winner, stakes, called } = duel ?? {};
  return JSON.stringify([id, phase, turn, boxes, winner, stakes, called, conflicts]);
}

test.each(rulesets)(
  'the released evolve keeps the main stage of %s right, from today’s snapshots and events',
  (ruleset) => {
    const seen = new Set();
    for (let seed = 0; seed < 4; seed++) {
      const table = new TestTable(ruleset, `${seed}`);
      const player = new RandomPlayer(table, `${seed}`);
      const viewers = [null, table.ann];
      const snapshots = () => viewers.map((seatId) => stored(table.viewOf(seatId)));
      let folds = snapshots();
      for (let step = 0; step < 900; step++) {
        const { entries = [] } = player.step().decision;
        for (const { event } of entries) seen.add(event.type);
        if (entries.some(({ event }) => startsOver(event))) folds = snapshots();
        else
          folds = viewers.map((seatId, index) =>
            stored(entries.flatMap((entry) => present(table.state, entry, { seatId }) ?? [])).reduce(
              releasedEvolve,
              folds[index],
            ),
          );
        for (const fold of folds)
          expect(mainStage(fold), `seed ${seed}, step ${step}`).toBe(mainStage(table.view));
      }
    }
    const wanted = [
      'duel.teamed',
      'duel.left',
      'side.duel.moved',
      'side.duel.ended',
      'duel.featured',
      'duel.undone',
    ];
    expect(wanted.filter((type) => !seen.has(type))).toEqual([]);
  },
);
