import { consequencesOfEnd, spans } from '../../index';
import { sampleCardGamesSheet, TestTable } from '../../testing';
import { expect, test } from 'vitest';

const cases = spans.flatMap((span) => [0, 1, 2].map((rerolls) => [span, rerolls] as const));

test.each(cases)(
  'T2: the preview of a %s end is what happens to a failure after %i rerolls',
  (span, rerolls) => {
    const table = new TestTable('childrens-card-games');
    const characterId = table.make(table.ann, { type: 'character.create', sheet: sampleCardGamesSheet() });
    table.send(table.bob, { type: 'character.create', sheet: sampleCardGamesSheet({ name: 'Unhurt' }) });
    table.send(table.ann, { type: 'roll.make', characterId, stat: 'cardGames' }, 1);
    for (const box of (['shtick', 'luckyDraw'] as const).slice(0, rerolls))
      table.send(table.ann, { type: 'roll.reroll', characterId, box }, 1);

    const [preview, ...others] = consequencesOfEnd(table.view, span);
    const events: any[] = table.send(table.gm, { type: `${span}.end` });

    const settled = events.find(({ type }) => type === 'roll.settled');
    const recovered = events.find(({ type }) => type === 'character.recovered');
    const summary = (recovery) =>
      recovery && [recovery.healed.map(({ severity }) => severity), recovery.refreshed, recovery.revived];
    expect(others).toEqual([]);
    expect(preview.accepts).toEqual({ injury: settled.injury?.severity ?? null });
    expect(summary(preview.recovers)).toEqual(summary(recovered ?? null));
  },
);
