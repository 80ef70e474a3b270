import type { Page } from '@playwright/test';
import { expect, expectAccessible, expectBoxes, press, stage, test } from './support';
import { overlayLink, paintedShare, STREAM, uploadDrawing } from './support/stream';

const CARDS = [
  { name: 'Clockwork Heron', kind: 'creature', text: 'Strikes on the hour.' },
  { name: 'Pitfall', kind: 'trap', trigger: 'An attack' },
  { name: 'Unplayed Ace', kind: 'spell' },
];
const CUT_OUT = '<svg width="200" height="300"><circle cx="100" cy="200" r="90"/></svg>';
const PRIVATE = /Psst|Pizza|For Ann alone|Pitfall|Unplayed Ace|Lurker/;

/** What the eye finds on the stage, which leaves out what is only read aloud. */
const shown = (page: Page, text: string | RegExp) =>
  stage(page).getByText(text).and(page.locator(':not([aria-live] *, .sr-only):visible')).first();

/** Keeps every text that is ever on the stage, however briefly. */
const record = (page: Page) =>
  stage(page).evaluateHandle((element) => {
    const texts = new Set<string>();
    const watched = { subtree: true, childList: true, characterData: true, attributes: true };
    new MutationObserver(() => texts.add(element.innerHTML)).observe(element, watched);
    return texts;
  });

