import type { Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { optional, patch } from '../../engine/records';
import { duelById, duelIn } from '../../play/duel/queries';
import { beatOfCard } from '../../play/rolls/beat';
import { shadowsSheetOf } from './rules';
import { MOST_ANSWERS, MOST_NAMED_CARDS, VILLAIN } from './terms';

export const shadowsEditors: Editors = {
  'card.named': (view, event) => beatOfCard(view, event, { name: event.name }),
  'armor.changed': (_, { characterId, earnedArmor, plotArmor }) => [
    [['characters', characterId], { earnedArmor, plotArmor }],
  ],
};

export const shadowsReducers: Reducers = {
  'duel.started': (view, { duelId, title = false }) => patch(duelById(view, duelId), { title }),
  'title.lapsed': (view, event) => patch(duelIn(view, event), { title: false }),
  'card.remembered'(view, { characterId, name }) {
    const character = view.characters[characterId];
    const sheet = character && shadowsSheetOf(character);
    patch(sheet, { cards: [...(sheet?.cards ?? []), name].slice(-MOST_NAMED_CARDS) });
  },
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
    const answers = view.plots[plotId]?.answers;
    const last = answers?.[question];
    const earlier =
      last && [...(last.earlier ?? []), { by: last.by, text: last.text }].slice(1 - MOST_ANSWERS);
    patch(answers, { [question]: { by, text, ...optional('earlier', earlier) } });
  },
  'subjects.changed'(view, { lists }) {
    view.subjects = lists;
  },
};
