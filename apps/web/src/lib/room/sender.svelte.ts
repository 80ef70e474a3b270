import type { NewCommand } from '@plot-armor/client';
import { getRoom } from './context';
import { Task } from './task.svelte';

/** A task that sends commands to the room in context. Make one while a component starts. */
export class Sender extends Task {
  readonly #room = getRoom();

  /** Gives the command's id, which names what it created, or null if it was refused. */
  send(command: NewCommand): Promise<string | null> {
    return this.run(async () => {
      const answer = await this.#room.send(command);
      return answer.ok ? { ok: true, value: answer.id } : answer;
    });
  }
}
