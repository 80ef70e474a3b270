import { inOrder } from '../../engine/records';
import type { Game } from '../game';
import { characterCommands } from './character-commands';
import { cardGamesTraces, checkCardGames } from './consistency';
import { deckCommands } from './deck-commands';
import { fieldCommands } from './field-commands';
import { acceptFailure, settleStranded } from './ladder';
import { relationshipCommands } from './relationship-commands';
import { rollCommands } from './roll-commands';
import { cardGamesRules, recovery } from './rules';
import { cardGamesSheet } from './shapes';
import { boxes } from './terms';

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
  traces: cardGamesTraces,

  help(table, duelist): void {
    const box = boxes.find((each) => !duelist.rerolls.includes(each));
    if (box) table.emit({ type: 'reroll.regained', characterId: duelist.id, box });
  },

  beforeEnd(table, span): void {
    for (const { id } of inOrder(table.view.characters)) acceptFailure(table, id);
    for (const character of inOrder(table.view.characters)) {
      const regained = recovery(character, span);
      if (regained) table.emit({ type: 'character.recovered', characterId: character.id, ...regained });
    }
  },
} satisfies Game;
