import { hasGm, isSeated } from '../../engine/audience';
import { awaitedCharacters } from '../../play/awaited';
import { allDuels, runningDuel } from '../../play/duel/queries';
import type { View } from '../../view';
import { isUntold, narrationDue } from '../stage/narration';
import { guideSteps, lastInSpotlight, playerSeats, type GuideStep, type Remark } from './evolve';

/** What one player is asked for. Play never waits for it. */
export type Cue = { seatId: string } & (
  | ({ from: 'play' } & Remark)
  | { from: 'gm'; seq: number }
  | { from: 'guide'; step: Exclude<GuideStep, 'done'> }
);

/** The players, from the one who has been out of the spotlight longest. */
export function longestUnseen(view: View): string[] {
  return playerSeats(view).sort((a, b) => lastInSpotlight(view, a) - lastInSpotlight(view, b));
}

/** Practices, ladders, challenges and tournaments have a next step of their own. */
function isGuided(view: View): boolean {
  const { room, ladder, challenge, tournament } = view;
  const hasOwnCourse = room.practice || room.purpose || challenge || (tournament && !tournament.over);
  return !hasGm(view) && !hasOwnCourse && Object.keys(ladder).length === 0;
}

/** T14: what comes next in the scene. It is null at a table that has no guide, and while something is being played out. */
export function guideStep(view: View): Exclude<GuideStep, 'done'> | null {
  const { cues, time, proposals } = view;
  if (!isGuided(view) || cues.step === 'done') return null;
  if (awaitedCharacters(view).length > 0 || Object.keys(proposals).length > 0 || narrationDue(view))
    return null;
  const hasDueled = allDuels(view).some(({ winner, endedAt }) => winner && (endedAt ?? 0) > time.scene.since);
  return hasDueled && cues.step !== 'end' ? 'closing' : cues.step;
}

function isOnOffer(view: View, { seq, during }: Remark): boolean {
  if (!during) return isUntold(view, seq);
  const duel = runningDuel(view);
  return duel?.id === during.duelId && duel.turnNumber === during.turn;
}

/** T13, T14: the table's one cue. `present` are the seats that are connected, as nobody else is asked. */
export function cueOf(view: View, present: readonly string[]): Cue | null {
  const { handed, remark, muted, scenes } = view.cues;
  const isHere = (id: string): boolean => present.includes(id) && isSeated(view, id);
  const takesCues = (id: string): boolean => isHere(id) && !muted[id] && id !== view.gm;
  if (view.xCard) return null;
  if (handed && isHere(handed.seatId) && isUntold(view, handed.seq)) return { from: 'gm', ...handed };

  const commentator = remark && isOnOffer(view, remark) && remark.seats.find(takesCues);
  if (commentator) return { from: 'play', ...remark, seatId: commentator };

  const step = guideStep(view);
  if (!step) return null;
  const seats = playerSeats(view);
  const first = (scenes + guideSteps.indexOf(step)) % seats.length;
  const seatId = [...seats.slice(first), ...seats].find(takesCues);
  return seatId ? { from: 'guide', step, seatId } : null;
}
