<script lang="ts">
  import { gameName, m } from '@plot-armor/messages';
  import { rulesets, type Ruleset } from '@plot-armor/referee';
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import ImportButton from '$lib/table/files/ImportButton.svelte';
  import { games } from '$lib/games/registry';
  import { loadPilot, pilotAddress } from '$lib/play/adventure/pilots';
  import { api } from '$lib/room/api';
  import { retriable } from '$lib/room/retry';
  import { savedSeats, saveSeat } from '$lib/room/seats';
  import { Task } from '$lib/room/task.svelte';
  import { unkeptLinks } from '$lib/room/unkept-links.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  /** The house rules that a new table starts with. A room that a program makes starts without them. */
  const FIRST_SETTINGS = { cheersHelp: true, lifeFollows: true };

  const table = new Draft<{ title: string; ruleset: Ruleset; way?: 'gm' | 'host' | 'challenge' }>(
    'new-table',
    {
      title: '',
      ruleset: rulesets[0],
    },
  );
  const name = new Draft('name', '');
  const task = new Task();
  const ways = $derived([
    { value: 'gm' as const, label: m.home_way_gm() },
    { value: 'host' as const, label: m.home_way_host(), about: m.home_way_host_hint() },
    { value: 'challenge' as const, label: m.challenge_title(), about: m.home_way_challenge_hint() },
  ]);
  const { way = 'gm' } = $derived(table.value);
  const options = $derived(rulesets.map((value) => ({ value, label: gameName(value) })));
  const hasPilot = $derived(way === 'gm' && pilotAddress(table.value.ruleset) !== undefined);
  // Whoever has not run a table here before starts with one that is ready to run.
  let withPilot = $state(!savedSeats().some(({ gm }) => gm));
  let passwordRequired = $state(false);
  let password = $state('');

  onMount(async () => {
    const server = await api.server();
    passwordRequired = server.ok && server.value.passwordRequired;
  });

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [gm, challenges] = [way === 'gm', way === 'challenge'];
    const title = challenges ? m.home_challenge_table({ name: name.value.trim() }) : table.value.title;
    const body = { title, ruleset: table.value.ruleset, name: name.value, gm };
    const purpose = challenges ? 'challenge' : undefined;
    const made = await task.run(() =>
      retriable('table', async (secret) => {
        const room = await api.createRoom({ ...body, purpose, settings: FIRST_SETTINGS, secret }, password);
        const pilot = room.ok && hasPilot && withPilot && (await loadPilot(room.value, body.ruleset, secret));
        return pilot && !pilot.ok ? pilot : room;
      }),
    );
    if (!made) return;
    const { roomId, seatId, token } = made;
    saveSeat({ ...body, roomId, seatId, token });
    if (!challenges) unkeptLinks.set(roomId, true);
    await goto(`/r/${roomId}#token=${token}`);
    table.clear();
  }
</script>

<section id="new-table" class="panel stack">
  <form class="stack" onsubmit={create}>
    <h2 class="display">{m.home_create()}</h2>
    <Choice
      label={m.home_way()}
      hideLabel
      options={ways}
      hint={ways.find(({ value }) => value === way)?.about}
      bind:value={() => way, (next) => (table.value.way = next)}
    />
    {#if way !== 'challenge'}<TextField
        name="title"
        label={m.home_title()}
        placeholder={m.home_title_example()}
        error={task.fault('title')}
        bind:value={table.value.title}
      />{/if}
    <Choice
      label={m.home_game()}
      {options}
      hint={games[table.value.ruleset].blurb()}
      bind:value={table.value.ruleset}
    />
    <TextField name="name" label={m.home_name()} error={task.fault('name')} bind:value={name.value} />
    {#if hasPilot}
      <Checkbox label={m.adventure_pilot()} hint={m.adventure_pilot_hint()} bind:checked={withPilot} />
    {/if}
    {#if passwordRequired}
      <TextField
        type="password"
        label={m.home_password()}
        hint={m.home_password_hint()}
        bind:value={password}
      />
    {/if}
    {#if !task.problem?.fields}<Problem text={task.error} />{/if}
    <Button type="submit" variant="primary" size="lg" busy={task.busy}>
      {way === 'challenge' ? m.challenge_pick() : m.home_submit()}
    </Button>
  </form>
  <ImportButton {password} />
</section>

<style>
  section {
    padding: var(--space-5);
    border-top: 3px solid var(--accent);
    box-shadow: var(--shadow);
  }

  h2 {
    font-size: 2rem;
  }
</style>
