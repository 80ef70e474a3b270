import type { Settings } from '@plot-armor/referee';
import { m } from '../../generated/messages.js';
import { settingName } from '../setting-name';
import { note, pair, type Writers } from './writer';

export const roomWriters = {
  'room.opened': (e, r) => note(m.log_room_opened(e, r)),
  'room.renamed': (e, r) => note(m.log_room_renamed(e, r)),
  'room.locked': (e, r) => note((e.locked ? m.log_room_locked : m.log_room_unlocked)({}, r)),
  'room.imported': (_, r) => note(m.log_room_imported({}, r)),
  'settings.changed'(e, r) {
    const changes = Object.entries(e.changes).map(([key, value]) =>
      pair(settingName(key as keyof Settings, r), value, r),
    );
    return note(m.log_settings_changed({ changes: changes.join(' · ') }, r));
  },
  'key.salted': null,
  'key.replaced': (e, r) => note((e.key === 'invite' ? m.log_invite_replaced : m.log_watch_replaced)({}, r)),
  'replay.shared'({ by, duelists, episode = 0 }, r) {
    const name = r.seat(by);
    if (!duelists) return note(m.sharing_log_episode({ name, episode }, r));
    const duel = m.log_versus(
      { challenger: r.character(duelists[0]), defender: r.character(duelists[1]) },
      r,
    );
    return note(m.sharing_log_duel({ name, duel }, r));
  },
} satisfies Partial<Writers>;
