import { expect, log, press, test } from './support';

const LINES = 420;

test('the log pages back during play, shows each entry once, and keeps its place', async ({
  visit,
  table,
}) => {
  await table.ann.say(Array.from({ length: LINES }, (_, index) => `line ${index + 1}.`));
  const page = await visit(table.watchLink);
  const line = (number: number) => log(page).getByText(`line ${number}.`);
  const numbers = async () =>
    [...(await log(page).innerText()).matchAll(/line (\d+)\./g)].map(([, number]) => Number(number));
  const expectUnbroken = async () => {
    const shown = await numbers();
    expect(shown).toEqual(shown.map((_, index) => shown[0] + index));
    expect(shown.length).toBeLessThanOrEqual(300);
    return shown;
  };
  await expect(line(LINES)).toBeInViewport();

  for (let [first] = await expectUnbroken(); first > 1; [first] = await expectUnbroken()) {
    const top = await line(first).evaluate((element) => {
      element.closest('[role=log]')!.scrollTop = 0;
      return element.getBoundingClientRect().top;
    });
    await expect(line(first - 1)).toBeAttached();
    await table.gm.send({ type: 'time.title', span: 'scene', title: `Back at ${first}` });
    await expect(page.getByRole('heading', { name: `Back at ${first}` })).toBeVisible();
    expect(Math.abs((await line(first).boundingBox())!.y - top)).toBeLessThan(2);
  }

  await table.bob.say(['The newest']);
  await press(page, 'Latest');
  await expect(log(page).getByText('The newest')).toBeInViewport();
  expect((await expectUnbroken()).at(-1)).toBe(LINES);
});

test('a reader who has scrolled back stays put through an undo, and sees the roll struck', async ({
  visit,
  table,
}) => {
  const { vesper } = await table.firstTurn();
  await table.dice(9);
  await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames', narration: 'Too soon' });
  const page = await visit(table.watchLink);
  const roll = log(page).getByRole('listitem').filter({ hasText: 'Too soon' });
  await roll.waitFor();
  await table.ann.say(Array.from({ length: 120 }, (_, index) => `line ${index + 1}.`));
  await expect(log(page).getByText('line 120.')).toBeInViewport();
  await roll.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await page.getByRole('button', { name: 'Latest' }).waitFor();
  const { y } = (await roll.boundingBox())!;

  await table.gm.send({ type: 'action.undo' });
  await expect(roll).toHaveClass(/struck/);
  expect(Math.abs((await roll.boundingBox())!.y - y)).toBeLessThan(2);
  await table.bob.say(['The newest']);
  await press(page, 'Latest');
  await expect(log(page).getByText('The newest')).toBeInViewport();
  await expect(log(page).getByText(/line \d+\./)).toHaveCount(120);
});

test('a log that is laid out again, as when fonts arrive, still follows its newest line', async ({
  visit,
  table,
}) => {
  await table.ann.say(Array.from({ length: 45 }, (_, index) => `line ${index + 1}.`));
  const page = await visit(table.watchLink);
  await expect(log(page).getByText('line 45.')).toBeInViewport();
  await log(page).evaluate(async (box) => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(drawn))));
    const scrolled = new Promise((done) => box.addEventListener('scroll', done, { once: true }));
    for (const line of [...box.querySelectorAll('li')].slice(0, 5)) line.style.display = 'none';
    box.getBoundingClientRect();
    box.before(
      ...Array.from({ length: 4 }, () => Object.assign(document.createElement('p'), { textContent: '.' })),
    );
    await scrolled;
  });
  await table.bob.say(['The newest']);
  await expect(log(page).getByText('The newest')).toBeInViewport();
});
