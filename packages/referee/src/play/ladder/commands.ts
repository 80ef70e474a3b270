import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import { command } from '../../engine/command';
import { id, name } from '../../engine/fields';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { hindrancesOf, isInPlay } from '../characters/hindrances';
import { track } from '../duel/events';
import { allDuels } from '../duel/queries';
import { endEpisodeOfDuel, startAgreedDuel } from '../requests/commands';
import { stakes } from '../stakes/commands';

export const ladderEvents = {
  'ladder.faced': { characterId: id, key: name },
  'ladder.won': { characterId: id },
};

function retireTheBeaten(table: Table): void {
  for (const [characterId, { beaten }] of Object.entries(table.view.ladder))
    if (beaten && hindrancesOf(table.view, characterId).length === 0)
      table.emit({ type: 'character.retired', characterId });
}

function bringIn(table: Table, key: string, rival: object): string {
  const characterId = table.newId();
  table.perform({ ...rival, type: 'character.create', id: characterId, npc: true });
  // A new deck's allowance is rolled, on which no refusal further on depends.
  table.drawn = false;
  table.emit({ type: 'ladder.faced', characterId, key });
  return characterId;
}

export const ladderCommands = {
  /** Each duel is an episode. `rival` has the fields of `character.create`, for one who is not at the table yet. */
  'ladder.climb': command({
    fields: { characterId: id, key: name, rival: z.looseObject({}), stakes, track },
    run(table, { id: duelId, characterId, key, rival, stakes, track }) {
      if (hasGm(table.view)) refuse('forbidden');
      table.controlled(characterId);
      endEpisodeOfDuel(table);
      retireTheBeaten(table);
      const { ladder, characters } = table.view;
      const known = Object.keys(ladder).find(
        (each) => ladder[each]?.key === key && isInPlay(characters[each]),
      );
      const rivalId = known ?? bringIn(table, key, rival);
      startAgreedDuel(table, duelId, { duelists: [characterId, rivalId], stakes, track });
    },
  }),
};

export function keepLadder(table: Table): void {
  for (const { duelists, winner } of allDuels(table.view)) {
    const [climber, characterId] = duelists;
    if (winner === climber && table.view.ladder[characterId]?.beaten === false)
      table.emit({ type: 'ladder.won', characterId });
  }
}
