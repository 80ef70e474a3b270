import { openPlacesOf, runningDuels, type Prepared } from '@plot-armor/referee';
import { onDestroy } from 'svelte';
import { getRoom } from '$lib/room/context';
import { Sender } from '$lib/room/sender.svelte';

/** A second click can come well after the first, by when the next item's Go has moved under the pointer. */
export const REST_AFTER_GO_MS = 1200;

/** Runs the items of the run sheet, one at a time. Make one while a component starts. */
export class Runner {
  readonly sender = new Sender();
  /** The item whose Go was last pressed, which is the one that a refusal is about. */
  itemId = $state<string>();
  /** What the GM must answer before that item runs. */
  question = $state<'who' | 'duringDuel' | null>(null);
  resting = $state(false);

  readonly #room = getRoom();
  readonly #ongone: (item: Prepared) => void;
  #rest: ReturnType<typeof setTimeout> | undefined;

  constructor(ongone: (item: Prepared) => void) {
    this.#ongone = ongone;
    onDestroy(() => clearTimeout(this.#rest));
  }

  press(item: Prepared): void {
    if (this.sender.busy) return;
    this.itemId = item.id;
    this.sender.problem = null;
    if (openPlacesOf(item.plan).length > 0) this.question = 'who';
    else if (item.plan.kind === 'scene' && runningDuels(this.#room.view).length > 0)
      this.question = 'duringDuel';
    else void this.run(item);
  }

  /** Whether the item was run. `stepUp` has the characters for each of its open places. */
  async run(item: Prepared, stepUp: string[][] = []): Promise<boolean> {
    if (!(await this.sender.send({ type: 'prep.go', itemId: item.id, stepUp }))) return false;
    this.question = null;
    this.resting = true;
    this.#rest = setTimeout(() => (this.resting = false), REST_AFTER_GO_MS);
    this.#ongone(item);
    return true;
  }
}
