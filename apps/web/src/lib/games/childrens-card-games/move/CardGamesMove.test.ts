import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { expect, test } from 'vitest';
import { buttonsOf, fieldOf, press, tick, type } from '$testing/controls';
import { CastTable, STAKES } from '$testing/tables';
import { yourMove } from '$testing/your-move';

const { body } = document;

/** Cy's Wren, who has a Creature, is about to take the first turn against Rook. */
async function firstTurn() {
  const table = new CastTable();
  const cy = table.seat('Cy');
  const cards = [{ name: 'Tin Heron', kind: 'creature', copies: 2 }];
  const wren = table.make(cy, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Wren' }),
    cards,
  });
  const start = () => {
    table.send(table.gm, { type: 'duel.start', duelists: [wren, table.rook], stakes: STAKES });
    table.roll(wren, 'cardGames', 9);
    table.roll(table.rook, 'cardGames', 8);
  };
  start();
  return { table, wren, start, ...(await yourMove(table, cy)) };
}

/** Vesper has failed a roll and this many rerolls. */
async function failed(rerolls) {
  const table = new CastTable();
  const fail = () => {
    table.roll(table.vesper, 'cardGames', 1);
    for (const box of table.view.characters[table.vesper].rerolls.slice(0, rerolls))
      table.send(table.ann, { type: 'roll.reroll', characterId: table.vesper, box }, 1);
  };
  fail();
  return { table, ...(await yourMove(table, table.ann)) };
}

test('a Creature on the field is picked to attack with', async () => {
  const { table, wren, page, panel } = await firstTurn();
  expect(buttonsOf(panel, 'Attack')).toHaveLength(0);
  table.send(table.gm, { type: 'roll.make', characterId: wren, stat: 'cardGames', cards: [`${wren}.1`] }, 9);
  table.roll(table.rook, 'cardGames', 9);
  page.catchUp();
  await press(panel, 'Attack');
  await press(body, 'Tin Heron');
  expect(panel.textContent).toContain('Tin Heron attacks');
  page.link.faces = [9];
  await press(panel, 'Roll Card Games');
  expect(table.view.duel.beat.cards).toMatchObject([{ name: 'Tin Heron', attacks: true }]);
});

test('picked cards do not carry into the next duel', async () => {
  const { table, start, page, panel } = await firstTurn();
  await press(panel, 'Play a card');
  await press(body, 'Play');
  expect(buttonsOf(panel, 'Take back Tin Heron')).toHaveLength(1);
  table.send(table.gm, { type: 'duel.cancel' });
  start();
  page.catchUp();
  expect(buttonsOf(panel, 'Play a card')).toHaveLength(1);
  expect(buttonsOf(panel, 'Take back')).toHaveLength(0);
});

test("C15: a mystery card's words stay through a failure, and go once a reroll writes it", async () => {
  const { table, page, panel } = await firstTurn();
  const failToWrite = async () => {
    page.link.faces = [10];
    await press(body, 'Roll Bullshit');
  };
  const reopen = async () => {
    table.roll(table.rook, 'cardGames', 9);
    page.catchUp();
    await press(panel, 'Mystery card');
    return fieldOf(body, 'mystery-name').value;
  };
  await press(panel, 'Mystery card');
  type(body, 'mystery-name', 'Second Moon');
  await failToWrite();
  await press(panel, 'Accept the failure');
  expect(await reopen()).toBe('Second Moon');
  await failToWrite();
  page.link.faces = [1];
  await press(panel, 'Reroll 1');
  expect(await reopen()).toBe('');
});

test('C11: the injury that a reroll deals has the kind and note written for it', async () => {
  const { table, page, panel } = await failed(1);
  tick(panel, 'social');
  type(panel, 'injury-note', 'Laughed at');
  page.link.faces = [10];
  await press(panel, 'Reroll 2');
  expect(table.view.characters[table.vesper].injuries).toMatchObject([
    { kind: 'social', note: 'Laughed at' },
  ]);
});

test('C11: a note that was never sent does not come back for the next injury', async () => {
  const { table, page, panel } = await failed(1);
  type(panel, 'injury-note', 'Laughed at');
  table.send(table.gm, { type: 'roll.accept', characterId: table.vesper });
  page.catchUp();
  page.link.faces = [1];
  await press(panel, 'Roll Card Games');
  page.link.faces = [1];
  await press(panel, 'Reroll 1');
  expect(fieldOf(panel, 'injury-note').value).toBe('');
});

test('accepting a failure tells the table what was typed', async () => {
  const { table, panel } = await failed(0);
  type(panel, 'narration', 'Not like this!');
  await press(panel, 'Accept the failure');
  expect(table.view.characters[table.vesper].pending).toBeNull();
  expect(table.view.stage.lines).toMatchObject([{ characterId: table.vesper, text: 'Not like this!' }]);
  expect(fieldOf(panel, 'narration').value).toBe('');
});

test("C12: death's offer ends with the story", async () => {
  const { table, page, panel } = await failed(3);
  expect(buttonsOf(panel, 'Choose death')).toHaveLength(1);
  table.send(table.gm, { type: 'story.end' });
  page.catchUp();
  expect(buttonsOf(panel, 'Choose death')).toHaveLength(0);
});

test.each([
  [['shtick'], 'a real lift', 1],
  [undefined, 'only for show', 0],
])('D8: a failed cheer has a ladder only where it could help (%s)', async (rerolls, words, ladders) => {
  const table = new CastTable();
  table.send(table.gm, { type: 'settings.change', settings: { cheersHelp: true } });
  if (rerolls) table.send(table.gm, { type: 'character.correct', characterId: table.rook, rerolls });
  table.send(table.gm, { type: 'duel.start', duelists: [table.moth, table.rook], stakes: STAKES });
  const { page, panel } = await yourMove(table, table.ann);
  expect(panel.textContent).toContain(words);
  page.link.faces = [1];
  await press(panel, 'Roll Friendship');
  expect(buttonsOf(panel, 'Reroll')).toHaveLength(ladders);
  await press(panel, 'Accept the failure');
  expect(table.view.characters[table.vesper].pending).toBeNull();
});
