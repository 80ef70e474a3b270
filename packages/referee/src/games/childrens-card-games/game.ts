import { inOrder } from '../../engine/records';
import type { Game } from '../game';
import { characterCommands } from './character-commands';
import { checkCardGames } from './consistency';
import { deckCommands } from './deck-commands';
import { acceptedAtEnd } from './ending';
import { fieldCommands } from './field-commands';
import { cardGamesRules } from './game-rules';
import { acceptFailure, settleStranded } from './ladder';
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
  },
  upkeep: settleStranded,
  check: checkCardGames,
  tactics: cardGamesTactics,
  holdsId: ({ cards, relationships, mysteries, duel }, id) =>
    id in cards ||
    id in relationships ||
    Object.values(mysteries).some(({ cardId }) => cardId === id) ||
    [...(duel?.field ?? []), ...(duel?.graveyard ?? [])].some((play) => play.id.startsWith(id)),

  help(table, duelist): void {
    const box = rerollBoxes.find((each) => !duelist.rerolls.includes(each));
    if (box) table.emit({ type: 'reroll.regained', characterId: duelist.id, box });
  },

  beforeEnd(table, span): void {
    for (const { id } of acceptedAtEnd(table.view)) acceptFailure(table, id);
    for (const character of inOrder(table.view.characters)) {
      const regained = recovery(character, span);
      if (regained) table.emit({ type: 'character.recovered', characterId: character.id, ...regained });
    }
  },
} satisfies Game;
