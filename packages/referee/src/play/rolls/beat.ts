import type { Edit } from '../../engine/edit';
import { unmarked } from '../../engine/marks';
import type { EventOf, TableEvent } from '../../events';
import { allDuels, duelIn, editDuel, type Duel } from '../duel/queries';
import { isForDuel } from './terms';

/** What was said with a move. */
export interface Words {
  seq: number;
  characterId: string;
  text: string;
}

/** A card that a turn holds up to the table. A game gives what it knows of it. */
export interface ShownCard {
  characterId: string;
  name: string;
  kind?: string;
  text?: string;
  trigger?: string | null;
  picture?: string | null;
  emblem?: string;
  /** It was on the field already, and attacks. */
  attacks?: true;
}

/** The latest roll of a duel or of the scene, as the stage shows it. */
export interface Beat {
  /** Its narration is in `words`. */
  roll: EventOf<'roll.made'> | null;
  /** The duel's turn on which it fell. */
  turn: number;
  /** What the game has said of that roll since. */
  after: TableEvent[];
  /** They stay up through that character's rolls, until someone else acts. */
  words: Words | null;
  /** The cards shown on the turn `cardsTurn`, oldest first. */
  cards: ShownCard[];
  cardsTurn: number;
}

export const noBeat: Beat = { roll: null, turn: 0, after: [], words: null, cards: [], cardsTurn: 0 };

function wordsAfter(
  { words }: Beat,
  seq: number,
  characterId: string,
  text: string | undefined,
): Words | null {
  if (text) return { seq, characterId, text };
  return words?.characterId === characterId ? words : null;
}

/** The beat is replaced whole, so that an undo step holds one patch for it, which shares the old one. */
function changeBeat(edit: Edit, duel: Duel | undefined, fields: Partial<Beat>): void {
  if (duel) editDuel(edit, duel).put('beat', { ...duel.beat, ...fields });
  else edit.at('stage').put('beat', { ...edit.view.stage.beat, ...fields });
}

export function bareRoll({ narration, ...roll }: EventOf<'roll.made'>): EventOf<'roll.made'> {
  return unmarked(roll);
}

export function showRoll(edit: Edit, event: EventOf<'roll.made'>): void {
  const duel = isForDuel(event.purpose) ? duelIn(edit.view, event) : undefined;
  const { beat } = duel ?? edit.view.stage;
  const words = wordsAfter(beat, event.seq, event.characterId, event.narration);
  changeBeat(edit, duel, { roll: bareRoll(event), turn: duel?.turnNumber ?? 0, after: noBeat.after, words });
}

type Acted = TableEvent & { characterId: string };

/** For a game's event that tells a duel's move before its roll. */
export function showWords(edit: Edit, event: Acted, text: string): void {
  const duel = duelIn(edit.view, event);
  if (!duel) return;
  const words = wordsAfter(duel.beat, event.seq, event.characterId, text);
  changeBeat(edit, duel, { words, ...(duel.beat.cardsTurn < duel.turnNumber && { cards: [] }) });
}

/** For a game's event that shows a card in a duel. */
export function showCard(edit: Edit, event: Acted, card: Omit<ShownCard, 'characterId'>): void {
  const duel = duelIn(edit.view, event);
  if (!duel) return;
  const earlier = duel.beat.cardsTurn === duel.turnNumber ? duel.beat.cards : [];
  const cards = [...earlier, { ...card, characterId: event.characterId }];
  changeBeat(edit, duel, { cards, cardsTurn: duel.turnNumber });
}

/** For a game's event that says more of a character's latest roll, where that is still on a stage. */
export function showAfterRoll(edit: Edit, event: Acted): void {
  const rolledAt = (duel?: Duel): number => {
    const { roll } = (duel ?? edit.view.stage).beat;
    return roll?.characterId === event.characterId ? roll.seq : 0;
  };
  const latest = allDuels(edit.view).reduce<Duel | undefined>(
    (best, duel) => (rolledAt(duel) > rolledAt(best) ? duel : best),
    undefined,
  );
  if (rolledAt(latest)) changeBeat(edit, latest, { after: [unmarked(event)] });
}
