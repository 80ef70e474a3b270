import { z } from 'zod';
import { count, faces, id, narration, whole, yes } from '../../engine/fields';
import { limits } from '../../engine/limits';
import type { GameShapes } from '../game';
import {
  card,
  cardDraft,
  cardFace,
  cardGamesSheet,
  cardGamesSheetChanges,
  characterFields,
  injuries,
  injury,
  offer,
  relationship,
  unspentBoxes,
} from './shapes';
import { rerollBoxes } from './terms';

const events = {
  /** An action is over. One whose first roll succeeds has no such event. */
  'roll.settled': {
    characterId: id,
    met: z.boolean(),
    rerolls: whole(0, 3),
    narrator: z.enum(['player', 'gm']),
    injury: injury.optional(),
    incapacitated: yes,
    mayDie: yes,
    byGm: yes,
  },
  'injuries.brought': { characterId: id, injuries: injuries.max(limits.injuries) },
  'injury.planned': { characterId: id, kind: injury.shape.kind, note: injury.shape.note },
  'injury.edited': { characterId: id, injury, byGm: yes },
  'reroll.regained': { characterId: id, box: z.enum(rerollBoxes) },
  'character.recovered': {
    characterId: id,
    healed: injuries,
    refreshed: unspentBoxes,
    revived: z.boolean(),
    spared: yes,
  },
  'character.died': { characterId: id, narration: narration.optional() },

  /** `draw` is absent where the character was hidden: that roll is not checkable. */
  'deck.rolled': { characterId: id, draw: count.optional(), dice: faces, allowance: whole(3, 19), byGm: yes },
  'deck.brought': { characterId: id },
  'downtime.set': { on: z.boolean() },
  'card.written': { card, byGm: yes },
  'card.edited': { card, byGm: yes },
  'card.revealed': { card, byGm: yes },
  'card.erased': { cardId: id, characterId: id, byGm: yes },
  'mystery.drafted': { characterId: id, cardId: id, card: cardDraft },
  'mystery.settled': { characterId: id, written: z.boolean() },

  'card.staked': { characterId: id, card: cardFace, byGm: yes },
  'card.offered': { offer, byGm: yes },
  /** The two decks change in events that only their owners read. */
  'offer.accepted': { offer },
  /** `characterId` is who turned it down or took it back. With none, it lapsed. */
  'offer.dropped': { offer, characterId: id.optional(), byGm: yes },
  'creature.attacked': { playId: id, characterId: id, card: cardFace },
  'move.declared': { characterId: id, narration, byGm: yes },
  'move.passed': { characterId: id, byGm: yes },
  'card.played': { playId: id, characterId: id, card: cardFace },
  /** These cards leave the field for the graveyard, and the others stay for good. */
  'cards.resolved': { characterId: id, buried: z.array(id), spoiled: yes },
  'card.discarded': { playId: id, characterId: id, card: cardFace.nullable(), by: id },
  'card.revived': { playId: id, characterId: id, card: cardFace.nullable(), byGm: yes },
  'trap.placed': { trapId: id, characterId: id, card: cardFace },
  'trap.set': { trapId: id, characterId: id, byGm: yes },
  'trap.flipped': { trapId: id, characterId: id, card: cardFace, byGm: yes },

  'relationship.added': { relationship, byGm: yes },
  'relationship.revealed': { relationship, byGm: yes },
  'relationship.removed': { relationshipId: id, characterId: id, byGm: yes },
};

const { rerolls, incapacitated } = characterFields;

export const cardGamesShapes = {
  sheet: cardGamesSheet,
  sheetChanges: cardGamesSheetChanges,
  events,
  houseRules: { gentleRerolls: z.boolean() },
  character: characterFields,
  created: { rerolls },
  corrected: { rerolls, injuries, incapacitated },
  entered: { relationships: z.array(relationship) },
  roll: {
    specialty: yes,
    /** Which reroll of the action this is, and the box that paid for it. */
    reroll: whole(1, 3).optional(),
    box: z.enum(rerollBoxes).optional(),
  },
  pending: { specialty: z.boolean(), rerolls: whole(0, 2), die: whole(1, 10) },
} satisfies GameShapes;
