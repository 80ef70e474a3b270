import { z } from 'zod';
import { hasGm } from '../../engine/audience';
import type { Parsed } from '../../engine/command';
import { id, picture } from '../../engine/fields';
import { limits } from '../../engine/limits';
import { flag, optional } from '../../engine/records';
import { refuse, refuseFields } from '../../engine/refusal';
import { mustHaveRoom, type Table } from '../../engine/table';
import type { EventBody, EventOf } from '../../events';
import { blanks } from '../../games/rules';
import { gameFields } from '../../games/shapes';
import { expressions, type Character, type Sheet, type SheetChanges } from './events';
import { audienceOf, byGm, notHidden } from './guards';

/** Each game makes its `character.create`, `character.edit` and `character.correct` from these and its own sheet. */
export const createFields = {
  portrait: picture.nullable().default(null),
  expressions: expressions.optional(),
  /** The GM's characters are NPCs unless this is false. */
  npc: z.boolean().optional(),
  hidden: z.boolean().optional(),
};

export const editFields = {
  characterId: id,
  portrait: picture.nullable().optional(),
  expressions: expressions.optional(),
};

export function mustFitOnSeat(table: Table, seatId: string | null): void {
  const owned = Object.values(table.view.characters).filter(
    (other) => other.seatId === seatId && !other.retired,
  );
  mustHaveRoom(owned.length, seatId === null ? limits.npcs : limits.charactersPerSeat);
}

const statedFields = Object.keys(gameFields('created'));

/** `start` holds the game's fields that do not start blank. */
export function createCharacter(
  table: Table,
  command: Parsed<typeof createFields> & { sheet: Sheet },
  start: Partial<Character> = {},
): Character {
  const { id: characterId, sheet, portrait, hidden } = command;
  // T9: with no GM, anyone may bring in a rival, and the autopilot plays it.
  const isRival = command.npc === true && !hasGm(table.view);
  if (((command.npc && !isRival) || hidden) && !table.isGm) refuse('forbidden');
  const seatId = isRival || (table.isGm && (hidden || command.npc !== false)) ? null : table.seatId;
  mustHaveRoom(Object.keys(table.view.characters).length, limits.charactersPerRoom);
  mustFitOnSeat(table, seatId);
  const stated = Object.entries({ ...blanks('character'), ...start }).filter(([key]) =>
    statedFields.includes(key),
  );
  table.emit(
    {
      type: 'character.created',
      characterId,
      seatId,
      sheet,
      portrait,
      ...optional('expressions', command.expressions),
      ...Object.fromEntries(stated),
      ...flag('hidden', hidden),
    } as EventBody,
    hidden ? 'gm' : 'all',
  );
  if (isRival) table.emit({ type: 'autopilot.set', characterId, on: true });
  return table.character(characterId);
}

export function editCharacter(
  table: Table,
  command: Parsed<typeof editFields> & { sheet: SheetChanges },
): void {
  const { characterId, sheet: changes, portrait } = command;
  const character = table.controlled(characterId);
  if (portrait === undefined && !command.expressions && Object.keys(changes).length === 0)
    refuseFields({ path: 'sheet', code: 'required' });
  table.emit(
    {
      type: 'character.edited',
      characterId,
      changes,
      ...(portrait !== undefined && { portrait }),
      ...optional('expressions', command.expressions),
      ...byGm(table, character),
    },
    audienceOf(character),
  );
}

export function correctCharacter(
  table: Table,
  characterId: string,
  changes: EventOf<'character.corrected'>['changes'],
): void {
  notHidden(table.character(characterId));
  if (Object.keys(changes).length === 0) refuseFields({ path: '', code: 'required' });
  table.emit({ type: 'character.corrected', characterId, changes });
}
