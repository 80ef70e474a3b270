import {
  CHINESE,
  choose,
  expect,
  expectAccessible,
  fromTableMenu,
  log,
  type Reader,
  reader,
  stage,
  test,
  tools,
} from './support';

const cards = [
  { name: 'Tin Heron', kind: 'creature' },
  { name: 'Small Print', kind: 'trap', trigger: 'A Creature attacks' },
];

/** Checks the dialog on top, then confirms or closes it. */
async function pass(person: Reader, confirm?: string) {
  await expect(person.dialog).toBeVisible();
  await expectAccessible(person.page);
  if (confirm) return person.confirm(confirm);
  await person.page.keyboard.press('Escape');
  await expect(person.page.getByRole('dialog')).toHaveCount(0);
}

for (const [locale, options] of [
  ['en', {}],
  ['zh-TW', CHINESE],
] as const) {
  test(`C16, C17, C18, D6: pass, discard, concede, erase and reveal, in ${locale}`, async ({
    table,
    visit,
  }) => {
    const { vesper, rook } = await table.firstTurn({ cards });
    await table.dice(9);
    await table.ann.send({ type: 'trap.set', characterId: vesper, cardId: `${vesper}.2` });
    await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
    await table.bob.send({ type: 'move.declare', characterId: rook, cards: [`${rook}.1`] });
    await table.ann.send({ type: 'relationship.add', characterId: vesper, kind: 'secretCrush', toId: rook });
    const ann = await reader(visit(table.ann.link, options), locale);
    const told = (key: string, values = {}) => expect(log(ann.page)).toContainText(ann.say(key, values));

    await ann.press('stage_pass');
    await told('log_move_passed', { name: 'Vesper' });
    await stage(ann.page)
      .getByRole('group', { name: ann.say('stage_field_of', { name: 'Rook' }) })
      .getByRole('button', { name: ann.say('stage_whole_field') })
      .click();
    await pass(ann, 'stage_discard');
    await told('log_card_discarded', {
      name: 'Rook',
      card: ann.say('log_named_card', { card: 'Tin Heron' }),
    });

    await table.dice(9);
    await table.bob.send({ type: 'roll.make', characterId: rook, stat: 'cardGames' });
    await ann.press('box_make_up');
    await expect(ann.button('box_put_away')).toBeVisible();
    await expectAccessible(ann.page);
    await ann.page.getByTitle(ann.say('stage_life_of', { name: 'Rook' })).click();
    await pass(ann);
    await fromTableMenu(ann.page, ann.say('box_concede_as', { name: 'Vesper' }));
    await pass(ann, 'stage_concede');
    await told('log_conceded', { winner: 'Rook', loser: 'Vesper' });

    await table.gm.send({
      type: 'handout.reveal',
      handoutId: await table.gm.send({ type: 'handout.write', title: 'Map' }),
    });
    await ann.press('gm_handouts_count', { count: 1 });
    await pass(ann);

    await ann.openSheet('Vesper', 'decks_deck');
    await ann.press('decks_erase', { name: 'Tin Heron' });
    await pass(ann, 'decks_erase_action');
    await expect(ann.dialog).not.toContainText('Tin Heron');
    await ann.tab('sheets_relationships');
    await ann.press('sheets_reveal');
    await pass(ann, 'sheets_reveal');
    await expect(ann.button('sheets_reveal')).toHaveCount(0);
    expect(Object.values((await table.view()).relationships)).toMatchObject([{ secret: false }]);
    await ann.press('sheets_remove_tie');
    await pass(ann, 'common_delete');
    expect((await table.view()).relationships).toEqual({});

    await ann.page.goto(new URL('/', ann.page.url()).href);
    await ann.press('home_forget', { title: 'Midnight League' });
    await pass(ann, 'home_forget_action');
    await expect(ann.page.getByRole('link', { name: /Midnight League/ })).toHaveCount(0);
  });

  test(`S3, S6, D1: house rules, armor, proposals and the Protagonist's role, in ${locale}`, async ({
    shadowsTable: table,
    visit,
  }) => {
    const role = 'plot-armored-protagonist';
    const vesper = await table.character(table.ann, { name: 'Vesper', role });
    const rook = await table.character(table.bob, { name: 'Rook', role });
    const wren = await table.character(table.bob, { name: 'Wren', role });
    await table.ann.send({
      type: 'duel.propose',
      duelists: [vesper, wren],
      stakes: { win: 'Glory', lose: 'Shame' },
    });
    const gm = await reader(visit(table.gm.link, options), locale);
    const told = (key: string, values = {}) => expect(log(gm.page)).toContainText(gm.say(key, values));
    const more = (key: string) => choose(tools(gm.page), gm.say('gm_more'), gm.say(key));

    await gm.press('gm_decline');
    await expect(gm.button('gm_decline')).toHaveCount(0);
    await more('gm_settings');
    await gm.dialog.getByRole('checkbox', { name: gm.say('term_rule_match_renews') }).check();
    await pass(gm, 'common_save');
    await told('log_pair', { label: gm.say('term_rule_match_renews'), value: gm.say('log_on') });

    await more('gm_corrections');
    await gm.dialog.getByLabel(gm.say('gm_correct_what')).selectOption('Rook');
    await gm.dialog.getByRole('checkbox', { name: gm.say('gm_correct_armor') }).check();
    await pass(gm, 'gm_correct_action');
    expect((await table.view()).characters[rook].plotArmor).toBe(true);

    await gm.press('gm_award');
    await pass(gm, 'gm_award');
    await told('log_title_won', { name: 'Wren', loser: 'Vesper' });
    await gm.press('gm_claim_duel');
    await pass(gm, 'gm_duel_action');
    await told('log_title_duel_started', { challenger: 'Rook', defender: 'Wren' });

    await choose(tools(gm.page), gm.say('stage_direct'), gm.say('stage_raise'));
    await pass(gm);
    await table.bob.send({ type: 'duel.concede', characterId: wren });
    await told('log_title_won', { name: 'Rook', loser: 'Wren' });
  });
}

test('the GM declares downtime, deletes a handout and replaces the watch key', async ({ table, visit }) => {
  const handoutId = await table.gm.send({ type: 'handout.write', title: 'The invitation' });
  await table.gm.send({ type: 'handout.reveal', handoutId });
  const gm = await reader(visit(table.gm.link));
  const spectator = await visit(table.watchLink);
  await expect(stage(spectator)).toContainText('The invitation');

  await choose(tools(gm.page), 'Scene', 'Declare downtime');
  await expect(stage(spectator)).toContainText('Downtime');

  await choose(tools(gm.page), 'More GM tools', 'Handouts');
  await choose(gm.dialog, 'Options for “The invitation”', 'Delete');
  await pass(gm, 'common_delete');
  await expect(stage(spectator).getByRole('button', { name: 'The invitation' })).toHaveCount(0);
  await pass(gm);

  await fromTableMenu(gm.page, 'Invite');
  await gm.press('gm_replace_watch');
  await pass(gm, 'gm_replace');
  await expect(spectator.getByText('The watch link has changed')).toBeVisible();
  await expect(gm.page.getByLabel('Watch link', { exact: true })).not.toHaveValue(table.watchLink);
});
