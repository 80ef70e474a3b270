<script lang="ts">
  import { m } from '@plot-armor/messages';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import { alerts } from './alerts.svelte';
  import { canNotify } from './notify';

  let { onclose }: { onclose: () => void } = $props();

  let notifying = $state(
    Boolean(alerts.asked.notification) && canNotify() && Notification.permission === 'granted',
  );
  let blocked = $state(false);

  function askChime(wanted: boolean): void {
    alerts.ask('chime', wanted);
    alerts.unlockSound();
    alerts.chime();
  }

  async function askNotification(wanted: boolean): Promise<void> {
    blocked = wanted && (await Notification.requestPermission()) !== 'granted';
    if (blocked) notifying = false;
    alerts.ask('notification', notifying);
  }
</script>

<Dialog title={m.seats_alerts()} description={m.seats_alerts_help()} size="sm" {onclose}>
  <Checkbox label={m.seats_alert_chime()} bind:checked={() => alerts.asked.chime ?? false, askChime} />
  <Checkbox
    label={m.seats_alert_notify()}
    hint={canNotify() ? m.seats_alert_notify_hint() : m.seats_alert_unsupported()}
    disabled={!canNotify()}
    bind:checked={notifying}
    onchange={askNotification}
  />
  {#if blocked}<Problem text={m.seats_alert_blocked()} />{/if}
</Dialog>
