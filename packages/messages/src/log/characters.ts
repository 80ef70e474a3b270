import { m } from '../../generated/messages.js';
import { bookkeeping, named, note, type Writers } from './writer';

export const characterWriters = {
  'character.created': (e, r) =>
    note((e.hidden ? m.log_character_prepared : m.log_character_created)(e.sheet, r)),
  'character.edited': (e, r) =>
    e.changes.number
      ? note(m.log_number_changed({ ...named(e, r), number: e.changes.number }, r))
      : bookkeeping(m.log_character_edited(named(e, r), r)),
  'character.entered': ({ character }, r) => ({
    tone: 'reveal',
    characterId: character.id,
    text: m.log_character_entered(character, r),
  }),
  'character.discarded': null,
  'character.retired': (e, r) => note(m.log_character_retired(named(e, r), r)),
  'character.recalled': (e, r) => note(m.log_character_recalled(named(e, r), r)),
  'character.assigned': (e, r) =>
    note(
      e.seatId
        ? m.log_character_assigned({ ...named(e, r), seat: r.seat(e.seatId) }, r)
        : m.log_character_npc(named(e, r), r),
    ),
  'character.corrected'(e, r) {
    const changes = (r.game?.corrections?.(e, r) ?? []).filter(Boolean).join(' · ');
    return note(m.log_character_corrected({ ...named(e, r), changes }, r));
  },
} satisfies Partial<Writers>;
