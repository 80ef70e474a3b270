import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import type { Parsed } from '../../engine/command';
import { id, picture } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustHaveRoom, type Transaction } from '../../engine/transaction';
import type { EventBody, EventOf } from '../../events';
import { blanks } from '../../games/rules';
import { gameFields } from '../../games/shapes';
import { bio, expressions, lines, look, type Character, type Sheet, type SheetChanges } from './events';
import { byGm, notHidden } from './guards';
import { hasLines } from './lines';

/** Each game makes its `character.create`, `character.edit` and `character.correct` from these and its own sheet. */
export const createFields = {
  portrait: picture.nullable().default(null),
  look: look.optional(),
  expressions: expressions.optional(),
  bio: bio.optional(),
  lines: lines.optional(),
  /** The GM's characters are NPCs unless this is false. */
  npc: z.boolean().optional(),
  hidden: z.boolean().optional(),
};

export const editFields = {
  characterId: id,
  portrait: picture.nullable().optional(),
  look: look.optional(),
  expressions: expressions.optional(),
  bio: bio.optional(),
  lines: lines.optional(),
};

export function mustFitOnSeat(tx: Transaction, seatId: string | null): void {
  const owned = Object.values(tx.view.characters).filter(
    (other) => other.seatId === seatId && !other.retired,
  );
  mustHaveRoom(owned.length, seatId === null ? limits.npcs : limits.charactersPerSeat);
}

const statedFields = Object.keys(gameFields('created'));

/** `start` holds the game's fields that do not start blank. */
export function createCharacter(
  tx: Transaction,
  command: Parsed<typeof createFields> & { sheet: Sheet },
  start: Partial<Character> = {},
): Character {
  const { id: characterId, sheet, portrait, hidden } = command;
  // T9: with no GM, anyone may bring in a rival, and the autopilot plays it.
  const isRival = command.npc === true && !hasGm(tx.view);
  if (((command.npc && !isRival) || hidden) && !tx.isGm) refuse('forbidden');
  const seatId = isRival || (tx.isGm && (hidden || command.npc !== false)) ? null : tx.seatId;
  mustHaveRoom(Object.keys(tx.view.characters).length, limits.charactersPerRoom);
  mustFitOnSeat(tx, seatId);
  const stated = Object.entries({ ...blanks('character'), ...start }).filter(([key]) =>
    statedFields.includes(key),
  );
  tx.emit({
    type: 'character.created',
    characterId,
    seatId,
    sheet,
    portrait,
    ...optional('look', command.look),
    ...optional('expressions', command.expressions),
    ...optional('bio', command.bio),
    ...Object.fromEntries(stated),
    ...flag('hidden', hidden),
  } as EventBody);
  if (hasLines(command.lines)) tx.emit({ type: 'lines.written', characterId, lines: command.lines }, 'gm');
  if (isRival) tx.emit({ type: 'autopilot.set', characterId, on: true });
  return tx.character(characterId);
}

export function editCharacter(
  tx: Transaction,
  command: Parsed<typeof editFields> & { sheet: SheetChanges },
): void {
  const { characterId, sheet: changes, portrait, bio } = command;
  const character = tx.controlled(characterId);
  if (command.lines) {
    if (!tx.isGm) refuse('forbidden');
    tx.emit({ type: 'lines.written', characterId, lines: command.lines }, 'gm');
  }
  if (
    portrait === undefined &&
    bio === undefined &&
    !command.look &&
    !command.expressions &&
    Object.keys(changes).length === 0
  )
    return command.lines ? undefined : refuseFields({ path: 'sheet', code: 'required' });
  tx.emit({
    type: 'character.edited',
    characterId,
    changes,
    ...(portrait !== undefined && { portrait }),
    ...optional('look', command.look),
    ...optional('expressions', command.expressions),
    ...(bio !== undefined && { bio }),
    ...byGm(tx, character),
  });
}

export function correctCharacter(
  tx: Transaction,
  characterId: string,
  changes: EventOf<'character.corrected'>['changes'],
): void {
  notHidden(tx.character(characterId));
  if (Object.keys(changes).length === 0) refuseFields({ path: '', code: 'required' });
  tx.emit({ type: 'character.corrected', characterId, changes });
}
