import { patch } from '../../engine/records';
import type { Reducers } from '../../engine/evolve';
import { shadowsSheetOf } from './rules';
import { VILLAIN } from './terms';

export const shadowsReducers: Reducers = {
  'armor.changed': (view, { characterId, earnedArmor, plotArmor }) =>
    patch(view.characters[characterId], { earnedArmor, plotArmor }),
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
