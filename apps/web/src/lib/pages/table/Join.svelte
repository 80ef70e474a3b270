<script lang="ts">
  import { gameName, m } from '@plot-armor/messages';
  import type { Ruleset } from '@plot-armor/referee';
  import { games } from '$lib/games/registry';
  import { api } from '$lib/room/api';
  import { retriable } from '$lib/room/retry';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import WrongLink from '$lib/room/WrongLink.svelte';

  let { roomId, invite, onseated }: { roomId: string; invite: string; onseated: (token: string) => void } =
    $props();

  const name = new Draft('name', '');
  const task = new Task();
  let lookup = $derived(api.invite(roomId, invite));

  async function sit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const seat = await task.run(() =>
      retriable(`seat:${roomId}`, (secret) => api.takeSeat(roomId, { invite, name: name.value, secret })),
    );
    if (seat) onseated(seat.token);
  }
</script>

{#await lookup}
  <Notice title={m.table_connecting()} />
{:then answer}
  {#if answer.ok}
    {const ruleset = $derived(answer.value.ruleset as Ruleset)}
    <Notice eyebrow={m.table_invited()} title={answer.value.title}>
      <p class="muted"><b>{gameName(ruleset)}</b> · {games[ruleset].blurb()}</p>
      {#if answer.value.locked}<p>{m.table_locked()}</p>{/if}
      <form class="stack" onsubmit={sit}>
        <TextField
          name="name"
          label={m.home_name()}
          hint={m.table_name_hint()}
          error={task.fault('name')}
          bind:value={name.value}
        />
        {#if !task.fault('name')}<Problem text={task.error} />{/if}
        <Button type="submit" variant="gold" size="lg" busy={task.busy}>{m.table_sit()}</Button>
      </form>
    </Notice>
  {:else if [400, 401, 403, 404].includes(answer.status)}
    <WrongLink text={m.table_bad_invite()} />
  {:else}
    <Notice title={m.table_unreachable()}>
      <Problem text={answer.error.message} />
      <Button variant="primary" onclick={() => (lookup = api.invite(roomId, invite))}>
        {m.table_retry()}
      </Button>
    </Notice>
  {/if}
{/await}
