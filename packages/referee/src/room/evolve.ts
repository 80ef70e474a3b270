import type { Reducers } from '../evolve';

export const roomReducers: Reducers = {
  'room.opened'(view, { title, ruleset, gm, practice }) {
    view.room = { title, ruleset, locked: false, practice: practice ?? false };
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
