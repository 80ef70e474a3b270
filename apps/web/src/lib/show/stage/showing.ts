import {
  activeOf,
  captainOf,
  duelById,
  evolve,
  isNews,
  membersOf,
  type Beat,
  type Duel,
  type Handout,
  type Outcome,
  type View,
} from '@plot-armor/referee';
import type { Feed } from '$lib/room/feed.svelte';
import type { Mark } from '$lib/room/game';

/** What is on the stage. */
export interface Showing {
  /** Null for the scene or the bracket. */
  duel: Duel | null;
  bracket: boolean;
  beat: Beat;
  /** How a conflict or a contest came out. */
  outcome: Outcome | null;
}

/** A roll in the air already has its place on the stage, with its words. */
export function showing(feed: Feed): Showing {
  const { view, rolling } = feed;
  const ahead = rolling ? evolve(view, rolling) : view;
  const shown = rolling ? feed.showingAfter(rolling) : feed.showing;
  const duel = duelById(view, shown) ?? null;
  const { beat } = duelById(ahead, shown) ?? ahead.stage;
  return { duel, bracket: shown === 'tournament', beat, outcome: ahead.stage.outcome };
}

/** The handout that everyone has just been shown. It stays until the talk or the play goes on. */
export function handoutOnStage({ view, duel, showing, rolling }: Feed): Handout | undefined {
  if (rolling) return undefined;
  const since = (showing === 'tournament' ? view.tournament : (duel?.beat.roll ?? duel))?.seq ?? 0;
  return Object.values(view.handouts).find(
    ({ shownTo, revealedAt }) => shownTo === 'all' && revealedAt > since && isNews(view, revealedAt),
  );
}

/** Whether the scene's latest roll is for a contest, whose card has all of its dice. */
export function isContestRoll({ stage: { beat, outcome }, contests }: View): boolean {
  const { roll } = beat;
  return [outcome, ...Object.values(contests)].some(
    (contest) => roll && contest?.rolls?.[roll.characterId]?.seq === roll.seq,
  );
}

const ASIDE_MS = 15_000;

/** Whether something from outside a duel is still shown beside it: until a roll of the duel that falls well after it. */
export function isBeside(view: View, duel: Duel, { seq, at }: { seq: number; at: number }): boolean {
  return seq > duel.seq && isNews(view, seq) && (duel.beat.roll?.at ?? 0) < at + ASIDE_MS;
}

/** Whether this turn's line or card is out, and its die is yet to be thrown. */
export function isTold({ phase, turnNumber }: Duel, { roll, turn, words, cardsTurn }: Beat): boolean {
  const told = (cardsTurn === turnNumber && turn < turnNumber) || (words?.seq ?? 0) > (roll?.seq ?? 0);
  return phase === 'turns' && told;
}

/** Where a turn has got to. It has no mark until its die lands. */
export interface StageFocus {
  /** The duelist whose move it is. */
  mover: string | null;
  mark: Mark | null;
  /** No reroll can change the mark. */
  stands: boolean;
}

/** Who stands for a side: the one whose move is on the stage, or else the one who goes next. */
export function frontOf(duel: Duel, captainId: string, { mover }: StageFocus): string {
  return mover && membersOf(duel, captainId).includes(mover) ? mover : activeOf(duel, captainId);
}

export function expressionOf(
  duel: Duel,
  captainId: string,
  { mover, mark, stands }: StageFocus,
): string | undefined {
  if (duel.phase === 'over') return duel.winner ? (duel.winner === captainId ? 'happy' : 'sad') : undefined;
  if (!mover) return undefined;
  const own = captainOf(duel, mover) === captainId;
  if (!mark) return own ? 'angry' : undefined;
  if (mark !== 'miss') return own ? 'happy' : 'shocked';
  if (!stands) return own ? 'shocked' : undefined;
  return own ? 'sad' : 'happy';
}
