<!-- @component The overlay's link, and what it asks the overlay for. -->
<script lang="ts">
  import { getLocale, m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { runningDuels } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { duelName } from '$lib/room/duel-name';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Select from '$lib/ui/Select.svelte';
  import LinkField from './LinkField.svelte';

  let { origin, watchKey }: { origin: string; watchKey: string } = $props();

  const room = getRoom();
  let full = $state(false);
  let sound = $state(false);
  let chosen = $state('');
  const things = $derived([
    ...runningDuels(room.view).map((duel) => ({ value: duel.id, label: duelName(room.view, duel) })),
    ...(room.view.tournament ? [{ value: 'tournament', label: room.view.tournament.title }] : []),
  ]);
  const show = $derived(things.find(({ value }) => value === chosen)?.value ?? null);
</script>

<LinkField
  label={m.show_overlay()}
  hint={m.show_overlay_hint()}
  link={links.overlay(origin, room.id, watchKey, getLocale(), { full, sound, show })}
  scannable={false}
  forPerson={false}
/>
<details>
  <summary>{m.overlay_options()}</summary>
  <div class="stack">
    <Choice
      label={m.overlay_layout()}
      bind:value={full}
      options={[
        { value: false, label: m.overlay_strips(), hint: m.overlay_strips_hint() },
        { value: true, label: m.overlay_full(), hint: m.overlay_full_hint() },
      ]}
    />
    {#if things.length > 0}
      <Select
        label={m.overlay_follows()}
        bind:value={() => show ?? '', (value) => (chosen = value)}
        options={[{ value: '', label: m.overlay_main_stage() }, ...things]}
      />
    {/if}
    <Checkbox label={m.overlay_sound()} bind:checked={sound} />
  </div>
</details>

<style>
  div {
    margin-top: var(--space-2);
  }
</style>
