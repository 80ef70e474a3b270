import type { SpectatorMessages } from '@plot-armor/protocol';
import { untrack } from 'svelte';
import { getRoom } from '$lib/room/context';
import { recall, remember } from '$lib/ui/storage';

/** What this spectator chose in a poll or a duel. A pick learns whether it was `right` when its duel is won. */
export interface Choice {
  id: string;
  option: number;
  right?: boolean;
}

const KEPT = 200;

/** How many of the latest decided picks were right, without a wrong one between. */
export function runOf(picks: Choice[]): number {
  const decided = picks.filter(({ right }) => right !== undefined);
  return decided.length - 1 - decided.findLastIndex(({ right }) => !right);
}

/** A spectator's votes or picks at this table, which their browser keeps. Make one while a component starts. */
export class Choices {
  /** Oldest first. */
  all = $state.raw<Choice[]>([]);
  readonly #room = getRoom();
  readonly #kind: 'vote' | 'pick';
  readonly #key: string;

  /** `asked` gives the poll or the duel that takes this spectator's choice now. */
  constructor(kind: 'vote' | 'pick', asked: () => string | undefined) {
    this.#kind = kind;
    this.#key = `${this.#room.id}:${kind}s`;
    this.#read();
    // The server has votes in memory alone, so each new link is told again. That also covers a choice made offline.
    const id = $derived(this.#room.link.status === 'online' ? asked() : undefined);
    $effect(() => {
      if (id) untrack(() => this.#send(id));
    });
  }

  of(id: string): Choice | undefined {
    return this.all.find((choice) => choice.id === id);
  }

  choose(id: string, option: number): void {
    // A GM who is seeing the table as a spectator has no vote.
    if (this.#room.as) return;
    this.#write([...this.#read().filter((choice) => choice.id !== id), { id, option }].slice(-KEPT));
    this.#send(id);
  }

  /** Notes how a pick came out. With no winning side, as after an undo, it is undecided again. */
  settle(id: string, winner: number | undefined): void {
    const choice = this.of(id);
    const right = winner === undefined ? undefined : winner === choice?.option;
    if (!choice || choice.right === right) return;
    this.#write([...this.#read().filter((each) => each.id !== id), { ...choice, right }]);
  }

  /** Another tab may have chosen since. */
  #read(): Choice[] {
    return (this.all = recall<Choice[]>(this.#key) ?? this.all);
  }

  #write(choices: Choice[]): void {
    remember(this.#key, (this.all = choices));
  }

  #send(id: string): void {
    const option = this.#read().find((choice) => choice.id === id)?.option;
    if (option === undefined) return;
    const messages: Pick<SpectatorMessages, 'vote' | 'pick'> = {
      vote: { pollId: id, option },
      pick: { duelId: id, side: option },
    };
    this.#room.connection.tell(this.#kind, messages[this.#kind]);
  }
}
