<!-- @component Opens a ladder: a lasting table with no GM, where the ready-made rivals come one at a time. -->
<script lang="ts">
  import Mountain from '@lucide/svelte/icons/mountain';
  import { m } from '@plot-armor/messages';
  import { goto } from '$app/navigation';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { retriable } from '$lib/room/retry';
  import { seatAt } from '$lib/room/seats';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { recall, remember } from '$lib/ui/storage';
  import TextField from '$lib/ui/TextField.svelte';

  /** Without `anew`, it leads back to the ladder that this browser has begun. */
  let { anew = false }: { anew?: boolean } = $props();

  const room = getRoom();
  const task = new Task();
  const { ruleset } = room.view.room;
  const begun = $derived(anew ? undefined : seatAt(recall<string>(`ladder:${ruleset}`) ?? ''));
  let password = $state('');

  async function open(): Promise<void> {
    const name = room.view.seats[room.you ?? '']?.name ?? '';
    const body = { title: m.climb_title(), ruleset, name, gm: false, settings: { lifeFollows: true } };
    const made = await task.run(() =>
      retriable('ladder', (secret) => api.createRoom({ ...body, purpose: 'ladder', secret }, password)),
    );
    if (!made) return;
    remember(`ladder:${ruleset}`, made.roomId);
    await goto(`/r/${made.roomId}#token=${made.token}`);
  }
</script>

{#if begun}
  <a class="button gold" href="/r/{begun.roomId}"><Mountain size={16} />{m.climb_resume()}</a>
{:else}
  <Button variant={anew ? 'secondary' : 'gold'} busy={task.busy} onclick={open}>
    <Mountain size={16} />{anew ? m.climb_anew() : m.climb_start()}
  </Button>
{/if}
{#if password || task.problem?.code === 'wrong_password'}
  <form onsubmit={(event) => (event.preventDefault(), open())}>
    <TextField type="password" label={m.home_password()} error={task.error} bind:value={password} />
  </form>
{:else}
  <Problem text={task.error} />
{/if}
