<script lang="ts">
  import { m } from '@plot-armor/messages';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from '$lib/ui/Field.svelte';
  import { volume } from './music.svelte';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title={m.music_volume()} size="sm" {onclose}>
  <Field label={m.music_volume()} hideLabel hint={m.music_volume_hint()}>
    {#snippet children(control)}
      <input {...control} type="range" min="0" max="1" step="0.05" bind:value={volume.level} />
    {/snippet}
  </Field>
</Dialog>

<style>
  input {
    height: 2.75rem;
    accent-color: var(--accent);
  }
</style>
