import { expect, test } from 'vitest';
import { dialog, fill, press, tick, wordsOf } from '$testing/dialog';
import { CastTable } from '$testing/tables';
import { wholeTable } from '$testing/whole-table';

test('C18: a secret crush is for its owner until revealed; an injury is described; a character retires and returns', async () => {
  const table = new CastTable();
  table.send(table.gm, {
    type: 'character.correct',
    characterId: table.vesper,
    injuries: [{ severity: 'minor' }],
  });
  const openTies = async (seatId) => {
    const person = await wholeTable(table, seatId);
    await press('Sheet of Vesper', await person.at('cast'));
    await press('Relationships');
    return { ...person, sheet: dialog() };
  };
  const watcher = await openTies(null);
  const watched = async () => (await watcher.at(), wordsOf(watcher.sheet));

  const ann = await openTies(table.ann);
  tick('secret crush');
  await press('Add relationship');
  expect(wordsOf(ann.sheet.querySelector('.tie .badge'))).toBe('Secret');
  await press('Sheet');
  await press('Edit this injury');
  tick('social');
  fill('What happened', 'Blushed on live television');
  await press('Save');
  expect(await watcher.reads('log')).toContain('Blushed on live television');
  expect(await watched()).toContain('No ties that you know of.');

  await press('Relationships');
  await press('Reveal');
  await press('Reveal');
  expect(await watched()).toMatch(/Rook\s*secret crush/);
  await press('Sheet', watcher.sheet);
  expect(await watched()).toContain('minor social injury');
  const buttons = [...watcher.sheet.querySelectorAll('button:not([role=tab])')];
  expect(buttons.map((button) => button.getAttribute('aria-label'))).toEqual(['Close']);

  await press('Sheet');
  await press('Retire');
  await press('Retire');
  const hasFace = async () =>
    (await watcher.at('cast')).querySelector('[aria-label="Sheet of Vesper"]') !== null;
  expect(await hasFace()).toBe(false);
  await press('Return to the stage');
  expect(await hasFace()).toBe(true);
});

test('S6: Retire asks first and names who gets the Protagonist’s role, and is not offered in a duel', async () => {
  const table = new CastTable('shadows-and-friendship');
  for (const characterId of [table.vesper, table.rook])
    table.send(table.gm, {
      type: 'character.edit',
      characterId,
      sheet: { role: 'plot-armored-protagonist' },
    });
  const ann = await wholeTable(table, table.ann);
  await press('Sheet of Vesper', await ann.at('cast'));
  await press('Retire');
  expect(wordsOf(dialog())).toContain('Rook becomes the Protagonist without a duel.');
  await press('Cancel');
  expect(table.view.protagonist).toBe(table.vesper);
  table.duel();
  await ann.at();
  expect(wordsOf(dialog())).not.toContain('Retire');
});
