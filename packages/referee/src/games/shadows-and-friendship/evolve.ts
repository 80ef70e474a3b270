import type { Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { patch } from '../../engine/records';
import { shadowsSheetOf } from './rules';
import { VILLAIN } from './terms';

export const shadowsEditors: Editors = {
  'armor.changed': (_, { characterId, earnedArmor, plotArmor }) => [
    [['characters', characterId], { earnedArmor, plotArmor }],
  ],
};

export const shadowsReducers: Reducers = {
  'duel.started': ({ duel }, { title = false }) => patch(duel, { title }),
  'claim.opened'(view, { seq, characterId }) {
    view.claims[characterId] = { characterId, seq };
  },
  'claim.dropped'(view, { characterId }) {
    delete view.claims[characterId];
  },
  'title.held'(view, { characterId, loserId }) {
    view.protagonist = characterId;
    for (const id of [characterId, loserId]) if (id) delete view.claims[id];
    const loser = loserId && view.characters[loserId];
    if (loser) shadowsSheetOf(loser).role = VILLAIN;
  },
  'plot.drawn'(view, { seq, plotId, by, subjects }) {
    for (const plot of Object.values(view.plots)) if (plot.by === by) delete view.plots[plot.id];
    view.plots[plotId] = { id: plotId, seq, by, subjects, answers: {} };
  },
  'plot.answered'(view, { plotId, question, by, text }) {
    patch(view.plots[plotId]?.answers, { [question]: { by, text } });
  },
  'subjects.changed'(view, { lists }) {
    view.subjects = lists;
  },
};
