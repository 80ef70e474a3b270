import { flushSync } from 'svelte';
import { expect, test } from 'vitest';
import { setBox, TalkBox } from '$lib/table/talk/talk-box.svelte';
import { TestPage } from '$testing/page';
import { CastTable, STAKES } from '$testing/tables';
import { Move } from './move.svelte';

async function moveOf(table, characterId) {
  const page = await TestPage.open(table, table.gm);
  const start = () => (
    setBox(new TalkBox(() => characterId)),
    new Move(() => page.room.view.characters[characterId])
  );
  return { page, move: page.make(start) };
}

test('D2, D5: a duelist rolls the opening, waits, takes turns, and may put off the final roll', async () => {
  const table = new CastTable();
  table.duel();
  const { page, move } = await moveOf(table, table.vesper);
  const purposes = [move.purpose];
  for (const id of Array(4).fill([table.vesper, table.rook]).flat()) {
    table.roll(id, 'cardGames', id === table.vesper ? 9 : 8);
    page.catchUp();
    purposes.push(move.purpose);
    if (move.purpose === 'final') break;
  }
  expect(purposes.slice(0, 4)).toEqual(['opening', null, 'turn', null]);
  expect(purposes.at(-1)).toBe('final');
  move.final = false;
  expect(move.purpose).toBe('turn');
});

test('D8, T5: a bystander cheers, unless it has a conflict to settle', async () => {
  const table = new CastTable();
  table.duel();
  table.roll(table.vesper, 'cardGames', 9);
  table.roll(table.rook, 'cardGames', 8);
  const { page, move } = await moveOf(table, table.moth);
  expect([move.purpose, move.side, move.stats]).toEqual(['cheer', table.vesper, ['friendship']]);
  table.send(table.gm, { type: 'conflict.open', characterId: table.moth, stakes: STAKES, stat: 'bullshit' });
  page.catchUp();
  expect([move.purpose, move.side, move.stats]).toEqual(['conflict', null, ['bullshit']]);
});

test('the words go with the roll and then leave the box, but stay after a refusal', async () => {
  const table = new CastTable();
  const { page, move } = await moveOf(table, table.vesper);
  move.box.speech.text = 'I draw!';
  expect(await move.roll('shadows')).toBe(false);
  flushSync();
  expect(move.box.speech.text).toBe('I draw!');
  page.link.faces = [9];
  expect(await move.roll('cardGames')).toBe(true);
  expect(table.logOf(null).findLast(({ type }) => type === 'roll.made')).toMatchObject({
    narration: 'I draw!',
    dice: [9],
  });
  expect(move.box.speech.text).toBe('');
});
