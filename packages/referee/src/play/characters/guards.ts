import { conflictOf } from '../conflicts/evolve';
import { ownerOf, type Audience } from '../../engine/audience';
import { flag } from '../../engine/records';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { isDueling } from '../duel/queries';
import type { Character } from './events';

export function notHidden(character: Character): Character {
  return character.hidden ? refuse('off_stage') : character;
}

export function onStage(character: Character): Character {
  if (character.hidden || character.retired) refuse('off_stage');
  return character.dead ? refuse('dead', { name: character.name }) : character;
}

export function notPending(character: Character): Character {
  return character.pending ? refuse('pending', { name: character.name }) : character;
}

export function ableToAct(character: Character): Character {
  return notPending(onStage(character));
}

export function notDueling(table: Table, character: Character): void {
  if (isDueling(table.view, character.id)) refuse('dueling', { name: character.name });
}

export function withoutConflict(table: Table, character: Character): void {
  if (conflictOf(table.view, character.id)) refuse('conflict_open', { name: character.name });
}

/** Who may hear of a character's public side: nobody but the GM until it is brought in. */
export function audienceOf(character: Character): Audience {
  return character.hidden ? 'gm' : 'all';
}

/** T3: marks an event when the GM acts for a player's character. */
export function byGm(table: Table, character: Character): { byGm?: true } {
  return flag('byGm', table.isGm && ownerOf(table.view, character.id) !== table.seatId);
}
