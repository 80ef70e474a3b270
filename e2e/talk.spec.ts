import { chatBox, dialog, expect, log, PHONE, press, say, talkTo, test } from './support';

test('each message and free roll reaches those whom the box names', async ({ table, visit }) => {
  await table.character(table.ann, { name: 'Vesper' });
  const [gm, ann, watcher] = [
    await visit(table.gm.link),
    await visit(table.ann.link),
    await visit(table.watchLink),
  ];

  // The second pick takes the only name off again.
  await talkTo(ann, 'Whisper to Gwen');
  await talkTo(ann, 'Whisper to Gwen');
  await chatBox(ann).fill('Meant for Bob');
  await chatBox(ann).press('Enter');
  await expect(ann.getByRole('alert')).toHaveText('Pick who should hear this whisper.');
  await talkTo(ann, 'Whisper to Bob');
  await ann.reload();
  await expect(chatBox(ann)).toHaveValue('Meant for Bob');
  await expect(ann.getByText('Heard only by Bob')).toBeVisible();
  await chatBox(ann).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await say(ann, 'Whispered to Bob');

  await talkTo(ann, 'Table talk');
  await say(ann, 'Pizza is here');
  await say(ann, '/r d20 sneaking');
  await talkTo(ann, 'To everyone');
  await say(ann, 'Something rude');
  await chatBox(ann).fill('/r 101d6');
  await chatBox(ann).press('Enter');
  await expect(ann.getByRole('alert')).toContainText('100');
  await say(ann, '／ｒ　２Ｄ６　＋１');

  await expect(log(watcher)).toContainText('Ann rolls 2d6+1');
  await expect(log(watcher)).toContainText(/Vesper.*Something rude/);
  await expect(log(watcher)).not.toContainText(/Pizza|sneaking|to Bob/);
  await expect(log(gm)).toContainText(/Pizza is here.*sneaking.*rude/s);
  await expect(log(gm)).not.toContainText('to Bob');
  await expect(log(ann)).not.toContainText('Meant for Bob');

  await press(log(ann), 'Reveal');
  await expect(log(watcher)).toContainText('sneaking');
  await expect(log(gm).getByRole('button', { name: 'Reveal' })).toHaveCount(0);

  await log(gm).getByText('Something rude').hover();
  await press(log(gm), 'Hide');
  await press(log(gm), 'Hide for good?');
  await expect(log(watcher)).not.toContainText('rude');
  await watcher.reload();
  await expect(log(watcher)).toContainText('The GM hides a message.');
  await expect(log(watcher)).not.toContainText('rude');
});

test('the X-card is in sight on a phone with its log open, and no spectator gets it or the lines and veils', async ({
  table,
  visit,
}) => {
  const [ann, bob, watcher] = [
    await visit(table.ann.link),
    await visit(table.bob.link, PHONE),
    await visit(table.watchLink),
  ];
  await press(bob, /^Log/);

  await press(ann, 'X-card');
  await ann.getByLabel('A subject to avoid').fill('Spiders');
  await press(dialog(ann), 'Add');
  await expect(dialog(ann).getByRole('listitem')).toHaveText(/Line\s*Spiders/);
  await press(ann, 'Raise the X-card');
  await expect(bob.getByRole('alert').filter({ hasText: 'X-card' })).toBeInViewport();
  await table.gm.send({ type: 'chat.send', text: 'Meanwhile' });
  await expect(log(watcher)).toContainText('Meanwhile');
  await expect(watcher.locator('body')).not.toContainText(/X-card|Spiders/);

  await press(ann, /^X-card$/);
  await expect(dialog(ann)).toBeVisible();
  await press(ann, 'Put the card down');
  await expect(bob.getByRole('button', { name: 'Put the card down' })).toHaveCount(0);
});
