import { only } from '../../engine/records';
import type { View } from '../../view';
import type { Rights } from '../game-rules';
import type {
  Card,
  CardGamesCharacter,
  FaceDown,
  InjuryPlan,
  Mystery,
  Offer,
  Play,
  Prize,
  Relationship,
} from './shapes';
import type { CardGamesStat } from './terms';

/** What Children's Card Games keeps. Secrets in the view are for a character's owner and the GM. */
export interface CardGamesParts {
  stat: CardGamesStat;
  view: {
    cards: Record<string, Card>;
    relationships: Record<string, Relationship>;
    faceDown: Record<string, FaceDown>;
    /** Keyed by character. */
    mysteries: Record<string, Mystery>;
    /** Keyed by character: the kind and the note for whatever injury its pending failure deals. */
    injuryPlans: Record<string, InjuryPlan>;
    offers: Record<string, Offer>;
    /** The duels of this scene or of the tournament whose prize has changed hands, so that their result stands. */
    prizesTaken: Record<string, true>;
  };
  time: {
    /** The GM has declared downtime. It lasts until the scene ends. */
    downtime: boolean;
  };
  duel: {
    /** This turn's move, told before its roll so that a Trap can answer. */
    declared: { narration: string; answered: boolean } | null;
    /** The `seq` of that move, and the rivals who have flipped a Trap or passed on it. */
    declaredAt: number;
    answeredBy: string[];
    prizes: Prize[];
    field: Play[];
    graveyard: Play[];
  };
  character: CardGamesCharacter;
  houseRules: {
    /** C10: a reroll that succeeds never injures. */
    gentleRerolls: boolean;
  };
}

export const cardGamesBlank: Omit<CardGamesParts, 'stat'> = {
  view: {
    cards: {},
    relationships: {},
    faceDown: {},
    mysteries: {},
    injuryPlans: {},
    offers: {},
    prizesTaken: {},
  },
  time: { downtime: false },
  duel: { declared: null, declaredAt: 0, answeredBy: [], prizes: [], field: [], graveyard: [] },
  character: { rerolls: [], injuries: [], incapacitated: false, mayDie: false, allowance: null },
  houseRules: { gentleRerolls: false },
};

export function visibleOfCardGames(view: View, { characters, controls }: Rights): CardGamesParts['view'] {
  const isOwn = ({ characterId }: { characterId: string }): boolean => controls(characterId);
  return {
    cards: only(view.cards, (card) => card.revealed || isOwn(card)),
    relationships: only(
      view.relationships,
      (tie) => isOwn(tie) || (!tie.secret && tie.characterId in characters),
    ),
    faceDown: only(view.faceDown, isOwn),
    mysteries: only(view.mysteries, isOwn),
    injuryPlans: only(view.injuryPlans, isOwn),
    offers: view.offers,
    prizesTaken: view.prizesTaken,
  };
}
