import type { Edit } from '../../engine/edits';
import { unmarked } from '../../engine/marks';
import type { EventOf, TableEvent } from '../../events';
import type { View } from '../../view';

/** What was said with a move. */
export interface Words {
  seq: number;
  characterId: string;
  text: string;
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
}

export const noBeat: Beat = { roll: null, turn: 0, after: [], words: null };

const SCENE = ['stage', 'beat'];
const DUEL = ['duel', 'beat'];

function wordsAfter(
  { words }: Beat,
  seq: number,
  characterId: string,
  text: string | undefined,
): Words | null {
  if (text) return { seq, characterId, text };
  return words?.characterId === characterId ? words : null;
}

export function beatOfRoll(view: View, { narration, ...roll }: EventOf<'roll.made'>): Edit[] {
  const duel = roll.purpose === 'free' || roll.purpose === 'conflict' ? null : view.duel;
  const { beat } = duel ?? view.stage;
  const words = wordsAfter(beat, roll.seq, roll.characterId, narration);
  const after = beat.after.length > 0 ? [] : beat.after;
  return [[duel ? DUEL : SCENE, { roll: unmarked(roll), turn: duel?.turnNumber ?? 0, after, words }]];
}

/** For a game's event that tells a duel's move before its roll. */
export function beatOfWords(
  { duel }: View,
  { seq, characterId }: { seq: number; characterId: string },
  text: string,
): Edit[] {
  return duel ? [[DUEL, { words: wordsAfter(duel.beat, seq, characterId, text) }]] : [];
}

/** For a game's event that says more of a character's latest roll, where that is still on a stage. */
export function beatAfterRoll(view: View, event: TableEvent & { characterId: string }): Edit[] {
  const since = (beat: Beat | undefined): number =>
    beat?.roll?.characterId === event.characterId ? beat.roll.seq : 0;
  const [inDuel, inScene] = [since(view.duel?.beat), since(view.stage.beat)];
  return inDuel || inScene ? [[inDuel > inScene ? DUEL : SCENE, { after: [unmarked(event)] }]] : [];
}
