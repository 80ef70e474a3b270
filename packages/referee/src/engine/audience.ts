import type { View } from '../view';
import { own } from './records';

/** Who may read an event. The GM reads `owner` and `seats` events too, but only the whispers that name them. */
export type Audience =
  'all' | 'seated' | 'gm' | 'server' | { owner: string } | { seats: string[] } | { whisper: string[] };

export interface Viewer {
  /** Null for a spectator. */
  seatId: string | null;
  /** False when the GM looks through a player's eyes. */
  whispers?: false;
}

export const spectator: Viewer = { seatId: null };

export function isSeated(view: View, seatId: string | null): seatId is string {
  return seatId !== null && own(view.seats, seatId)?.removed === false;
}

// T9: a table has a GM, who holds all three of the rights below, or it has a host and no GM.

export function hasGm(view: View): boolean {
  return view.gm !== '';
}

/** Reads every secret, owns the NPCs, acts for anyone and corrects the state. */
export function isGm(view: View, seatId: string | null): boolean {
  return hasGm(view) && view.gm === seatId;
}

/** The seat that looks after seats, links and settings: the GM's, where there is one. */
export function hostOf(view: View): string {
  return view.gm || view.host;
}

export function isHost(view: View, seatId: string | null): boolean {
  return hostOf(view) === seatId;
}

/** Sets and ends scenes, narrates, and opens duels, conflicts and tournaments. */
export function isDirector(view: View, seatId: string | null): boolean {
  return hasGm(view) ? view.gm === seatId : isSeated(view, seatId);
}

/** Speaks as the Narrator: a director, or the player who has been handed the narration (T13). */
export function mayNarrate(view: View, seatId: string | null): boolean {
  return isDirector(view, seatId) || view.cues.handed?.seatId === seatId;
}

/** The seat that owns a character. An NPC's is today's GM, which is the empty string at a table with no GM. */
export function ownerOf(view: View, characterId: string): string | undefined {
  const character = own(view.characters, characterId);
  return character && (character.seatId ?? view.gm);
}

/** Whether a seat may act for a character and read its secrets: its owner and the GM may. */
export function controls(view: View, seatId: string | null, characterId: string): boolean {
  return isSeated(view, seatId) && (view.gm === seatId || ownerOf(view, characterId) === seatId);
}

/** Whether the server plays a character. A practice room has no GM to play any. */
export function isPiloted(view: View, characterId: string): boolean {
  return (
    characterId in view.autopilot || (view.room.practice && view.characters[characterId]?.seatId === null)
  );
}

/** Resolves an audience against today's rights. `seq` is the event's: a new link reads no earlier whisper. */
export function mayRead(view: View, viewer: Viewer, audience: Audience, seq: number): boolean {
  if (audience === 'all') return true;
  const { seatId } = viewer;
  if (audience === 'server' || !isSeated(view, seatId)) return false;
  if (audience === 'seated') return true;
  if (audience === 'gm') return view.gm === seatId;
  if ('owner' in audience) return controls(view, seatId, audience.owner);
  if ('seats' in audience) return view.gm === seatId || audience.seats.includes(seatId);
  return (
    viewer.whispers !== false &&
    audience.whisper.includes(seatId) &&
    seq > (view.seats[seatId]?.linkedAt ?? seq)
  );
}
