import { expect, expectAccessible, PHONE, press, stage, test } from './support';
import { overlayLink, STREAM } from './support/stream';

const HERON = {
  name: 'Tin Heron',
  kind: 'creature',
  text: `${'It stands very still. '.repeat(9)}Then it strikes.`,
};
const WHOLE = { ratio: 0.99 };

test('on a phone a duel is one picture with its words, also with the keyboard up', async ({
  visit,
  table,
}) => {
  const { vesper } = await table.firstTurn({ cards: [HERON] });
  await table.dice(9);
  const move = { characterId: vesper, cards: [`${vesper}.1`], narration: 'Take wing!' };
  await table.ann.send({ type: 'roll.make', stat: 'cardGames', ...move });
  const page = await visit(table.watchLink, PHONE);
  const picture = [
    stage(page).getByRole('heading', { name: 'Vesper' }),
    stage(page).getByRole('heading', { name: 'Rook' }),
    stage(page).getByRole('img', { name: /^Vesper: 2 of 3/ }),
    stage(page).getByRole('img', { name: 'd10: 9' }),
    stage(page).getByRole('group', { name: 'Dialogue' }),
  ];
  for (const part of picture) await expect(part).toBeInViewport(WHOLE);
  await expectAccessible(page);

  await press(stage(page), 'Stakes and cards');
  await expect(page.getByRole('dialog')).toContainText(/Rook hands over the key.*Win chance.*Tin Heron/s);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await stage(page).evaluate((box) => (box.style.cssText = 'flex: none; height: 200px'));
  for (const part of picture) await expect(part).toBeInViewport(WHOLE);
});

test('the overlay shows long stakes and a held card in full', async ({ visit, table }) => {
  const { vesper } = await table.firstTurn({ cards: [HERON] });
  const win = `${'The league is closed for a year. '.repeat(8)}Nobody minds.`;
  await table.gm.send({ type: 'duel.raise', win });
  await table.ann.send({ type: 'move.declare', characterId: vesper, cards: [`${vesper}.1`] });
  const page = await visit(overlayLink(table), { viewport: STREAM.viewport });
  const card = stage(page).getByRole('group', { name: 'Cards of this move' }).getByText(HERON.text);
  for (const words of [card, stage(page).getByText(win)]) {
    await expect(words).toBeInViewport(WHOLE);
    expect(await words.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThan(2);
  }
});
