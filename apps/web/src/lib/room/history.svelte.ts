import { type EventType, type TableEvent } from '@plot-armor/referee';
import { untrack } from 'svelte';
import { api } from './api';
import { getRoom } from './context';
import { Task } from './task.svelte';

type OfType<Type> = Extract<TableEvent, { type: Type }>;

/** Every event of some types, read from the log and kept live. Make one while a component starts. */
export class History<Type extends EventType> extends Task {
  events = $state.raw<OfType<Type>[]>([]);
  readonly #room = getRoom();

  constructor(private readonly types: Type[]) {
    super();
    const online = $derived(this.#room.link.status === 'online');
    $effect(() => this.#room.feed.on((event) => this.#add([event])));
    // What happened while the link was down arrives as a snapshot, not as events.
    $effect(() => {
      if (online) untrack(() => void this.#read());
    });
  }

  async #read(): Promise<void> {
    this.#add(this.#room.feed.recent);
    const log = await this.run(() =>
      api.wholeLog(this.#room.key, { types: this.types.join(), as: this.#room.as }),
    );
    if (log) this.#add(log.events);
  }

  #add(events: TableEvent[]): void {
    const wanted = events.filter((event): event is OfType<Type> =>
      this.types.some((type) => type === event.type),
    );
    if (wanted.length === 0) return;
    this.events = [...this.events, ...wanted]
      .sort((a, b) => a.seq - b.seq)
      .filter(({ seq }, index, all) => seq !== all[index - 1]?.seq);
  }
}
