import { m } from '../packages/messages/src/index';
import {
  CHINESE,
  choose,
  dialog,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  fromTableMenu,
  PHONE,
  press,
  test,
  tools,
} from './support';

const screens = [
  { locale: 'en', options: {} },
  { locale: 'zh-TW', options: { ...CHINESE, ...PHONE } },
] as const;

for (const { locale, options } of screens) {
  test(`every dialog of the GM is accessible and fits, in ${locale}`, async ({ table, visit }) => {
    const word = (message, values = {}): string => message(values, { locale });
    const vesper = await table.character(table.ann, { name: 'Vesper' });
    const rook = await table.character(table.bob, { name: 'Rook' });
    const handout = {
      title: 'The invitation',
      text: '# Midnight\nCome **alone**.\n\n- Bring your deck\n\n> No refunds',
    };
    await table.gm.send({ type: 'handout.write', ...handout });
    await table.ann.send({ type: 'boundary.add', kind: 'veil', text: 'Spiders' });
    const gm = await visit(table.gm.link, options);
    const header = gm.getByRole('banner');
    const more = (item) => choose(tools(gm), word(m.gm_more), word(item));

    /** Checks the dialog on top once it shows these words, and closes it. */
    async function check(words: string) {
      await expect(dialog(gm)).toContainText(words);
      await expectAccessible(gm);
      await expectNoSidewaysScroll(gm);
      const open = await gm.getByRole('dialog').count();
      await gm.keyboard.press('Escape');
      await expect(gm.getByRole('dialog')).toHaveCount(open - 1);
    }

    await fromTableMenu(gm, word(m.gm_invite));
    await check(word(m.gm_watch_link));
    await press(header, word(m.talk_xcard));
    await check('Spiders');
    await choose(header, word(m.table_menu), word(m.gm_my_seat));
    await press(gm, word(m.gm_show_link));
    await expect(gm.getByRole('img', { name: word(m.gm_qr) })).toBeVisible();
    await check(word(m.gm_seat_link));
    await press(tools(gm), word(m.gm_start_duel));
    await check(word(m.gm_seal));
    await press(tools(gm), word(m.gm_open_conflict));
    await check(word(m.gm_stat));
    await choose(tools(gm), word(m.gm_scene), word(m.gm_set_scene));
    await check(word(m.gm_scene_picture));

    await more(m.gm_handouts);
    await choose(dialog(gm), word(m.gm_handout_menu, handout), word(m.common_edit));
    await check('No refunds');
    await press(dialog(gm), word(m.gm_reveal_title, handout));
    await gm.getByRole('radio', { name: word(m.gm_reveal_some) }).check();
    await check('Bob');
    await press(dialog(gm), word(m.gm_handout_private));
    await check('No refunds');
    await check(handout.title);

    await more(m.gm_seats);
    await choose(dialog(gm), word(m.gm_seat_menu, { name: 'Ann' }), word(m.gm_relink));
    await check(word(m.gm_relink_help));
    await check(word(m.gm_assign_title));
    await more(m.gm_settings);
    await check(word(m.gm_house_rules));
    await more(m.gm_see_as);
    await check(word(m.gm_spectator));
    await more(m.gm_delete_room);
    await check(word(m.gm_delete_help));

    await table.gm.send({
      type: 'duel.start',
      duelists: [vesper, rook],
      stakes: { win: 'Glory', lose: 'Shame' },
    });
    await table.dice(10, 9, 1, 1);
    await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
    await table.bob.send({ type: 'roll.make', characterId: rook, stat: 'cardGames' });
    await table.ann.send({ type: 'roll.make', characterId: vesper, stat: 'cardGames' });
    await table.ann.send({ type: 'roll.reroll', characterId: vesper, box: 'shtick' });
    await press(tools(gm), word(m.gm_undo));
    await check(word(m.gm_undo_what));
    await more(m.gm_end_episode);
    await check(word(m.gm_end_accepts));
    await more(m.gm_corrections);
    await check(word(m.gm_correct_turn));
    await more(m.gm_corrections);
    await gm.getByLabel(word(m.gm_correct_what)).selectOption('Vesper');
    await press(gm, word(m.gm_injury_add));
    await check(word(m.gm_correct_rerolls));
  });
}
