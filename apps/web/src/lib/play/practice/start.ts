import type { PracticeAnswer } from '@plot-armor/protocol';
import type { Ruleset } from '@plot-armor/referee';
import { goto } from '$app/navigation';
import { api } from '$lib/room/api';
import { forgetSeat } from '$lib/room/seats';
import type { Task } from '$lib/room/task.svelte';
import { recall, remember } from '$lib/ui/storage';

type Practice = Omit<PracticeAnswer, 'token'>;

export function lastPractice(): Practice | undefined {
  return recall<Practice>('practice');
}

/** Opens a new practice room. It takes the last one's place among this browser's tables. */
export async function startPractice(task: Task, ruleset: Ruleset, password?: string): Promise<void> {
  const made = await task.run(() => api.startPractice(ruleset, password));
  if (!made) return;
  const { token, ...practice } = made;
  const last = lastPractice();
  remember('practice', practice);
  await goto(`/r/${practice.roomId}#token=${token}`);
  if (last) forgetSeat(last);
}
