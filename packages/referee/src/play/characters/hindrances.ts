import { own } from '../../engine/records';
import type { View } from '../../view';
import { conflictOf } from '../conflicts/evolve';
import { contestOf } from '../contests/evolve';
import { isDueling } from '../duel/queries';
import type { Character } from './events';

export const hindrances = ['off_stage', 'dead', 'dueling', 'conflict_open', 'pending'] as const;
export type Hindrance = (typeof hindrances)[number];

/** What keeps a character from starting a duel now, the gravest first. Each is also the code of a fault. */
export function hindrancesOf(view: View, characterId: string): Hindrance[] {
  const character = own(view.characters, characterId);
  if (!character) return ['off_stage'];
  const holds: Record<Hindrance, unknown> = {
    off_stage: character.hidden || character.retired,
    dead: character.dead,
    dueling: isDueling(view, characterId),
    conflict_open: conflictOf(view, characterId) ?? contestOf(view, characterId),
    pending: character.pending,
  };
  return hindrances.filter((each) => holds[each]);
}

/** Neither hidden, retired nor dead. */
export function isInPlay(character: Character | undefined): character is Character {
  return character !== undefined && !character.hidden && !character.retired && !character.dead;
}
