import { z } from 'zod';
import {
  emblem,
  id,
  issue,
  line,
  lineOrBlank,
  name,
  picture,
  seq,
  textOrBlank,
  whole,
} from '../../engine/fields';
import { limits } from '../../engine/limits';
import {
  cardKinds,
  cardSources,
  injuryKinds,
  MOST_COPIES,
  relationshipKinds,
  rerollBoxes,
  severities,
} from './terms';

const phrase = line(limits.phrase);
const specialties = z.strictObject({ cardGames: phrase, bullshit: phrase, friendship: phrase });

export const cardGamesSheet = z.strictObject({
  name,
  number: whole(2, 9),
  shtick: phrase,
  deckTheme: phrase,
  specialties,
});
export const cardGamesSheetChanges = cardGamesSheet.extend({ specialties: specialties.partial() }).partial();
export type CardGamesSheet = z.infer<typeof cardGamesSheet>;

export const unspentBoxes = z.array(z.enum(rerollBoxes)).max(rerollBoxes.length);

export const injuryFields = {
  severity: z.enum(severities),
  kind: z.enum(injuryKinds),
  note: lineOrBlank(limits.phrase),
};
/** An injury's id is the `seq` of the event that dealt it, with a fraction where a correction dealt several. */
export const injury = z.strictObject({ id: z.number().positive(), ...injuryFields });
export const injuries = z.array(injury);
export type Injury = z.infer<typeof injury>;

export interface InjuryPlan extends Pick<Injury, 'kind' | 'note'> {
  characterId: string;
}

/** An injury as the GM writes it, or as a character brings it from another table. */
export const injuryDraft = z.strictObject({
  severity: injuryFields.severity,
  kind: injuryFields.kind.default('physical'),
  note: injuryFields.note.default(''),
});
export type InjuryDraft = z.infer<typeof injuryDraft>;

export const characterFields = {
  rerolls: unspentBoxes,
  injuries,
  incapacitated: z.boolean(),
  mayDie: z.boolean(),
  /** How many different cards the pre-game roll allows, or null before it. */
  allowance: whole(3, 19).nullable(),
};
export type CardGamesCharacter = z.infer<z.ZodObject<typeof characterFields>>;

const faceFields = {
  name,
  kind: z.enum(cardKinds),
  text: textOrBlank(limits.paragraph),
  trigger: textOrBlank(limits.paragraph),
  picture: picture.nullable(),
  /** Left out, the pages suggest one from the name. */
  emblem: emblem.optional(),
};
const copies = whole(1, MOST_COPIES);

/** A card as someone writes it. */
export const cardDraft = z
  .strictObject({
    ...faceFields,
    text: faceFields.text.default(''),
    trigger: faceFields.trigger.default(''),
    picture: faceFields.picture.default(null),
    copies: copies.default(1),
  })
  .superRefine(
    (draft, context) => {
      if (draft.kind === 'trap' && !draft.trigger) context.issues.push(issue('trigger_needed', ['trigger']));
    },
    // Also beside other faults, so that one refusal names them all.
    { when: ({ value }) => typeof value === 'object' && value !== null },
  );
export type CardDraft = z.infer<typeof cardDraft>;
export type CardInput = z.input<typeof cardDraft>;

export const card = z.strictObject({
  id,
  seq,
  characterId: id,
  ...faceFields,
  copies,
  source: z.enum(cardSources),
  revealed: z.boolean(),
});
export type Card = z.infer<typeof card>;

/** What the table sees of a card in play: nothing of the deck behind it. */
export const cardFace = z.strictObject({ id, ...faceFields });
export type CardFace = z.infer<typeof cardFace>;

/** One copy of a card, on the field or in the graveyard. */
export interface Play {
  id: string;
  characterId: string;
  /** Null while face down. Its owner and the GM find it in `view.faceDown`. */
  card: CardFace | null;
  /** Played or flipped during this turn, whose result decides where it goes. */
  fresh: boolean;
}

/** C19: one copy of a card, shown to the table as a duel's prize. */
export interface Prize {
  characterId: string;
  card: CardFace;
}

/** C19: one copy of a card, which its recipient's owner may accept. */
export const offer = z.strictObject({
  id,
  seq,
  fromId: id,
  toId: id,
  card: cardFace,
  prizeOf: id.optional(),
});
export type Offer = z.infer<typeof offer>;

export interface FaceDown {
  characterId: string;
  card: CardFace;
}

/** A mystery card whose Bullshit roll has not settled. */
export interface Mystery {
  characterId: string;
  cardId: string;
  card: CardDraft;
}

export const relationshipFields = { kind: z.enum(relationshipKinds), text: lineOrBlank(limits.phrase) };
export const relationship = z.strictObject({
  id,
  seq,
  characterId: id,
  ...relationshipFields,
  /** The other character, or null for an NPC who is only a name. */
  toId: id.nullable(),
  toName: name,
  secret: z.boolean(),
  /** It was secret until someone revealed it. */
  wasSecret: z.literal(true).optional(),
});
export type Relationship = z.infer<typeof relationship>;

/** A relationship that a character brings from another table, where ids mean nothing. */
export const relationshipDraft = z
  .strictObject({
    kind: relationshipFields.kind,
    text: relationshipFields.text.default(''),
    toName: name,
    /** Left out, it is true of the two secret kinds. */
    secret: z.boolean().optional(),
  })
  .superRefine(({ kind, text }, context) => {
    if (kind === 'other' && !text) context.issues.push(issue('required', ['text']));
  });
export type RelationshipDraft = z.infer<typeof relationshipDraft>;
