<script lang="ts">
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { m } from '@plot-armor/messages';
  import Button from '$lib/ui/Button.svelte';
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
