import { rulesets } from '@plot-armor/referee';
import { expect, test } from 'vitest';
import { choose, itemsOf, press } from '$testing/dialog';
import { CastTable, STAKES } from '$testing/tables';
import { speakAs, yourMove } from '$testing/your-move';

const [CARDS, SHADOWS] = rulesets;
const MENU = 'Moth’s lines';

test.each([
  [CARDS, 'cardGames', 'Roll Card Games', [10], [9]],
  [SHADOWS, 'friendship', 'Roll Friendship', [6, 6], [6, 1]],
])(
  'T11: in %s the GM sends a line with a move, and says another at once',
  async (ruleset, stat, roll, high, low) => {
    const table = new CastTable(ruleset);
    const { gm, moth, vesper } = table;
    const lines = { opening: ['Hello, {foe}.'], move: ['Go, {card}!'], success: ['{card} did that.'] };
    table.send(gm, {
      type: 'character.edit',
      characterId: moth,
      lines,
      sheet: ruleset === SHADOWS ? { cards: ['Dust'] } : {},
    });
    if (ruleset === CARDS)
      table.send(gm, { type: 'card.write', characterId: moth, card: { name: 'Dust', kind: 'spell' } });
    table.send(gm, { type: 'duel.start', duelists: [moth, vesper], stakes: STAKES });
    table.send(gm, { type: 'roll.make', characterId: moth, stat }, ...high);
    table.send(gm, { type: 'roll.make', characterId: vesper, stat }, ...low);
    const { page, panel } = await yourMove(table, gm);
    expect((await itemsOf(MENU, panel))[0]).toBe('Go, …! Pick a card first');

    await press('Play Dust', panel);
    await choose(MENU, 'Go, Dust!', panel);
    await press(roll, panel);
    expect(table.log.findLast(({ event }) => event.type === 'roll.made').event).toMatchObject({
      narration: 'Go, Dust!',
    });

    page.catchUp();
    await speakAs(panel, 'Moth');
    await choose(MENU, 'Hello, Vesper.', panel);
    await choose(MENU, 'Dust did that.', panel);
    expect(table.log.at(-1).event).toMatchObject({ type: 'chat.sent', as: moth, text: 'Dust did that.' });
    expect(panel.querySelector('textarea').value).toBe('Hello, Vesper.');
    page.catchUp();
    expect(await itemsOf(MENU, panel)).toEqual(expect.arrayContaining(['Go, Dust! Said', 'Hello, Vesper.']));
  },
);
