import type { Reducers } from '../../engine/evolve';
import { own } from '../../engine/records';
import { allDuels, duelOf, type Duel } from '../../play/duel/queries';
import type { View } from '../../view';
import { isNews } from '../stage/queries';

/** T12: a question for the spectators. Their votes are not in the log, which has only the result. */
export interface Poll {
  id: string;
  /** Of the event that opened it, and later of the one that closed it. */
  seq: number;
  question: string;
  options: string[];
  /** The votes for each option, once it has closed. */
  counts: number[] | null;
}

/** A name that the GM has passed on for a duelist's blank card. */
export interface SuggestedCard {
  seq: number;
  characterId: string;
  name: string;
}

export const spectatorReducers: Reducers = {
  'poll.opened': (edit, { seq, pollId: id, question, options }) =>
    edit.put('poll', { id, seq, question, options, counts: null }),
  'poll.closed': (edit, { seq, pollId: id, question, options, counts }) =>
    edit.put('poll', { id, seq, question, options, counts }),
  'card.suggested': (edit, { seq, characterId, name }) =>
    edit.at('suggestedCards').put(characterId, { seq, characterId, name }),
  'curtain.drawn': (edit, { drawn }) => edit.put('curtain', drawn),
};

export function openPoll({ poll }: View): Poll | null {
  return poll && !poll.counts ? poll : null;
}

/** The open poll, or the last one's result until somebody rolls or the story moves on. */
export function pollOnStage(view: View): Poll | null {
  const { poll } = view;
  if (!poll?.counts) return poll;
  const hasRolledSince = [view.stage, ...allDuels(view)].some(({ beat }) => (beat.roll?.seq ?? 0) > poll.seq);
  return !hasRolledSince && isNews(view, poll.seq) ? poll : null;
}

/** Spectators may pick a duel's winner until its first turn is over, as an opening alone can pass in seconds. */
export function takesPicks({ phase, turnNumber }: Duel): boolean {
  return phase !== 'over' && turnNumber <= 1;
}

/** The name that a character has been offered during the duel that it is in. */
export function suggestedCardOf(view: View, characterId: string): SuggestedCard | undefined {
  const card = own(view.suggestedCards, characterId);
  return card && card.seq > (duelOf(view, characterId)?.seq ?? Infinity) ? card : undefined;
}
