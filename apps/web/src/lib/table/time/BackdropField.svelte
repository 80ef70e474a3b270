<!-- @component Shows a scene's drawn backdrop, and opens the places to pick another from. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { type Backdrop, backdropOf, type Place, placeOf, places } from '@plot-armor/referee';
  import Landscape from '$lib/ui/art/Landscape.svelte';
  import { suggestedBackdrop } from '$lib/ui/art/places/suggest';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import PictureChoice from '$lib/ui/PictureChoice.svelte';

  interface Props {
    value: Backdrop | undefined;
    /** The scene's title, which suggests a backdrop until one is picked. With none, the stage keeps the one it has. */
    title?: string;
  }

  let { value = $bindable(), title }: Props = $props();

  const suggested = $derived(title === undefined ? undefined : suggestedBackdrop(title));
  const shown = $derived(value ?? suggested);
  const names = $derived(m.backdrop_places().split('\n'));
  const unpicked = $derived(suggested ? m.backdrop_suggested() : m.backdrop_unchanged());
  const options: { value: Place | ''; label: string }[] = $derived([
    { value: '', label: unpicked },
    ...places.map((place, index) => ({ value: place, label: names[index] ?? place })),
  ]);
  let picking = $state(false);
  let night = $derived(shown !== undefined && placeOf(shown).night);

  function nameOf(backdrop: Backdrop): string {
    const { place, night } = placeOf(backdrop);
    const name = names[places.indexOf(place)] ?? place;
    return night ? m.backdrop_at_night({ place: name }) : name;
  }

  function setHour(isNight: boolean): void {
    night = isNight;
    if (shown) value = backdropOf(placeOf(shown).place, isNight);
  }
</script>

<button type="button" class="current" aria-haspopup="dialog" onclick={() => (picking = true)}>
  <span class="view">
    {#if shown}<Landscape backdrop={shown} />{/if}
  </span>
  <span><b>{m.backdrop_label()}</b> {shown ? nameOf(shown) : unpicked}</span>
  <span class="button secondary sm">{m.backdrop_change()}</span>
</button>

{#if picking}
  <Dialog title={m.backdrop_label()} size="lg" onclose={() => (picking = false)}>
    <Choice
      label={m.backdrop_hour()}
      hideLabel
      options={[
        { value: false, label: m.backdrop_day() },
        { value: true, label: m.backdrop_night() },
      ]}
      bind:value={() => night, setHour}
    />
    <PictureChoice
      label={m.backdrop_place()}
      captions
      width="8rem"
      {options}
      bind:value={
        (): Place | '' => (value ? placeOf(value).place : ''),
        (place) => (value = place ? backdropOf(place, night) : undefined)
      }
    >
      {#snippet picture(place)}
        {const backdrop = $derived(place ? backdropOf(place, night) : suggested)}
        <span class="view">
          {#if backdrop}<Landscape {backdrop} />{/if}
        </span>
      {/snippet}
    </PictureChoice>
    {#snippet footer()}
      <Button variant="primary" onclick={() => (picking = false)}>{m.look_done()}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .current {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    cursor: pointer;
  }

  b {
    display: block;
    font-size: var(--text-sm);
  }

  .view {
    display: block;
    aspect-ratio: 16 / 9;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }
</style>
