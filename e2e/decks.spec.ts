import { expect, reader, test } from './support';

test('C13: a Trap with no trigger, a fifth copy and a 61st card are refused at their fields, and the card stays typed', async ({
  table,
  visit,
}) => {
  const characterId = await table.character(table.ann, {});
  const ann = await reader(visit(table.ann.link));
  const copies = ann.dialog.getByRole('group', { name: 'Copies' }).getByRole('alert');
  await table.dice(7);
  await ann.press('cast_build_deck');
  await ann.press('decks_roll', { number: 5 });
  await expect(ann.dialog).toContainText('7 on the die + number 5');

  await ann.press('decks_write');
  await ann.field('decks_card_name').fill('Pitfall');
  await ann.choose('Trap');
  await ann.choose('×4');
  await ann.press('decks_add');
  await expect(ann.field('decks_trigger')).toHaveAccessibleDescription('A Trap needs a trigger.');
  await ann.page.reload();
  await ann.press('cast_build_deck');
  await ann.press('decks_write');
  await ann.field('decks_trigger').fill('Anyone takes a step');
  await ann.confirm('decks_add');
  await expect(ann.dialog).toContainText('Mystery cards: 56 of 60');
  await expect(ann.dialog).toContainText('Allowance left: 11');

  await ann.press('decks_write');
  await ann.field('decks_card_name').fill('PITFALL');
  await ann.press('decks_add');
  await expect(copies).toHaveText('A deck holds at most 4 copies of a card.');

  await table.gm.send({ type: 'downtime.set', on: true });
  const cards = Array.from({ length: 14 }, (_, index) => ({
    name: `Owl ${index}`,
    kind: 'spell',
    copies: 4,
  }));
  await table.ann.send({ type: 'deck.write', characterId, cards });
  await ann.field('decks_card_name').fill('One too many');
  await ann.press('decks_add');
  await expect(copies).toHaveText('A deck has 60 cards. Places left: 0.');
  await expect(ann.field('decks_card_name')).toHaveValue('One too many');
});

test('C15: a deck says when it is spent, in downtime or locked, and others see only its revealed cards', async ({
  table,
  visit,
}) => {
  const cards = ['Owl', 'Moth', 'Lantern'].map((name) => ({ name, kind: 'creature' }));
  await table.dice(1);
  const vesper = await table.character(table.ann, { number: 2 }, { cards });
  const rook = await table.character(table.bob, { name: 'Rook' });
  const ann = await reader(visit(table.ann.link));
  const bob = await reader(visit(table.bob.link));
  for (const person of [ann, bob]) await person.openSheet('Vesper', 'decks_deck');
  const state = ann.dialog.getByRole('status').first();
  await expect(state).toContainText('The allowance is used up');
  await expect(ann.button('decks_write')).toBeDisabled();

  await ann.press('decks_edit', { name: 'Owl' });
  await ann.field('decks_text').fill('Sees through bluffs');
  await ann.confirm('common_save');
  await ann.press('decks_reveal', { name: 'Owl' });
  await ann.confirm('sheets_reveal');
  await expect(bob.dialog).toContainText('Sees through bluffs');
  await expect(bob.dialog).not.toContainText('Moth');

  await ann.press('decks_erase', { name: 'Lantern' });
  await ann.confirm('decks_erase_action');
  await expect(ann.dialog).toContainText('Allowance left: 1');
  await table.gm.send({ type: 'downtime.set', on: true });
  await expect(state).toContainText('It is downtime');
  await table.gm.send({ type: 'duel.start', duelists: [vesper, rook], stakes: { win: 'Yes', lose: 'No' } });
  await expect(state).toContainText('Locked until the duel ends');
  await expect(ann.button('decks_edit', { name: 'Owl' })).toBeHidden();
});
