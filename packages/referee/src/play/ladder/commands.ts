import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import { hindrancesOf, isInPlay } from '../characters/hindrances';
import { track } from '../duel/events';
import { allDuels } from '../duel/queries';
import { endEpisodeOfDuel, startAgreedDuel } from '../requests/commands';
import { stakes } from '../stakes/commands';

export const ladderEvents = {
  'ladder.faced': { characterId: id, key: name },
  'ladder.won': { characterId: id },
};

function retireTheBeaten(tx: Transaction): void {
  for (const [characterId, { beaten }] of Object.entries(tx.view.ladder))
    if (beaten && hindrancesOf(tx.view, characterId).length === 0)
      tx.emit({ type: 'character.retired', characterId });
}

function bringIn(tx: Transaction, key: string, rival: object): string {
  const characterId = tx.newId();
  tx.perform({ ...rival, type: 'character.create', id: characterId, npc: true });
  // A new deck's allowance is rolled, on which no refusal further on depends.
  tx.drawn = false;
  tx.emit({ type: 'ladder.faced', characterId, key });
  return characterId;
}

export const ladderCommands = {
  /** Each duel is an episode. `rival` has the fields of `character.create`, for one who is not at the table yet. */
  'ladder.climb': command({
    fields: { characterId: id, key: name, rival: z.looseObject({}), stakes, track },
    run(tx, { id: duelId, characterId, key, rival, stakes, track }) {
      if (hasGm(tx.view)) refuse('forbidden');
      tx.controlled(characterId);
      endEpisodeOfDuel(tx);
      retireTheBeaten(tx);
      const { ladder, characters } = tx.view;
      const known = Object.keys(ladder).find(
        (each) => ladder[each]?.key === key && isInPlay(characters[each]),
      );
      const rivalId = known ?? bringIn(tx, key, rival);
      startAgreedDuel(tx, duelId, { duelists: [characterId, rivalId], stakes, track });
    },
  }),
};

export function keepLadder(tx: Transaction): void {
  for (const { duelists, winner } of allDuels(tx.view)) {
    const [climber, characterId] = duelists;
    if (winner === climber && tx.view.ladder[characterId]?.beaten === false)
      tx.emit({ type: 'ladder.won', characterId });
  }
}
