import { readyMades } from '../packages/messages/src/cast/index';
import {
  expect,
  expectAccessible,
  expectBoxes,
  log,
  move,
  peekAtLog,
  PHONE,
  press,
  stage,
  test,
} from './support';

test('two friends go from the home page to Victory with no GM, and the host learns no secret', async ({
  visit,
  site,
}) => {
  const host = await visit('/');
  const traffic: Promise<string>[] = [];
  host.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => traffic.push(Promise.resolve(String(payload)))),
  );
  host.on('response', (response) => {
    if (/\/(api|socket\.io)\//.test(response.url())) traffic.push(response.text().catch(() => ''));
  });
  await host.getByLabel('Challenge a friend').check();
  await host.getByLabel('Your name').fill('Ann');
  await press(host, 'Pick a character');
  await press(host, /Blaze Wokman/);
  await expect(host.getByLabel('If Blaze Wokman wins')).toBeVisible();
  // The table knows what it was opened for, so the home page leads back to the challenge.
  await host.goto(site.url);
  await host.getByRole('link', { name: /Ann/ }).click();
  await host.getByLabel('If Blaze Wokman wins').fill('Free noodles for life');
  await press(host, 'Get the link');

  const friend = await visit(await host.getByLabel('Challenge link').inputValue(), PHONE);
  await friend.getByLabel('Your name').fill('Bob');
  await friend.keyboard.press('Enter');
  await expect(move(friend)).toContainText('Free noodles for life');
  await expectAccessible(friend);
  await press(friend, 'Pick a character and duel');
  await press(friend, /Granny Checkmate/);

  const roomId = /\/r\/(\w+)/.exec(host.url())[1];
  await expect(move(friend)).toContainText('Roll');
  await peekAtLog(friend);
  await site.script(roomId, [10, 9, 10, 9, 10, 9, 10]);
  await press(move(host), 'Roll Card Games');
  await expect(log(friend)).toContainText(/Blaze Wokman.*Card Games/);
  await press(move(friend), 'Roll Card Games');
  await expectBoxes(host, { 'Blaze Wokman': 1 });
  await press(move(host), 'Roll Card Games');
  await move(friend)
    .getByRole('button', { name: /^Set .* face down/ })
    .first()
    .click();
  for (const roll of ['Roll Card Games', 'Final roll: Card Games']) {
    await press(move(friend), 'Roll Card Games');
    await expect(move(friend).getByRole('button', { name: /^Flip/ })).toBeVisible();
    // The friend lets the moment for the Trap go by, and the die falls by itself.
    await press(move(host), roll);
    await expect(log(friend)).toContainText('declares');
  }
  await expect(stage(friend)).toContainText('Victory');
  await expect(move(host)).toContainText('Ann 1 – 0 Bob');

  const token = await host.evaluate(() => JSON.parse(localStorage.getItem('plot-armor:seats'))[0].token);
  const files = ['export', 'log.md', 'log.html'].map(async (file) => {
    const response = await fetch(`${site.url}/api/rooms/${roomId}/${file}`, {
      headers: { authorization: `Bearer ${token}` },
    });
    return response.text();
  });
  const { cards } = readyMades('childrens-card-games', 'en').find(({ key }) => key === 'granny').character;
  for (const read of [(await Promise.all(traffic)).join(), ...(await Promise.all(files))]) {
    expect(read).toContain('Granny Checkmate');
    for (const { name } of cards) expect(read).not.toContain(name);
  }

  await press(move(friend), 'Rematch');
  await press(move(host), 'Accept the rematch');
  await expect(move(friend)).toContainText('Roll Card Games');
});
