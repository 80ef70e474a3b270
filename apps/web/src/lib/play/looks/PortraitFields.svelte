<!-- @component A form's `look` and `portrait`: the drawn face, and the picture that may take its place. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { m } from '@plot-armor/messages';
  import { type Look, type LookPart, wholeLook } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { Form } from '$lib/room/forms/form.svelte';
  import FormPicture from '$lib/table/pictures/FormPicture.svelte';
  import { lookOf, shuffledLook } from '$lib/ui/art/people/choose';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Columns from '$lib/ui/Columns.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';

  /** `offered` is shown until the form has a look. */
  let { form, offered = {} }: { form: Form; offered?: Look } = $props();

  const room = getRoom();
  const look = $derived(wholeLook(form.get<Look | undefined>('look') ?? offered));
  const locks = $state<Partial<Record<LookPart, boolean>>>({});
  let making = $state(false);

  function shuffle(): void {
    const kept = Object.fromEntries(Object.entries(look).filter(([part]) => locks[part as LookPart]));
    form.set('look', shuffledLook([look, ...Object.values(room.view.characters).map(lookOf)], kept));
  }
</script>

<Columns>
  <div class="look">
    <Portrait name="" {look} size="6rem" />
    <div class="row">
      <Button size="sm" aria-haspopup="dialog" onclick={() => (making = true)}>{m.look_change()}</Button>
      <Button size="sm" onclick={shuffle}><Dices size={16} />{m.look_shuffle()}</Button>
      {#if form.get('portrait')}<p class="muted small">{m.look_picture_wins()}</p>{/if}
    </div>
  </div>
  <FormPicture {form} path="portrait" label={m.sheets_portrait()} />
</Columns>

{#if making}
  <Lazy
    load={() => import('./LookMaker.svelte')}
    props={{
      look,
      locks,
      shuffle,
      onchange: (next: Look) => form.set('look', next),
      onlock: (part: LookPart, locked: boolean) => (locks[part] = locked),
      onclose: () => (making = false),
    }}
  />
{/if}

<style>
  .look {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
</style>
