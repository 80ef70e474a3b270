import type { Page } from '@playwright/test';
import { choose, dialog, expect, log, press, stage, test, tools } from './support';

const markup = (label: string) => `${label}"><img src=x onerror=alert(1) data-x><script data-x>a()</script>`;

async function expectAsText(page: Page, ...labels: string[]) {
  for (const label of labels) await expect(page.locator('body')).toContainText(markup(label));
  await expect(page.locator('[data-x]')).toHaveCount(0);
}

test('markup and script in names, cards, stakes, chat and handouts show as text', async ({
  table,
  visit,
}) => {
  const { gm, ann, bob } = table;
  await gm.send({ type: 'room.rename', title: markup('room') });
  await gm.send({ type: 'time.title', span: 'scene', title: markup('scene') });
  await ann.send({ type: 'seat.rename', name: markup('seat') });
  await ann.send({ type: 'chat.send', text: markup('chat') });
  await ann.send({ type: 'dice.roll', notation: `d6 ${markup('label')}` });
  await ann.send({ type: 'boundary.add', kind: 'line', text: markup('line') });
  const card = { name: markup('card'), kind: 'creature', text: markup('effect'), copies: 1 };
  const hero = await table.character(
    ann,
    { name: markup('hero'), shtick: markup('shtick') },
    { cards: [card] },
  );
  const rival = await table.character(bob, { name: 'Rook' });
  const text = `${markup('text')}\n\n![](https://elsewhere.example/eye.png) [go](javascript:alert(1))`;
  const handoutId = await gm.send({ type: 'handout.write', title: markup('handout'), text });
  const watcher = await visit(table.watchLink);
  await expectAsText(watcher, 'room', 'scene', 'seat', 'chat', 'label', 'hero');

  await gm.send({ type: 'handout.reveal', handoutId });
  const held = stage(watcher).getByRole('region', { name: 'handout' });
  await expect(held).toContainText(markup('text'));
  await expectAsText(watcher, 'handout');
  await expect(held.locator('img, [href^=javascript]')).toHaveCount(0);

  await gm.send({
    type: 'duel.start',
    duelists: [hero, rival],
    stakes: { win: markup('win'), lose: markup('lose') },
  });
  await table.dice(10, 9, 8);
  await ann.send({ type: 'roll.make', characterId: hero, stat: 'cardGames', narration: markup('move') });
  await bob.send({ type: 'roll.make', characterId: rival, stat: 'cardGames' });
  await ann.send({ type: 'move.declare', characterId: hero, cards: [`${hero}.1`] });
  await expect(log(watcher)).toContainText('plays');
  await expectAsText(watcher, 'win', 'lose', 'move', 'card', 'effect');

  const screen = await visit(gm.link);
  await press(screen, /^Sheet of hero/);
  await expectAsText(screen, 'line', 'shtick');
  await screen.keyboard.press('Escape');
  await choose(tools(screen), 'More GM tools', 'Seats');
  await expect(dialog(screen)).toContainText(markup('seat'));
  await expectAsText(screen);
});

test('the pages forbid inline script, plugins and other hosts', async ({ site, table, request }) => {
  const response = await request.get(`${site.url}/r/${table.roomId}`);
  const policy = response.headers()['content-security-policy'];
  expect(policy).toMatch(/script-src 'self'( 'sha256-[^']+')*;/);
  expect(policy).toContain("object-src 'none'");
  expect(policy).not.toMatch(/https?:|\*/);
});
