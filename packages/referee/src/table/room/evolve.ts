import { optional } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';

export const roomReducers: Reducers = {
  'room.opened'(view, { title, ruleset, gm, practice, language }) {
    view.room = {
      title,
      ruleset,
      locked: false,
      practice: practice ?? false,
      ...optional('language', language),
    };
    view.gm = gm;
  },
  'room.renamed'(view, { title }) {
    view.room.title = title;
  },
  'room.locked'(view, { locked }) {
    view.room.locked = locked;
  },
  'settings.changed'(view, { changes }) {
    Object.assign(view.settings, changes);
  },
};
