import { optional } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';

export const roomReducers: Reducers = {
  'room.opened'(edit, { title, ruleset, gm, practice = false, language }) {
    edit.set({ room: { title, ruleset, locked: false, practice, ...optional('language', language) }, gm });
  },
  'room.renamed': (edit, { title }) => edit.at('room').set({ title }),
  'room.locked': (edit, { locked }) => edit.at('room').set({ locked }),
  'settings.changed': (edit, { changes }) => edit.at('settings').set(changes),
};
