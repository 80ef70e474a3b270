import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { flag, optional } from '../../engine/records';
import type { EventOf } from '../../events';
import { allDuels, captainOf, duelIn, editDuel, hasTurn, ofDuel, type Duel } from '../../play/duel/queries';
import { showCard, showWords } from '../../play/rolls/beat';
import { playsOf } from './deck';
import type { Play } from './shapes';
import { trappers } from './traps';

function movePlays(edit: Edit<Duel>, duel: Duel, from: 'field' | 'graveyard', ids: string[]): void {
  if (ids.length === 0) return;
  const moved = duel[from]
    .filter((play) => ids.includes(play.id))
    .map((play): Play => ({ ...play, fresh: false }));
  const staying = duel[from].filter((play) => !ids.includes(play.id));
  edit.put(from, staying);
  edit.at(from === 'field' ? 'graveyard' : 'field').push(...moved);
}

/** Takes cards out of a duel altogether. */
function withdrawPlays(edit: Edit, duel: Duel, goes: (play: Play) => boolean): void {
  for (const { id } of playsOf(duel).filter(goes)) edit.at('faceDown').remove(id);
  editDuel(edit, duel).set({
    field: duel.field.filter((play) => !goes(play)),
    graveyard: duel.graveyard.filter((play) => !goes(play)),
  });
}

/** A move is answered once every rival with a card face down has flipped one or passed. */
const answer = ofDuel<EventOf<'move.passed' | 'trap.flipped'>>((edit, { characterId }, duel) => {
  if (!duel.declared || captainOf(duel, characterId) === duel.turn) return;
  const answered = trappers(duel).every((id) => id === characterId || duel.answeredBy.includes(id));
  if (!duel.answeredBy.includes(characterId)) edit.at('answeredBy').push(characterId);
  edit.at('declared').set({ answered });
});

function holdUp(edit: Edit, event: EventOf<'card.played' | 'trap.flipped' | 'creature.attacked'>): void {
  const { name, kind, text, trigger, picture, emblem } = event.card;
  const attacks = flag('attacks', event.type === 'creature.attacked');
  showCard(edit, event, { name, kind, text, trigger, picture, ...optional('emblem', emblem), ...attacks });
}

const declare = ofDuel<EventOf<'move.declared'>>((edit, { seq, narration }) =>
  edit.set({ declared: { narration, answered: false }, declaredAt: seq, answeredBy: [] }),
);

const play = ofDuel<EventOf<'card.played'>>((edit, { playId, characterId, card }) =>
  edit.at('field').push({ id: playId, characterId, card, fresh: true }),
);

const turnUp = ofDuel<EventOf<'trap.flipped'>>((edit, { trapId, card }, { field }) => {
  const place = field.findIndex(({ id }) => id === trapId);
  edit.at('field', place).set({ card, fresh: true });
});

/** The declared move, the field and the graveyard. */
export const cardDuelReducers: Reducers = {
  'move.declared'(edit, event) {
    showWords(edit, event, event.narration);
    declare(edit, event);
  },
  'move.passed': answer,
  'duel.moved': ofDuel((edit) => edit.put('declared', null)),
  'duel.corrected'(edit, event, before) {
    const duel = duelIn(before, event);
    if (duel && event.turn !== duel.turn) editDuel(edit, duel).put('declared', null);
  },
  'duel.ended'(edit, event, before) {
    const duel = duelIn(before, event);
    if (!duel) return;
    editDuel(edit, duel).put('declared', null);
    withdrawPlays(edit, duel, () => true);
  },
  'duel.left'(edit, event, before) {
    const duel = duelIn(before, event);
    if (!duel) return;
    if (hasTurn(duel, event.characterId)) editDuel(edit, duel).put('declared', null);
    // What is fresh and no Trap was played with a move that will not be rolled.
    const goes = ({ characterId, card, fresh }: Play): boolean =>
      characterId === event.characterId && (!card || (fresh && card.kind !== 'trap'));
    withdrawPlays(edit, duel, goes);
  },
  'words.hidden'(edit, { of }) {
    for (const duel of allDuels(edit.view))
      if (duel.declaredAt === of) editDuel(edit, duel).at('declared').set({ narration: '' });
  },
  'card.staked': ofDuel((edit, { characterId, card }) => edit.at('prizes').push({ characterId, card })),
  'card.played'(edit, event) {
    holdUp(edit, event);
    play(edit, event);
  },
  'creature.attacked': holdUp,
  'cards.resolved': ofDuel((edit, { buried }, duel) => {
    movePlays(edit, duel, 'field', buried);
    const field = edit.at('field');
    field.value?.forEach((_, place) => field.at(place).put('fresh', false));
  }),
  'card.discarded': ofDuel((edit, { playId }, duel) => movePlays(edit, duel, 'field', [playId])),
  'card.revived': ofDuel((edit, { playId }, duel) => movePlays(edit, duel, 'graveyard', [playId])),
  'trap.placed': (edit, { trapId, characterId, card }) =>
    edit.at('faceDown').put(trapId, { characterId, card }),
  'trap.set': ofDuel((edit, { trapId, characterId }) =>
    edit.at('field').push({ id: trapId, characterId, card: null, fresh: false }),
  ),
  'trap.flipped'(edit, event) {
    edit.at('faceDown').remove(event.trapId);
    holdUp(edit, event);
    turnUp(edit, event);
    answer(edit, event);
  },
};
