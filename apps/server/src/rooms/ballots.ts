import { LIMITS, type Tallies } from '@plot-armor/protocol';
import { allDuels, openPoll, takesPicks, type View } from '@plot-armor/referee';
import type { State } from '@plot-armor/referee/server';

/** Of two votes by one voter, the one with the later `at` counts, in whichever order a node hears of them. */
export type Vote = [voter: string, option: number, at: number];

/** An open poll, or a duel whose winner spectators pick. */
export interface Question {
  id: string;
  /** Of the event that opened it. */
  seq: number;
  /** How many options it has. */
  options: number;
}

interface Ballot {
  question: Question;
  votes: Map<string, Vote>;
  counts: number[];
}

/** Spectators come and go, so more can vote than can watch at once. */
const MOST_VOTERS = 3 * LIMITS.spectators;

export function pollQuestion(view: View, pollId: unknown): Question | undefined {
  const poll = openPoll(view);
  return poll && poll.id === pollId
    ? { id: poll.id, seq: poll.seq, options: poll.options.length }
    : undefined;
}

export function duelQuestion(view: View, duelId: unknown): Question | undefined {
  const duel = allDuels(view).find((each) => each.id === duelId && takesPicks(each));
  return duel && { id: duel.id, seq: duel.seq, options: 2 };
}

/** A room's votes and picks. They live in memory alone, and each node that has the room keeps all of them. */
export class Ballots {
  readonly #ballots = new Map<string, Ballot>();

  /** Gives a spectator's new vote, or null if it changes nothing. */
  cast(question: Question, voter: string, option: number): Vote | null {
    const [, chosen, at = 0] = this.#ballots.get(question.id)?.votes.get(voter) ?? [];
    const vote: Vote = [voter, option, Math.max(Date.now(), at + 1)];
    return option !== chosen && this.merge(question, vote) ? vote : null;
  }

  /** Counts a vote from any node, unless a later one of that voter is known. Tells whether it counted. */
  merge(question: Question, vote: Vote): boolean {
    const ballot = this.#ballots.get(question.id) ?? {
      question,
      votes: new Map<string, Vote>(),
      counts: Array<number>(question.options).fill(0),
    };
    this.#ballots.set(question.id, ballot);
    const [voter, option, at] = vote;
    const old = ballot.votes.get(voter);
    if (old ? (at - old[2] || option - old[1]) <= 0 : ballot.votes.size >= MOST_VOTERS) return false;
    if (old) ballot.counts[old[1]]!--;
    ballot.counts[option]!++;
    ballot.votes.set(voter, vote);
    return true;
  }

  all(): { question: Question; votes: Vote[] }[] {
    return [...this.#ballots.values()].map(({ question, votes }) => ({
      question,
      votes: [...votes.values()],
    }));
  }

  tallies(): Tallies {
    return Object.fromEntries([...this.#ballots].map(([id, { counts }]) => [id, [...counts]]));
  }

  /** Forgets closed polls, and duels that have left the view. A ballot can be ahead of this node's copy of the log. */
  dropEnded({ seq, view }: State): void {
    for (const [id, { question }] of this.#ballots) {
      const isShown = openPoll(view)?.id === id || allDuels(view).some((duel) => duel.id === id);
      if (!isShown && question.seq <= seq) this.#ballots.delete(id);
    }
  }
}
