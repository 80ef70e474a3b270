<!-- @component The next evening's date, which the host sets here along with the credits' "Next time on…". -->
<script lang="ts">
  import { eveningText, m } from '@plot-armor/messages';
  import { creditsOnStage } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import CalendarButton from './CalendarButton.svelte';
  import { fieldValue, upcoming } from './evening';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const planned = $derived(upcoming(room.view.nextEvening));
  const saved = $derived({ text: room.view.credits?.teaser ?? '', date: planned ? fieldValue(planned) : '' });
  const form = new Form('next-time', () => saved);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  let field = $state<HTMLInputElement>();
  let fault = $state<string>();

  function faultOf(startsAt: number | null): string | undefined {
    // A date that is half filled in reads as empty, which would call the evening off.
    if (field?.validity.badInput || Number.isNaN(startsAt)) return m.memory_evening_partial();
    return startsAt !== null && !upcoming(startsAt) ? m.memory_evening_past() : undefined;
  }

  async function save(): Promise<boolean> {
    const { text, date } = form.value;
    const startsAt = date ? new Date(date).getTime() : null;
    fault = faultOf(startsAt);
    if (fault) return false;
    if (text !== saved.text && !(await form.send({ type: 'teaser.write', text }))) return false;
    if (date !== saved.date && !(await form.send({ type: 'evening.plan', startsAt }))) return false;
    form.clear();
    return true;
  }
</script>

{#snippet calendar()}
  {#if planned}<CalendarButton roomId={room.id} title={room.view.room.title} startsAt={planned} />{/if}
{/snippet}

{#if room.isHost}
  <Confirm
    title={m.memory_evening()}
    action={m.common_save()}
    draft={form}
    busy={form.busy}
    error={form.error}
    onconfirm={save}
    {onclose}
  >
    <TextField
      type="datetime-local"
      label={m.memory_evening()}
      hint={m.memory_evening_hint({ zone })}
      error={fault ?? form.fault('startsAt')}
      bind:value={() => form.value.date, (date) => form.set('date', date)}
      {@attach (input: HTMLInputElement) => void (field = input)}
    />
    {#if creditsOnStage(room.view)}<FormText {form} path="text" label={m.memory_teaser()} rows={3} />{/if}
    {@render calendar()}
  </Confirm>
{:else}
  <Dialog title={m.memory_evening()} size="sm" {onclose}>
    <p>{planned ? eveningText(planned) : m.memory_evening_none()}</p>
    {@render calendar()}
  </Dialog>
{/if}
