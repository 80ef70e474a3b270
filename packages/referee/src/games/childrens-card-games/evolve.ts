import type { Edit, Editors } from '../../engine/edits';
import type { Reducers } from '../../engine/evolve';
import { flag, optional, patch } from '../../engine/records';
import { beatAfterRoll, beatOfWords } from '../../play/rolls/beat';
import type { View } from '../../view';
import type { Card, Play, Relationship } from './shapes';
import { rerollBoxes, type Box } from './terms';

function withBoxes(unspent: Box[], regained: Box[]): Box[] {
  return rerollBoxes.filter((box) => unspent.includes(box) || regained.includes(box));
}

function putCard(view: View, { card }: { card: Card }): void {
  view.cards[card.id] = card;
}

function putRelationship(view: View, { relationship }: { relationship: Relationship }): void {
  view.relationships[relationship.id] = relationship;
}

function movePlays({ duel }: View, from: 'field' | 'graveyard', ids: string[]): void {
  if (!duel || ids.length === 0) return;
  const moved = duel[from]
    .filter((play) => ids.includes(play.id))
    .map((play): Play => ({ ...play, fresh: false }));
  duel[from] = duel[from].filter((play) => !ids.includes(play.id));
  duel[from === 'field' ? 'graveyard' : 'field'].push(...moved);
}

function endDeclaration(): Edit[] {
  return [[['duel'], { declared: null }]];
}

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
  'duel.moved': endDeclaration,
  'duel.corrected': ({ duel }, { turn }) => (turn === duel?.turn ? [] : endDeclaration()),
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
  'duel.ended'({ duel, faceDown }) {
    patch(duel, { declared: null, field: [], graveyard: [] });
    for (const trapId of Object.keys(faceDown)) delete faceDown[trapId];
  },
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
  'character.recovered'(view, { characterId, healed, refreshed, revived }) {
    const character = view.characters[characterId];
    if (!character) return;
    character.injuries = character.injuries.filter((injury) => !healed.some(({ id }) => id === injury.id));
    character.rerolls = withBoxes(character.rerolls, refreshed);
    if (revived) character.incapacitated = false;
  },
  'character.died': (view, { characterId }) =>
    patch(view.characters[characterId], { dead: true, mayDie: false }),

  'deck.rolled': (view, { characterId, allowance }) =>
    patch(view.characters[characterId], { allowance, mayDie: false }),
  'downtime.set'(view, { on }) {
    view.time.downtime = on;
  },
  'card.written': putCard,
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

  'move.declared': ({ duel }, { narration }) => patch(duel, { declared: { narration, answered: false } }),
  'move.passed': ({ duel }) => patch(duel?.declared, { answered: true }),
  'card.played'({ duel }, { playId, characterId, card }) {
    duel?.field.push({ id: playId, characterId, card, fresh: true });
  },
  'cards.resolved'(view, { buried }) {
    movePlays(view, 'field', buried);
    for (const play of view.duel?.field ?? []) play.fresh = false;
  },
  'card.discarded': (view, { playId }) => movePlays(view, 'field', [playId]),
  'card.revived': (view, { playId }) => movePlays(view, 'graveyard', [playId]),
  'trap.placed'(view, { trapId, characterId, card }) {
    view.faceDown[trapId] = { characterId, card };
  },
  'trap.set'({ duel }, { trapId, characterId }) {
    duel?.field.push({ id: trapId, characterId, card: null, fresh: false });
  },
  'trap.flipped'({ duel, faceDown }, { trapId, characterId, card }) {
    delete faceDown[trapId];
    patch(
      duel?.field.find((play) => play.id === trapId),
      { card, fresh: true },
    );
    if (duel?.turn !== characterId) patch(duel?.declared, { answered: true });
  },

  'relationship.added': putRelationship,
  'relationship.revealed': putRelationship,
  'relationship.removed'(view, { relationshipId }) {
    delete view.relationships[relationshipId];
  },
};
