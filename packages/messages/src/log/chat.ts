import { hasGm } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { isolate } from '../isolate';
import { listText } from '../voice';
import { bookkeeping, note, type Writers } from './writer';

export const chatWriters = {
  'chat.sent': (e, r) => ({
    tone: 'chat',
    speaker: e.as ? r.character(e.as) : e.narrator ? m.term_narrator({}, r) : r.seat(e.by),
    characterId: e.as,
    player: e.as && isolate(r.seat(e.by)),
    text: isolate(e.text),
    tags: [
      e.as && isolate(r.seat(e.by)),
      e.table && m.log_tag_table({}, r),
      e.to && m.log_tag_whisper({ names: listText(e.to.map(r.seat), r) }, r),
    ],
  }),
  'line.spoken': (e, r) =>
    e.narration ? { tone: 'chat', speaker: r.character(e.characterId), text: isolate(e.narration) } : null,
  'chat.hidden': (_, r) => note((hasGm(r.view) ? m.log_chat_hidden : m.nogm_chat_hidden)({}, r)),
  'words.hidden': (_, r) => note((hasGm(r.view) ? m.log_words_hidden : m.nogm_words_hidden)({}, r)),
  'character.placed': null,
  'stage.shown': null,
  'cue.given': ({ seatId }, r) => bookkeeping(m.cue_log_given({ name: r.seat(seatId) }, r)),
  'cue.passed': null,
  'cue.muted': null,
  'guide.moved': null,
} satisfies Partial<Writers>;

export const handoutWriters = {
  'handout.written': null,
  'handout.edited': ({ title }, r) => bookkeeping(m.log_handout_edited({ title }, r)),
  'handout.deleted': null,
  'handout.revealed': ({ handout: { title, shownTo } }, r) => ({
    tone: 'reveal',
    text:
      shownTo === 'all'
        ? m.log_handout_revealed({ title }, r)
        : m.log_handout_shown({ title, names: listText(shownTo.map(r.seat), r) }, r),
  }),
} satisfies Partial<Writers>;
