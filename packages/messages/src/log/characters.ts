import type { EventOf } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { listText } from '../list';
import { boxName, injuryName } from '../terms';
import { settingPair } from './table';
import { note, type Reader, type Writers } from './writer';

export const named = (event: { characterId: string | null }, r: Reader): { name: string } => ({
  name: r.character(event.characterId),
});

function corrections({ changes }: EventOf<'character.corrected'>, r: Reader): string {
  const list = (items: string[]): string => listText(items, r) || m.log_none({}, r);
  const { rerolls, injuries, incapacitated, earnedArmor, dead } = changes;
  return [
    rerolls && settingPair(m.log_field_rerolls({}, r), list(rerolls.map((box) => boxName(box, r))), r),
    injuries &&
      settingPair(m.log_field_injuries({}, r), list(injuries.map((injury) => injuryName(injury, r))), r),
    incapacitated !== undefined && settingPair(m.log_field_incapacitated({}, r), incapacitated, r),
    earnedArmor !== undefined && settingPair(m.log_field_armor({}, r), earnedArmor, r),
    dead === false && m.log_field_alive({}, r),
  ]
    .filter(Boolean)
    .join(' · ');
}

export const characterWriters = {
  'character.created': (e, r) =>
    note((e.hidden ? m.log_character_prepared : m.log_character_created)(e.sheet, r)),
  'character.edited': (e, r) =>
    note(
      e.changes.number
        ? m.log_number_changed({ ...named(e, r), number: e.changes.number }, r)
        : m.log_character_edited(named(e, r), r),
    ),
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
  'character.corrected': (e, r) =>
    note(m.log_character_corrected({ ...named(e, r), changes: corrections(e, r) }, r)),
} satisfies Partial<Writers>;