test('the stage and both overlays tell a scene and a duel, and nothing private', async ({ visit, table }) => {
  const { gm, ann, bob } = table;
  const portrait = await uploadDrawing(table, CUT_OUT);
  const vesper = await table.character(ann, { name: 'Vesper' }, { cards: CARDS, portrait });
  const rook = await table.character(bob, { name: 'Rook' });
  const moth = await table.character(gm, { name: 'Moth' });
  const pages = [
    await visit(table.watchLink),
    await visit(overlayLink(table), STREAM),
    await visit(overlayLink(table, 'layout=full'), STREAM),
  ];
  const [watch, strip, full] = pages;
  const records = await Promise.all(pages.map(record));
  const everyoneSees = async (...texts) => {
    for (const text of texts) await Promise.all(pages.map((page) => expect(shown(page, text)).toBeVisible()));
  };
  const roll = async (characterId, face, more = {}) => {
    await table.dice(face);
    await gm.send({ type: 'roll.make', characterId, stat: 'cardGames', ...more });
  };

  await table.character(gm, { name: 'Lurker' }, { hidden: true });
  await gm.send({ type: 'chat.send', narrator: true, text: 'Rain falls on the gates.' });
  await everyoneSees('Rain falls on the gates.');
  await ann.send({ type: 'chat.send', as: vesper, to: [bob.seatId], text: 'Psst' });
  await ann.send({ type: 'chat.send', as: vesper, table: true, text: 'Pizza?' });
  await ann.say(['Out of character']);
  await ann.send({ type: 'chat.send', as: vesper, text: 'Stand aside.' });
  await everyoneSees('Stand aside.');
  await bob.send({ type: 'chat.send', as: rook, text: 'Make me.', expression: 'angry' });
  await everyoneSees('Make me.');
  for (const page of pages) await expect(stage(page).locator('[aria-current=true]')).toHaveText('Rook');
  const alphas = await stage(watch)
    .locator('li img')
    .evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      const canvas = new OffscreenCanvas(200, 300).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return [canvas.getImageData(5, 5, 1, 1).data[3], canvas.getImageData(100, 200, 1, 1).data[3]];
    });
  expect(alphas).toEqual([0, 255]);
  expect(await paintedShare(strip)).toBeLessThan(0.4);
  expect(await paintedShare(full)).toBe(1);

  const secret = await gm.send({ type: 'handout.write', title: 'For Ann alone' });
  await gm.send({ type: 'handout.reveal', handoutId: secret, to: [ann.seatId] });
  const handoutId = await gm.send({
    type: 'handout.write',
    title: 'The notice',
    text: 'Closed at midnight.',
  });
  await gm.send({ type: 'handout.reveal', handoutId });
  await everyoneSees('The notice', 'Closed at midnight.');
  await expectAccessible(watch);

  const stakes = {
    win: 'The gate swings wide at the stroke of midnight, and Vesper gets through',
    lose: 'The gate swings wide at the stroke of midnight, but Rook holds it',
  };
  await gm.send({ type: 'contest.open', kind: 'opposed', characters: [vesper, rook], stakes });
  await everyoneSees('Vesper against Rook', stakes.win, stakes.lose);
  for (const page of pages) await expect(shown(page, stakes.win)).toBeInViewport({ ratio: 0.99 });
  await roll(vesper, 7, { narration: 'I vault the wall.' });
  await everyoneSees('I vault the wall.', 'To roll');
  await expectAccessible(watch);
  await roll(rook, 10);
  await everyoneSees('Rook wins the contest', stakes.lose);
  for (const page of pages)
    await expect(stage(page).getByRole('img', { name: /^d10: (7|10)$/ })).toHaveCount(2);

  await gm.send({
    type: 'duel.start',
    duelists: [vesper, rook],
    stakes: { win: 'The key', lose: 'Exile' },
    track: 3,
  });
  await everyoneSees('The key', 'Exile');
  await roll(vesper, 9);
  await roll(rook, 8);
  await ann.send({ type: 'trap.set', characterId: vesper, cardId: `${vesper}.2` });
  await roll(vesper, 9, { narration: 'Fly, my heron!', cards: [`${vesper}.1`] });
  await everyoneSees('Fly, my heron!', 'Clockwork Heron', 'Strikes on the hour.', /^Success$/);
  for (const page of pages) await expectBoxes(page, { Vesper: 2, Rook: 0 });
  await bob.send({ type: 'chat.send', as: rook, text: 'A bird? Really?' });
  await everyoneSees('A bird? Really?');
  const sealed = { win: 'Moth slips in', lose: 'Sealed doom', sealed: true };
  await gm.send({ type: 'conflict.open', characterId: moth, stakes: sealed });
  await everyoneSees('Conflict: Moth');
  // The envelope is private only until its stakes fall.
  for (const texts of records)
    expect(await texts.evaluate((all) => [...all].join())).not.toContain('Sealed doom');
  await roll(moth, 6);
  await everyoneSees('Moth wins the conflict', 'Moth slips in');
  for (const page of pages) await expect(stage(page).getByRole('img', { name: 'd10: 6' })).toBeVisible();
  for (const page of [watch, full]) await expectAccessible(page);
  await bob.send({ type: 'duel.concede', characterId: rook });
  await everyoneSees('Victory', 'Rook conceded');
  for (const texts of records) {
    const ever = await texts.evaluate((all) => [...all].join());
    expect(ever).toContain('Stand aside.');
    expect(ever).not.toMatch(PRIVATE);
    // A public line out of character is read aloud with the log, but is never drawn.
    expect(ever.replace(/<div class="sr-only" aria-live.*?<\/div>/gs, '')).not.toContain('Out of character');
  }
});

test('an owner takes their character off the scene, and puts it back', async ({ visit, table }) => {
  const as = await table.character(table.ann, { name: 'Vesper' });
  await table.character(table.bob, { name: 'Rook' });
  await table.ann.send({ type: 'chat.send', as, text: 'Here I am.' });
  const page = await visit(table.ann.link);
  const cast = stage(page).getByRole('list', { name: 'In the scene' }).getByRole('listitem');
  for (const [item, left] of [
    ['Vesper steps off', 0],
    ['Vesper steps on', 1],
  ] as const) {
    await press(stage(page), 'Who is in the scene');
    await expect(page.getByRole('menuitem')).toHaveText([item]);
    await page.getByRole('menuitem').click();
    await expect(cast).toHaveCount(left);
  }
});
