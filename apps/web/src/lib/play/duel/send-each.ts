import type { NewCommand } from '@plot-armor/client';
import type { Sender } from '$lib/room/sender.svelte';

/** Sends commands in turn, up to the first refusal. Says whether all were accepted. */
export async function sendEach(sender: Sender, commands: NewCommand[]): Promise<boolean> {
  for (const command of commands) if (!(await sender.send(command))) return false;
  return true;
}
