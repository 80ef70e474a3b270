import type { PracticeAnswer } from '@plot-armor/protocol';
import type { Ruleset } from '@plot-armor/referee';
import { goto } from '$app/navigation';
import { api } from '$lib/room/api';
import { retriable } from '$lib/room/retry';
import type { Task } from '$lib/room/task.svelte';
import { recall, remember } from '$lib/ui/storage';

type Practice = Pick<PracticeAnswer, 'roomId' | 'watchKey'>;

const MOST_PRACTICES = 100;

/** The first release kept only the last one, and not in a list. */
const practices = (): Practice[] => [recall<Practice | Practice[]>('practice') ?? []].flat();

/** The watch key of a practice room that this browser opened. */
export function practiceWatchKey(roomId: string): string | undefined {
  return practices().find((practice) => practice.roomId === roomId)?.watchKey;
}

/** Opens a new practice room, and goes there. */
export async function startPractice(task: Task, ruleset: Ruleset, password?: string): Promise<void> {
  const made = await task.run(() =>
    retriable('practice', (secret) => api.startPractice({ ruleset, secret }, password)),
  );
  if (!made) return;
  const { roomId, token, watchKey } = made;
  remember('practice', [{ roomId, watchKey }, ...practices()].slice(0, MOST_PRACTICES));
  await goto(`/r/${roomId}#token=${token}`);
}
