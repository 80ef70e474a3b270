import { m } from '../../../generated/messages.js';
import { named, note, pair, type Writers } from '../../log/writer';
import type { GameLog } from '../game';
import { questionText, subjectText } from './terms';

const writers = {
  'armor.changed': (e, r) => (e.earnedArmor ? note(m.log_armor_earned(named(e, r), r)) : null),
  'outfit.changed': (e, r) => ({
    tone: 'reveal',
    text: m.log_outfit_changed(named(e, r), r),
    quote: e.outfit,
  }),
  'claim.opened': (e, r) => ({
    tone: 'duel',
    text: m.log_claim_opened({ ...named(e, r), holder: r.character(e.holderId) }, r),
  }),
  'card.named': (e, r) => ({ tone: 'card', text: m.log_card_named({ ...named(e, r), card: e.name }, r) }),
  'card.remembered': null,
  'title.lapsed': (_, r) => ({ tone: 'duel', text: m.log_title_lapsed({}, r) }),
  'claim.dropped': (e, r) => note(m.log_claim_dropped(named(e, r), r)),
  'title.held'(e, r) {
    if (e.loserId)
      return { tone: 'result', text: m.log_title_won({ ...named(e, r), loser: r.character(e.loserId) }, r) };
    return note(e.characterId ? m.log_title_held(named(e, r), r) : m.log_title_vacant({}, r));
  },
  'plot.drawn': ({ by, dice, subjects }, r) => ({
    tone: 'reveal',
    text: dice
      ? m.log_plot_rolled({ name: r.seat(by), dice: dice.join('·') }, r)
      : m.log_plot_chosen({ name: r.seat(by) }, r),
    quote: subjects.map((subject, list) => subjectText(list, subject, r)).join('\n'),
  }),
  'plot.answered': (e, r) => ({
    tone: 'reveal',
    text: questionText(e.question, r),
    quote: e.text,
    tags: [r.seat(e.by)],
  }),
  'subjects.changed': (_, r) => note(m.log_subjects_changed({}, r)),
} satisfies Partial<Writers>;

export const shadowsLog = {
  writers,
  roll: ({ dice }, _, r) => ({ tags: [dice.length === 3 && m.log_tag_armor({}, r)] }),
  duelStart: ({ title }) => (title ? m.log_title_duel_started : undefined),
  contestMargin: m.log_margin_successes,
  corrections: ({ changes: { earnedArmor } }, r) => [
    earnedArmor !== undefined && pair(m.log_field_armor({}, r), earnedArmor, r),
  ],
} satisfies GameLog;
