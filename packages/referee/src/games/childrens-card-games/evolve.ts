import type { Edit } from '../../engine/edit';
import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import { optional } from '../../engine/records';
import { duelOf, editDuel } from '../../play/duel/queries';
import { showAfterRoll } from '../../play/rolls/beat';
import { matchOfDuel } from '../../play/tournament/queries';
import { cardDuelReducers } from './duel-reducers';
import type { Card, Offer, Relationship } from './shapes';
import { rerollBoxes, type Box } from './terms';

function withBoxes(unspent: Box[], regained: Box[]): Box[] {
  return rerollBoxes.filter((box) => unspent.includes(box) || regained.includes(box));
}

function putCard(edit: Edit, { card }: { card: Card }): void {
  edit.at('cards').put(card.id, card);
}

function putRelationship(edit: Edit, { relationship }: { relationship: Relationship }): void {
  edit.at('relationships').put(relationship.id, relationship);
}

function closeOffer(edit: Edit, { offer }: { offer: Offer }): void {
  edit.at('offers').remove(offer.id);
}

function dropInjuryPlan(edit: Edit, characterId: string): void {
  if (characterId in edit.view.injuryPlans) edit.at('injuryPlans').remove(characterId);
}

/** D8: the oldest kept cheer that has no box to give back yet takes the one that is being spent. */
function promiseBox(edit: Edit, characterId: string, box: Box): void {
  const duel = duelOf(edit.view, characterId);
  const unspent: string[] = edit.view.characters[characterId]?.rerolls ?? [];
  const place = duel?.keptCheers.findIndex(
    ({ duelistId, spent }) => duelistId === characterId && (!spent || unspent.includes(spent)),
  );
  if (duel)
    editDuel(edit, duel)
      .at('keptCheers', place ?? -1)
      .put('spent', box);
}

export const cardGamesReducers: Reducers = {
  ...cardDuelReducers,

  'roll.made'(
    edit,
    { characterId, purpose, stat, cheer, box, specialty = false, reroll = 0, dice, pending },
  ) {
    const character = edit.at('characters', characterId);
    const failure = pending
      ? { purpose, stat, ...optional('cheer', cheer), specialty, rerolls: reroll, die: dice[0] ?? 1 }
      : null;
    character.set({ mayDie: false, pending: failure });
    if (box) promiseBox(edit, characterId, box);
    if (box) character.set({ rerolls: character.value?.rerolls.filter((each) => each !== box) });
    else dropInjuryPlan(edit, characterId);
  },
  'roll.settled'(edit, event) {
    const { characterId, injury, incapacitated, mayDie } = event;
    const character = edit.at('characters', characterId);
    character.put('pending', null);
    dropInjuryPlan(edit, characterId);
    if (injury) character.put('injuries', [...(character.value?.injuries ?? []), injury]);
    if (incapacitated) character.set({ incapacitated });
    if (mayDie) character.set({ mayDie });
    showAfterRoll(edit, event);
  },
  'reroll.regained'(edit, { characterId, box }) {
    const character = edit.at('characters', characterId);
    character.put('rerolls', withBoxes(character.value?.rerolls ?? [], [box]));
  },
  'injury.planned': (edit, { characterId, kind, note }) =>
    edit.at('injuryPlans').put(characterId, { characterId, kind, note }),
  'injury.edited'(edit, { characterId, injury }) {
    const injuries = edit.at('characters', characterId).at('injuries');
    injuries.at(injuries.value?.findIndex(({ id }) => id === injury.id) ?? -1).set(injury);
  },
  'injuries.brought': (edit, { characterId, injuries }) =>
    edit.at('characters', characterId).set({ injuries }),
  'character.recovered'(edit, { characterId, healed, refreshed, revived, spared }) {
    const character = edit.at('characters', characterId);
    const { injuries = [], rerolls = [] } = character.value ?? {};
    character.set({
      injuries: injuries.filter((injury) => !healed.some(({ id }) => id === injury.id)),
      rerolls: withBoxes(rerolls, refreshed),
    });
    if (revived) character.put('incapacitated', false);
    if (spared) character.put('mayDie', false);
  },
  'character.died'(edit, event) {
    edit.at('characters', event.characterId).set({ dead: true, mayDie: false });
    edit.at('stage').set({ outcome: { event: unmarked(event) }, movedOn: event.seq });
  },
  'character.entered'(edit, { relationships }) {
    for (const relationship of relationships) putRelationship(edit, { relationship });
  },
  'character.discarded'(edit, { characterId }, before) {
    for (const owned of ['cards', 'relationships'] as const)
      for (const thing of Object.values<{ id: string; characterId: string }>(before[owned]))
        if (thing.characterId === characterId) edit.at(owned).remove(thing.id);
  },
  'relationship.added': putRelationship,
  'relationship.revealed': (edit, { relationship }) =>
    putRelationship(edit, { relationship: { ...relationship, wasSecret: true } }),
  'relationship.removed': (edit, { relationshipId }) => edit.at('relationships').remove(relationshipId),

  'scene.ended'(edit) {
    const ofMatches = Object.keys(edit.view.prizesTaken).filter((duelId) => matchOfDuel(edit.view, duelId));
    edit.put('prizesTaken', Object.fromEntries(ofMatches.map((duelId) => [duelId, true as const])));
    edit.at('time').put('downtime', false);
  },
  'downtime.set': (edit, { on }) => edit.at('time').put('downtime', on),

  'deck.rolled': (edit, { characterId, allowance }) =>
    edit.at('characters', characterId).set({ allowance, mayDie: false }),
  'card.written': putCard,
  'card.edited': putCard,
  'card.revealed': putCard,
  'card.erased': (edit, { cardId }) => edit.at('cards').remove(cardId),
  'mystery.drafted': (edit, { characterId, cardId, card }) =>
    edit.at('mysteries').put(characterId, { characterId, cardId, card }),
  'mystery.settled': (edit, { characterId }) => edit.at('mysteries').remove(characterId),
  'card.offered': (edit, { offer }) => edit.at('offers').put(offer.id, offer),
  'offer.accepted'(edit, event) {
    closeOffer(edit, event);
    if (event.offer.prizeOf) edit.at('prizesTaken').put(event.offer.prizeOf, true);
  },
  'offer.dropped': closeOffer,
};
