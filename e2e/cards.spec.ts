import {
  chatBox,
  CHINESE,
  expect,
  expectAccessible,
  expectBoxes,
  log,
  move,
  press,
  stage,
  stopClock,
  test,
} from './support';

const cards = [
  { name: 'Tin Heron', kind: 'creature', text: 'Stands very still.', copies: 1 },
  {
    name: 'Small Print',
    kind: 'trap',
    text: 'The attack is void.',
    trigger: 'A Creature attacks',
    copies: 1,
  },
];

test('C15, C16, C17: a Trap answers a declared move, and a Bullshit roll writes a card', async ({
  visit,
  table,
}) => {
  await table.firstTurn({ cards });
  await table.dice(7, 1, 2);
  const [ann, bob] = [await visit(table.ann.link), await visit(table.bob.link)];

  await press(move(ann), 'Set Small Print face down');
  await expectAccessible(ann);
  await press(move(ann), 'Roll Card Games');
  await expect(move(ann).getByRole('button', { name: 'Flip Small Print' })).toBeVisible();
  await expect(stage(bob).getByRole('group', { name: 'Field of Vesper' })).toContainText('Face-down card');

  await press(move(bob), 'Play Tin Heron');
  await expect(move(bob).getByRole('paragraph')).toContainText('Stands very still.');
  await chatBox(bob).fill('Tin Heron, attack!');
  // Bob's time stands still, so Ann's moment to answer lasts however slow this machine is.
  await stopClock(bob);
  await press(move(bob), 'Roll Card Games');
  await expect(move(bob)).toContainText('Vesper has a moment to flip a Trap');
  await expect(stage(ann)).toContainText('Tin Heron, attack!');
  await expect(move(ann).getByRole('button', { name: 'Pass' })).toBeVisible();
  await expectAccessible(ann);
  await press(move(ann), 'Flip Small Print');
  await expect(log(bob)).toContainText('Vesper flips a Trap');
  await expect(move(bob)).toContainText('A Trap! Answer it, then roll');
  await bob.clock.resume();

  await press(move(bob), 'Roll Card Games');
  await press(move(bob), 'Accept the failure');
  await press(stage(bob), 'Graveyard of Rook 1');
  await expect(bob.getByRole('dialog')).toContainText('Tin Heron');
  await expectAccessible(bob);
  await press(bob, 'Bring it back');
  await expect(stage(ann).getByRole('group', { name: 'Field of Rook' })).toContainText('Tin Heron');

  await press(move(ann), 'Make one up');
  await ann.getByLabel('What it does').fill('Wins arguments.');
  await press(move(ann), 'Roll Bullshit');
  await expect(ann.getByLabel('Name of the new card')).toHaveAttribute('aria-invalid', 'true');
  await expect(ann.getByLabel('What it does')).toHaveValue('Wins arguments.');
  await expectAccessible(ann);
  await ann.getByLabel('Name of the new card').fill('Last Word');
  await press(move(ann), 'Roll Bullshit');
  await expect(stage(ann).getByRole('group', { name: 'Field of Vesper' })).toContainText('Last Word');
  await expectBoxes(ann, { Vesper: 3, Rook: 0 });
});

test('T5, C10, C11, C12: the ladder names each risk first, down to a chosen death', async ({
  visit,
  table,
}) => {
  const characterId = await table.character(table.ann, { name: 'Vesper' });
  const stakes = { win: 'She clears the gap', lose: 'She falls', sealed: true };
  await table.gm.send({ type: 'conflict.open', characterId, stakes, stat: 'cardGames' });
  const [ann, chinese] = [await visit(table.ann.link), await visit(table.ann.link, CHINESE)];

  await table.dice(1, 2, 1, 2, 3, 4);
  await press(move(ann), 'Roll Card Games');
  await move(ann).getByLabel('Reroll box to spend').selectOption({ label: 'A Lucky Draw' });
  await expect(move(ann)).toContainText('If it fails and you stop: goal missed · minor injury');
  await press(move(ann), 'Reroll 1 of 3');
  await move(ann).getByLabel('social').check();
  await move(ann).getByLabel('What is the injury?').fill('Everyone saw');
  await expectAccessible(ann);
  await expect(move(chinese)).toContainText('就此收手');
  await expectAccessible(chinese);
  await press(move(ann), 'Accept the failure');
  await expect(stage(ann).getByRole('article')).toContainText('She falls');
  const hurt = (await table.view()).characters[characterId];
  expect(hurt.injuries).toMatchObject([{ severity: 'minor', kind: 'social', note: 'Everyone saw' }]);
  expect(hurt.rerolls).not.toContain('luckyDraw');

  await press(move(ann), 'Roll a stat');
  await press(move(ann), 'Roll Card Games');
  await press(move(ann), 'Reroll 1 of 3');
  await press(move(ann), 'Reroll 2 of 3');
  await expect(move(ann)).toContainText('A third reroll cannot win the goal.');
  await press(move(ann), 'Reroll 3 of 3');
  await press(move(ann), 'Choose death');
  await ann.getByLabel('The last scene').fill('She smiles, and lets go.');
  await expectAccessible(ann);
  await press(ann, 'This is the end');
  await expect(log(chinese)).toContainText('She smiles, and lets go.');
  await expect(move(ann).getByRole('button', { name: 'New character' })).toBeVisible();
});
