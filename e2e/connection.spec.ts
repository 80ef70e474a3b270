import {
  chatBox,
  dialog,
  expect,
  expectAccessible,
  expectBoxes,
  log,
  move,
  press,
  talkTo,
  test,
} from './support';

test('after kill -9 and a restart, every browser returns by itself, and a resent command acts once', async ({
  visit,
  table,
  site,
}) => {
  const { vesper } = await table.firstTurn();
  const pages = await Promise.all(
    [table.gm.link, table.ann.link, table.bob.link, table.watchLink].map((link) => visit(link)),
  );
  const [, ann, bob] = pages;
  const roll = {
    id: crypto.randomUUID(),
    type: 'roll.make',
    characterId: vesper,
    stat: 'cardGames',
    narration: 'Only once',
  } as const;
  await table.dice(10);
  await table.ann.send(roll);
  for (const page of pages) await expectBoxes(page, { Vesper: 2, Rook: 0 });
  await expect(move(bob).getByRole('button', { name: 'Roll Bullshit' })).toBeVisible();

  await site.kill();
  try {
    for (const page of pages) await expect(page.getByText('Offline. Reconnecting…')).toBeVisible();
    await press(ann, 'Sheet of Vesper');
    await expect(ann.getByText('This opens once the connection is back.')).toBeVisible();
  } finally {
    await site.start();
  }
  await table.ann.send(roll);

  for (const page of pages) {
    await expect(page.getByText('Offline. Reconnecting…')).toBeHidden();
    await expectBoxes(page, { Vesper: 2, Rook: 0 });
    await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
    await expect(log(page).getByText('Only once')).toHaveCount(1);
  }
  await expect(dialog(ann)).toContainText('Deck Theme');
  await table.dice(1);
  await press(move(bob), 'Roll Bullshit');
  for (const page of pages) await expectBoxes(page, { Vesper: 2, Rook: 1 });
});

test('a roll and lines made offline wait in sight, and arrive in order and once, across a reload', async ({
  visit,
  table,
}) => {
  await table.firstTurn();
  const [ann, bob] = [await visit(table.ann.link), await visit(table.bob.link)];
  const type = async (text: string) => {
    await chatBox(ann).fill(text);
    await chatBox(ann).press('Enter');
    await expect(chatBox(ann)).toHaveValue('');
  };
  await chatBox(ann).fill('From the tunnel');
  await chatBox(ann).waitFor();
  await ann.context().setOffline(true);
  await expect(ann.getByText('Offline. Reconnecting…')).toBeVisible();

  await table.dice(10);
  await press(move(ann), 'Roll Card Games');
  await press(move(ann), 'Roll Card Games');
  await expect(ann.getByText('will be sent once it is back')).toBeVisible();
  await type('Hello all');
  await type('/r 2d6 luck');
  await talkTo(ann, 'Whisper to Bob');
  await type('Psst');
  await expect(log(ann).locator('[data-waiting]')).toHaveText([
    /Hello all.*Everyone hears/s,
    /luck.*Everyone sees/s,
    /Psst.*only by Bob/s,
  ]);
  await expectAccessible(ann);
  await table.bob.send({ type: 'chat.send', text: 'Still there?' });

  const address = ann.url();
  await ann.goto('about:blank');
  await ann.context().setOffline(false);
  await ann.goto(address);
  const told = [/Still there/, /From the tunnel/, /Hello all/, /luck/, /Psst.*whisper to Bob/s];
  for (const page of [ann, bob])
    await expect(
      log(page)
        .getByRole('listitem')
        .filter({ hasText: /Still there|tunnel|Hello all|luck|Psst/ }),
    ).toHaveText(told);
  await expectBoxes(ann, { Vesper: 2 });
  await expect(chatBox(ann)).toHaveValue('');
});
