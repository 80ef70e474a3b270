import type { NewCommand } from '@plot-armor/client';
import type { Sent } from '$lib/ui/draft.svelte';
import { getRoom } from './context';
import { Task } from './task.svelte';

/** A task that sends commands to the room in context. Make one while a component starts. */
export class Sender extends Task {
  readonly #room = getRoom();

  /**
   * Gives the command's id, which names what it created, or null if it was refused. `drafts` are those that the
   * caller then clears: if the page is reloaded first, the next page clears them.
   */
  send(command: NewCommand, ...drafts: { sent: Sent }[]): Promise<string | null> {
    return this.run(async () => {
      const answer = await this.#room.send(
        command,
        drafts.map(({ sent }) => sent),
      );
      return answer.ok ? { ok: true, value: answer.id } : answer;
    });
  }
}
