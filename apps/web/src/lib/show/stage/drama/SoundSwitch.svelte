<script lang="ts">
  import Music from '@lucide/svelte/icons/music';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { m } from '@plot-armor/messages';
  import { volume } from '$lib/show/music/music.svelte';
  import Button from '$lib/ui/Button.svelte';
  import DialogButton from '$lib/ui/DialogButton.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import { sound } from './sound.svelte';
</script>

<Button
  variant="ghost"
  size="sm"
  label={m.table_sound()}
  aria-pressed={sound.on}
  onclick={() => sound.toggle()}
>
  {#if sound.on}<Volume2 size={18} />{:else}<VolumeX size={18} />{/if}
</Button>
{#if sound.on && volume.offered}
  <DialogButton variant="ghost" size="sm" label={m.music_volume()}>
    <Music size={18} />
    {#snippet dialog(onclose)}
      <Lazy load={() => import('$lib/show/music/VolumeDialog.svelte')} props={{ onclose }} />
    {/snippet}
  </DialogButton>
{/if}
