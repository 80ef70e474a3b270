import { inOrder } from '../../engine/records';
import { allDuels } from '../../play/duel/queries';
import type { Game } from '../game';
import { characterCommands } from './character-commands';
import { checkCardGames } from './consistency';
import { playsOf } from './deck';
import { deckCommands } from './deck-commands';
import { acceptedAtEnd } from './ending';
import { fieldCommands } from './field-commands';
import { cardGamesRules } from './game-rules';
import { acceptFailure, settleStranded } from './ladder';
import {
  dropLapsedOffers,
  mustKeepPrizes,
  offerCommands,
  offerPrizes,
  withdrawPrizes,
} from './offer-commands';
import { relationshipCommands } from './relationship-commands';
import { rollCommands } from './roll-commands';
import { recovery } from './rules';
import { cardGamesSheet } from './shapes';
import { cardGamesTactics } from './tactics';
import { rerollBoxes } from './terms';

export const cardGames = {
  rules: cardGamesRules,
  sheet: cardGamesSheet,
  commands: {
    ...characterCommands,
    ...rollCommands,
    ...deckCommands,
    ...fieldCommands,
    ...relationshipCommands,
    ...offerCommands,
  },
  upkeep(tx): void {
    settleStranded(tx);
    dropLapsedOffers(tx);
  },
  withoutGm: { 'downtime.set': 'anyone' },
  acceptPending: acceptFailure,
  afterDuel: offerPrizes,
  afterTakeBack: withdrawPrizes,
  afterUndo: mustKeepPrizes,
  check: checkCardGames,
  tactics: cardGamesTactics,
  holdsId: (view, id) =>
    id in view.cards ||
    id in view.relationships ||
    id in view.offers ||
    Object.values(view.mysteries).some(({ cardId }) => cardId === id) ||
    allDuels(view).some((duel) => playsOf(duel).some((play) => play.id.startsWith(id))),

  help(tx, duelist, spent): void {
    const missing = rerollBoxes.filter((each) => !duelist.rerolls.includes(each));
    const box = missing.find((each) => each === spent) ?? missing[0];
    if (box) tx.emit({ type: 'reroll.regained', characterId: duelist.id, box });
  },

  beforeEnd(tx, span): void {
    for (const { id } of acceptedAtEnd(tx.view, tx.seatId)) acceptFailure(tx, id);
    for (const character of inOrder(tx.view.characters)) {
      const regained = recovery(character, span);
      if (regained) tx.emit({ type: 'character.recovered', characterId: character.id, ...regained });
    }
  },
} satisfies Game;
