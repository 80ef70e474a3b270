import { readyMades } from '@plot-armor/messages/cast';
import { rulesets } from '@plot-armor/referee';
import { decide } from '@plot-armor/referee/server';
import { TestTable } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { buttonsOf } from '$testing/controls';
import { press } from '$testing/dialog';
import { TestPage } from '$testing/page';
import Climb from './Climb.svelte';

test.each(rulesets)(
  'the ladder of %s leads from rival to rival up to the boss, and a loss is tried again',
  async (ruleset) => {
    const table = new TestTable(ruleset, undefined, false);
    const hero = table.make(table.gm, {
      type: 'character.create',
      ...readyMades(ruleset, 'zh-TW')[0].character,
    });
    const page = await TestPage.open(table, table.gm);
    const panel = page.show(Climb, { brief: false });
    const heading = () => (page.catchUp(), panel.querySelector('h2').textContent);
    function rivalConcedes(): void {
      const command = { id: table.nextId(), type: 'duel.concede', characterId: table.view.duel.duelists[1] };
      table.commit(decide(table.state, { ...table.inputs, seatId: null, autopilot: true, command }));
    }

    await press('Duel', panel);
    table.send(table.gm, { type: 'duel.concede', characterId: hero });
    const headings = [heading()];
    for (const words of ['Try', 'Duel', 'Duel', 'Duel', 'Duel', 'Duel']) {
      await press(words, panel);
      rivalConcedes();
      headings.push(heading());
    }
    expect(headings.map((text) => text.split(':')[0])).toEqual([
      ...[1, 2, 3, 4, 5].map((number) => `Rival ${number} of 6`),
      'The boss',
      'You have climbed the whole ladder!',
    ]);
    expect(headings.join()).not.toContain(readyMades(ruleset, 'en')[0].character.sheet.name);
    expect(buttonsOf(panel, 'Export')).toHaveLength(1);
  },
);
