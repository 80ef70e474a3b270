<!-- @component Adds the seats in this page's link to the browser's own. An installed site has no address bar, so a link can be pasted too. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { seatsInLink } from '@plot-armor/protocol';
  import { onMount } from 'svelte';
  import { goto, replaceState } from '$app/navigation';
  import { fromFragment } from '$lib/room/fragment';
  import { seatWith } from '$lib/room/seats';
  import Button from '$lib/ui/Button.svelte';
  import Notice from '$lib/ui/Notice.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { type Arrived, bringSeats, placeOf } from './arrive';

  let link = $state.raw<ReturnType<typeof seatsInLink>>();
  let arrived = $state.raw<Arrived>();
  let pasted = $state('');
  let wrong = $state(false);
  const unsaved = $derived(arrived?.seats.some(({ token }) => !seatWith(token)));

  async function open(seats = fromFragment('seats')): Promise<void> {
    if (!seats) return;
    link = seatsInLink(seats);
    await bring();
  }

  async function bring(): Promise<void> {
    arrived = undefined;
    arrived = await bringSeats(link?.keys ?? []);
    // The keys leave the address bar once a reload has no more use for them.
    if (arrived.unanswered === 0 && !unsaved) replaceState(location.pathname, {});
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const place = placeOf(pasted);
    wrong = !place;
    if (place?.startsWith('/tables')) void open(place.split('#seats=')[1]);
    else if (place) void goto(place);
  }

  onMount(() => void open());
</script>

<svelte:window onhashchange={() => open()} />

{#if !link}
  <Notice title={m.devices_paste()}>
    <form class="stack" {onsubmit}>
      <TextField
        label={m.devices_paste_label()}
        hint={m.devices_paste_hint()}
        error={wrong ? m.devices_not_a_link() : undefined}
        bind:value={pasted}
      />
      <Button type="submit" variant="primary">{m.devices_open()}</Button>
    </form>
  </Notice>
{:else if !arrived}
  <Notice title={m.table_connecting()} />
{:else}
  <Notice title={arrived.seats.length > 0 && !unsaved ? m.devices_arrived() : m.devices_none_arrived()}>
    {#if arrived.dead > 0}<p>{m.devices_dead({ count: arrived.dead })}</p>{/if}
    <Problem text={link.isCut ? m.devices_cut() : undefined} />
    <Problem text={unsaved ? m.devices_no_storage() : undefined} />
    {#if arrived.unanswered > 0}
      <Problem text={m.devices_unanswered({ count: arrived.unanswered })} />
      <Button onclick={bring}>{m.devices_retry()}</Button>
    {/if}
    <Button variant="primary" onclick={() => goto('/')}>{m.devices_home()}</Button>
  </Notice>
{/if}
