<!-- @component Saves the next evening as a calendar file. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import { m } from '@plot-armor/messages';
  import Button from '$lib/ui/Button.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { saveCalendar, type Evening } from './evening';

  /** `compact` shows only the icon. */
  let { compact = false, ...evening }: Evening & { compact?: boolean } = $props();

  let failed = $state(false);

  function onclick(): void {
    failed = false;
    saveCalendar(evening).catch(() => (failed = true));
  }
</script>

{#if compact}
  <Button variant="ghost" size="sm" label={m.memory_calendar_of(evening)} {onclick}>
    <CalendarPlus size={16} />
  </Button>
{:else}
  <div><Button {onclick}><CalendarPlus size={16} />{m.memory_calendar()}</Button></div>
{/if}
{#if failed}<Problem text={m.common_load_failed()} />{/if}
