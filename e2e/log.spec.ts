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
