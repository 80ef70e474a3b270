import { ownerOf } from '../../engine/audience';
import { flag } from '../../engine/records';
import { refuse, refuseFields, type Fault } from '../../engine/refusal';
import type { Transaction } from '../../engine/transaction';
import type { EventBody } from '../../events';
import type { View } from '../../view';
import { conflictOf } from '../conflicts/evolve';
import { contestOf } from '../contests/evolve';
import { isDueling } from '../duel/queries';
import type { Character } from './events';
import { hindrancesOf, type Hindrance } from './hindrances';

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

export function notDueling(tx: Transaction, character: Character): void {
  if (isDueling(tx.view, character.id)) refuse('dueling', { name: character.name });
}

export function withoutConflict(tx: Transaction, character: Character): void {
  if (conflictOf(tx.view, character.id) ?? contestOf(tx.view, character.id))
    refuse('conflict_open', { name: character.name });
}

/** An event is about the character that it names, or that owns the card or the relationship which it holds. */
export function isAboutHidden({ characters }: View, event: EventBody): boolean {
  const namesHidden = (part: unknown): boolean => {
    const id = (part as { characterId?: string } | null | undefined)?.characterId;
    return characters[id ?? '']?.hidden === true;
  };
  return namesHidden(event) || Object.values(event).some(namesHidden);
}

/** T3: marks an event when the GM acts for a player's character. */
export function byGm(tx: Transaction, character: Character): { byGm?: true } {
  return flag('byGm', tx.isGm && ownerOf(tx.view, character.id) !== tx.seatId);
}

/** Refuses, each at its own field, the listed characters that are there twice or have one of these hindrances. */
export function mustBeFree(
  tx: Transaction,
  listed: [path: string, id: string][],
  from: readonly Hindrance[],
): void {
  const faults = listed.flatMap(([path, id], index): Fault[] => {
    const { name } = tx.character(id);
    const twice = listed.findIndex(([, other]) => other === id) < index;
    const code = twice ? 'listed_twice' : hindrancesOf(tx.view, id).find((each) => from.includes(each));
    return code ? [{ path, code, values: { name } }] : [];
  });
  if (faults.length > 0) refuseFields(...faults);
}

export function listedAt(path: string, ids: readonly string[]): [path: string, id: string][] {
  return ids.map((id, index) => [`${path}.${index}`, id]);
}
