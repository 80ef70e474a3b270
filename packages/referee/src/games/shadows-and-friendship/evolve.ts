import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { optional } from '../../engine/records';
import { duelById, editDuel, ofDuel } from '../../play/duel/queries';
import { showCard } from '../../play/rolls/beat';
import { plotForScene, withEmblem } from './rules';
import type { ShadowsSheet } from './shapes';
import { MOST_ANSWERS, MOST_NAMED_CARDS, VILLAIN } from './terms';

function editSheet(edit: Edit, characterId: string): Edit<ShadowsSheet> {
  return edit.at('characters', characterId).atPath(['sheet']);
}

export const shadowsReducers: Reducers = {
  'duel.started'(edit, { duelId, title = false }) {
    const duel = duelById(edit.view, duelId);
    if (duel) editDuel(edit, duel).put('title', title);
  },
  'title.lapsed': ofDuel((edit) => edit.put('title', false)),
  'armor.changed': (edit, { characterId, earnedArmor, plotArmor }) =>
    edit.at('characters', characterId).set({ earnedArmor, plotArmor }),
  'card.named': (edit, event) =>
    showCard(edit, event, { name: event.name, ...optional('emblem', event.emblem) }),
  'card.remembered'(edit, { characterId, name, emblem }) {
    const sheet = editSheet(edit, characterId);
    const cards = [...(sheet.value?.cards ?? []), name].slice(-MOST_NAMED_CARDS);
    sheet.put('cards', cards);
    if (emblem) sheet.put('emblems', withEmblem({ ...sheet.value, cards }, name, emblem));
  },
  'claim.opened': (edit, { seq, characterId }) => edit.at('claims').put(characterId, { characterId, seq }),
  'claim.dropped': (edit, { characterId }) => edit.at('claims').remove(characterId),
  'title.held'(edit, { characterId, loserId }) {
    edit.put('protagonist', characterId);
    for (const id of [characterId, loserId]) if (id) edit.at('claims').remove(id);
    if (loserId) editSheet(edit, loserId).put('role', VILLAIN);
  },
  'plot.drawn'(edit, { seq, plotId, by, subjects }) {
    for (const plot of Object.values(edit.view.plots)) if (plot.by === by) edit.at('plots').remove(plot.id);
    edit.at('plots').put(plotId, { id: plotId, seq, by, subjects, answers: {} });
  },
  'plot.answered'(edit, { plotId, question, by, text }) {
    const answers = edit.at('plots', plotId).at('answers');
    const last = answers.value?.[question];
    const earlier =
      last && [...(last.earlier ?? []), { by: last.by, text: last.text }].slice(1 - MOST_ANSWERS);
    answers.put(question, { by, text, ...optional('earlier', earlier) });
  },
  /** T14: whoever sets the scene has answered their subjects on the stage. */
  'guide.moved'(edit, { step, by, told }) {
    const plot = told && step === 'complication' && plotForScene(edit.view, by);
    if (plot) edit.at('plots').remove(plot.id);
  },
  'subjects.changed': (edit, { lists }) => edit.put('subjects', lists),
};
