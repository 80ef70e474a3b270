import type { Ruleset } from '@plot-armor/referee';
import { goto } from '$app/navigation';
import { api } from '$lib/room/api';
import { retriable } from '$lib/room/retry';
import type { Task } from '$lib/room/task.svelte';

/** Opens a new practice room, and goes there. */
export async function startPractice(task: Task, ruleset: Ruleset, password?: string): Promise<void> {
  const made = await task.run(() =>
    retriable('practice', (secret) => api.startPractice({ ruleset, secret }, password)),
  );
  if (!made) return;
  const { roomId, token } = made;
  await goto(`/r/${roomId}#token=${token}`);
}
