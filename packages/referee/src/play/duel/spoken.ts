// T11: what NPCs have said in their duels, and what one on autopilot says when a turn or a duel is settled.
import { isPiloted } from '../../engine/audience';
import { limits } from '../../engine/limits';
import type { Transaction } from '../../engine/transaction';
import type { TableEvent } from '../../events';
import { isDialogue } from '../../table/chat/lines';
import type { View } from '../../view';
import { firstTake, freshLine, type Blanks, type LineMoment } from '../characters/lines';
import { activeOf, duelOf, rivalOf, runningDuels, type Duel } from './queries';

export interface Spoken {
  duelId: string;
  characterId: string;
  text: string;
}

const MOST_KEPT = 1000;
/** A line grows by the names in its blanks. */
const LONGEST_KEPT = 3 * limits.phrase;

/** What an event has a character say in public, row by row. */
export function rowsSaidBy(event: TableEvent, characterId: string): string[] {
  if (event.type === 'chat.sent')
    return event.as === characterId && isDialogue(event) ? event.text.split('\n') : [];
  return 'narration' in event && event.characterId === characterId
    ? (event.narration?.split('\n') ?? [])
    : [];
}

/** What has been spoken once an event is folded. No undo reaches back past a scene's end, so old duels go then. */
export function spokenAfter(spoken: Spoken[], view: View, event: TableEvent): Spoken[] {
  if (event.type === 'scene.ended')
    return spoken.filter(({ duelId }) => runningDuels(view).some(({ id }) => id === duelId));
  const characterId = event.type === 'chat.sent' ? event.as : 'narration' in event && event.characterId;
  if (!characterId || !(characterId in view.characterLines || isPiloted(view, characterId))) return spoken;
  const duelId = duelOf(view, characterId)?.id;
  const rows = rowsSaidBy(event, characterId).filter((text) => text.length <= LONGEST_KEPT);
  if (!duelId || rows.length === 0) return spoken;
  return [...spoken, ...rows.map((text) => ({ duelId, characterId, text }))].slice(-MOST_KEPT);
}

/** What one NPC has said in a duel, or with no `speaker` what all have. */
export function saidIn(spoken: Spoken[], duelId: string | undefined, speaker?: string): string[] {
  return spoken.flatMap((each) =>
    each.duelId === duelId && (!speaker || each.characterId === speaker) ? each.text : [],
  );
}

/** Whom a duelist faces, and its card that the stage shows for the latest move. */
export function blanksIn(view: View, duel: Duel, characterId: string): Blanks {
  return {
    foe: view.characters[activeOf(duel, rivalOf(duel, characterId))]?.name,
    card: duel.beat.cards.findLast((card) => card.characterId === characterId)?.name,
  };
}

/** Has a duelist on autopilot say one of its own lines for this moment, if it has one left. */
export function speak(tx: Transaction, duel: Duel, characterId: string, moment: LineMoment): void {
  const { view, state } = tx;
  const lines = view.characterLines[characterId]?.[moment];
  if (!lines || view.xCard || !isPiloted(view, characterId)) return;
  const said = saidIn(state.spoken, duel.id, characterId);
  const narration = freshLine(
    lines,
    said,
    blanksIn(view, duel, characterId),
    firstTake(duel.id, characterId),
  );
  if (narration) tx.emit({ type: 'line.spoken', characterId, narration });
}
