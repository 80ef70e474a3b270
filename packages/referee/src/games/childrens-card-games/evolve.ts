import type { Edit, Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { unmarked } from '../../engine/marks';
import { flag, optional, patch } from '../../engine/records';
import type { EventOf } from '../../events';
import { editDuel } from '../../play/duel/edits';
import { allDuels, captainOf, duelIn, hasTurn, type Duel } from '../../play/duel/queries';
import { beatAfterRoll, beatOfCard, beatOfWords } from '../../play/rolls/beat';
import type { View } from '../../view';
import { playsOf } from './deck';
import type { Card, Offer, Play, Relationship } from './shapes';
import { rerollBoxes, type Box } from './terms';
import { trappers } from './traps';

function withBoxes(unspent: Box[], regained: Box[]): Box[] {
  return rerollBoxes.filter((box) => unspent.includes(box) || regained.includes(box));
}

function putCard(view: View, { card }: { card: Card }): void {
  view.cards[card.id] = card;
}

function putRelationship(view: View, { relationship }: { relationship: Relationship }): void {
  view.relationships[relationship.id] = relationship;
}

function movePlays(duel: Duel | undefined, from: 'field' | 'graveyard', ids: string[]): void {
  if (!duel || ids.length === 0) return;
  const moved = duel[from]
    .filter((play) => ids.includes(play.id))
    .map((play): Play => ({ ...play, fresh: false }));
  duel[from] = duel[from].filter((play) => !ids.includes(play.id));
  duel[from === 'field' ? 'graveyard' : 'field'].push(...moved);
}

/** Takes cards out of a duel altogether. */
function withdrawPlays(view: View, duel: Duel, goes: (play: Play) => boolean): void {
  for (const { id } of playsOf(duel).filter(goes)) delete view.faceDown[id];
  duel.field = duel.field.filter((play) => !goes(play));
  duel.graveyard = duel.graveyard.filter((play) => !goes(play));
}

/** A move is answered once every rival with a card face down has flipped one or passed. */
function answer(duel: Duel | undefined, characterId: string): void {
  if (!duel?.declared || captainOf(duel, characterId) === duel.turn) return;
  if (!duel.answeredBy.includes(characterId)) duel.answeredBy.push(characterId);
  duel.declared.answered = trappers(duel).every((id) => duel.answeredBy.includes(id));
}

function holdUp(view: View, event: EventOf<'card.played' | 'trap.flipped' | 'creature.attacked'>): Edit[] {
  const { name, kind, text, picture } = event.card;
  return beatOfCard(view, event, {
    name,
    kind,
    text,
    picture,
    ...flag('attacks', event.type === 'creature.attacked'),
  });
}

function closeOffer({ offers }: View, { offer }: { offer: Offer }): void {
  delete offers[offer.id];
}

const endDeclaration: Edit[] = [[[], { declared: null }]];

export const cardGamesEditors: Editors = {
  'roll.made'(
    view,
    { characterId, purpose, stat, cheer, box, specialty = false, reroll = 0, dice, pending },
  ) {
    const unspent = view.characters[characterId]?.rerolls;
    const failure = {
      purpose,
      stat,
      ...optional('cheer', cheer),
      specialty,
      rerolls: reroll,
      die: dice[0] ?? 1,
    };
    const rerolls = box ? unspent?.filter((each) => each !== box) : unspent;
    return [[['characters', characterId], { mayDie: false, rerolls, pending: pending ? failure : null }]];
  },
  'roll.settled'(view, event) {
    const { characterId, injury, incapacitated, mayDie } = event;
    const injuries = injury && [...(view.characters[characterId]?.injuries ?? []), injury];
    const changes = {
      pending: null,
      ...optional('injuries', injuries),
      ...flag('incapacitated', incapacitated),
      ...flag('mayDie', mayDie),
    };
    return [[['characters', characterId], changes], ...beatAfterRoll(view, event)];
  },
  'move.declared': (view, event) => beatOfWords(view, event, event.narration),
  // A draft of all the room's cards for each card of a deck would make a load crawl.
  'card.written': (_, { card }) => [[['cards'], { [card.id]: card }]],
  'card.played': holdUp,
  'trap.flipped': holdUp,
  'creature.attacked': holdUp,
  'duel.moved': (view, event) => editDuel(view, event, () => endDeclaration),
  'duel.corrected': (view, event) =>
    editDuel(view, event, ({ turn }) => (event.turn === turn ? [] : endDeclaration)),
  'duel.left': (view, event) =>
    editDuel(view, event, (duel) => (hasTurn(duel, event.characterId) ? endDeclaration : [])),
};

export const cardGamesReducers: Reducers = {
  'character.entered'(view, { relationships }) {
    for (const relationship of relationships) putRelationship(view, { relationship });
  },
  'character.discarded'(view, { characterId }) {
    for (const owned of [view.cards, view.relationships])
      for (const thing of Object.values<{ id: string; characterId: string }>(owned))
        if (thing.characterId === characterId) delete owned[thing.id];
  },
  'duel.ended'(view, event) {
    const duel = duelIn(view, event);
    if (!duel) return;
    duel.declared = null;
    withdrawPlays(view, duel, () => true);
  },
  'duel.left'(view, event) {
    const duel = duelIn(view, event);
    // What is fresh and no Trap was played with a move that will not be rolled.
    const goes = ({ characterId, card, fresh }: Play): boolean =>
      characterId === event.characterId && (!card || (fresh && card.kind !== 'trap'));
    if (duel) withdrawPlays(view, duel, goes);
  },
  'scene.ended'(view) {
    view.prizesTaken = {};
  },
  'words.hidden'(view, { of }) {
    for (const { declared, declaredAt } of allDuels(view))
      if (declared && declaredAt === of) declared.narration = '';
  },
  'card.staked': (view, event) =>
    void duelIn(view, event)?.prizes.push({ characterId: event.characterId, card: event.card }),
  'card.offered'({ offers }, { offer }) {
    offers[offer.id] = offer;
  },
  'offer.accepted'(view, event) {
    closeOffer(view, event);
    if (event.offer.prizeOf) view.prizesTaken[event.offer.prizeOf] = true;
  },
  'offer.dropped': closeOffer,
  'injury.edited'(view, { characterId, injury }) {
    patch(
      view.characters[characterId]?.injuries.find(({ id }) => id === injury.id),
      injury,
    );
  },
  'reroll.regained'(view, { characterId, box }) {
    const character = view.characters[characterId];
    if (character) character.rerolls = withBoxes(character.rerolls, [box]);
  },
  'character.recovered'(view, { characterId, healed, refreshed, revived, spared }) {
    const character = view.characters[characterId];
    if (!character) return;
    character.injuries = character.injuries.filter((injury) => !healed.some(({ id }) => id === injury.id));
    character.rerolls = withBoxes(character.rerolls, refreshed);
    if (revived) character.incapacitated = false;
    if (spared) character.mayDie = false;
  },
  'character.died'(view, event) {
    patch(view.characters[event.characterId], { dead: true, mayDie: false });
    view.stage.outcome = { event: unmarked(event) };
    view.stage.movedOn = event.seq;
  },

  'deck.rolled': (view, { characterId, allowance }) =>
    patch(view.characters[characterId], { allowance, mayDie: false }),
  'downtime.set'(view, { on }) {
    view.time.downtime = on;
  },

  'card.edited': putCard,
  'card.revealed': putCard,
  'card.erased'(view, { cardId }) {
    delete view.cards[cardId];
  },
  'mystery.drafted'(view, { characterId, cardId, card }) {
    view.mysteries[characterId] = { characterId, cardId, card };
  },
  'mystery.settled'(view, { characterId }) {
    delete view.mysteries[characterId];
  },

  'move.declared': (view, event) =>
    patch(duelIn(view, event), {
      declared: { narration: event.narration, answered: false },
      declaredAt: event.seq,
      answeredBy: [],
    }),
  'move.passed': (view, event) => answer(duelIn(view, event), event.characterId),
  'card.played'(view, event) {
    duelIn(view, event)?.field.push({
      id: event.playId,
      characterId: event.characterId,
      card: event.card,
      fresh: true,
    });
  },
  'cards.resolved'(view, event) {
    const duel = duelIn(view, event);
    movePlays(duel, 'field', event.buried);
    for (const play of duel?.field ?? []) play.fresh = false;
  },
  'card.discarded': (view, event) => movePlays(duelIn(view, event), 'field', [event.playId]),
  'card.revived': (view, event) => movePlays(duelIn(view, event), 'graveyard', [event.playId]),
  'trap.placed'(view, { trapId, characterId, card }) {
    view.faceDown[trapId] = { characterId, card };
  },
  'trap.set'(view, event) {
    duelIn(view, event)?.field.push({
      id: event.trapId,
      characterId: event.characterId,
      card: null,
      fresh: false,
    });
  },
  'trap.flipped'(view, event) {
    const duel = duelIn(view, event);
    delete view.faceDown[event.trapId];
    patch(
      duel?.field.find((play) => play.id === event.trapId),
      { card: event.card, fresh: true },
    );
    answer(duel, event.characterId);
  },
  'injuries.brought': (view, { characterId, injuries }) => patch(view.characters[characterId], { injuries }),
  'relationship.added': putRelationship,
  'relationship.revealed': putRelationship,
  'relationship.removed'(view, { relationshipId }) {
    delete view.relationships[relationshipId];
  },
};
