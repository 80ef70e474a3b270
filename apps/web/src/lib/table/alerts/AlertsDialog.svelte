<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { links } from '@plot-armor/protocol';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import LinkField from '../seats/LinkField.svelte';
  import { alerts } from './alerts.svelte';
  import { canNotify, needsHomeScreen, whyNoNotifications } from './notify';
  import { canPush, isPushing, startPush, stopPush } from './push';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  let notifying = $state(
    Boolean(alerts.asked.notification) && canNotify() && Notification.permission === 'granted',
  );
  let pushing = $state(isPushing());
  let pushIsOff = $state(false);
  let problem = $state<string>();
  /** Ticks are carried out in order, so that the last one holds. */
  let changes = Promise.resolve();

  void api.pushKey().then((answer) => (pushIsOff = answer.ok && answer.value.publicKey === null));

  function askChime(wanted: boolean): void {
    alerts.ask('chime', wanted);
    alerts.unlockSound();
    alerts.chime();
  }

  /** Call it straight from the tick, as Safari asks for permission only then. */
  async function refusal(): Promise<string | undefined> {
    return (await Notification.requestPermission()) === 'granted' ? undefined : m.seats_alert_blocked();
  }

  async function askNotification(wanted: boolean): Promise<void> {
    problem = wanted ? await refusal() : undefined;
    if (problem) notifying = false;
    alerts.ask('notification', notifying);
  }

  function askPush(wanted: boolean): void {
    const refused = wanted && refusal();
    problem = undefined;
    changes = changes.then(async () => {
      if (!refused) return stopPush();
      problem = (await refused) ?? (await startPush([room.key]));
      if (problem) pushing = false;
    });
  }
</script>

<Dialog title={m.seats_alerts()} description={m.seats_alerts_help()} size="sm" {onclose}>
  <Checkbox label={m.seats_alert_chime()} bind:checked={() => alerts.asked.chime ?? false, askChime} />
  {#if needsHomeScreen()}
    <p>{m.push_home_screen()}</p>
    <LinkField
      label={m.gm_seat_link()}
      hint={m.push_home_screen_link()}
      link={links.seat(location.origin, room.id, room.key.token)}
      scannable={false}
    />
  {:else}
    <Checkbox
      label={m.seats_alert_notify()}
      hint={canNotify() ? m.seats_alert_notify_hint() : whyNoNotifications()}
      disabled={!canNotify()}
      bind:checked={notifying}
      onchange={askNotification}
    />
    {#if canNotify() && !pushIsOff}
      <Checkbox
        label={m.push_ask()}
        hint={canPush() ? m.push_ask_hint() : m.push_unsupported()}
        disabled={!canPush()}
        bind:checked={pushing}
        onchange={askPush}
      />
    {/if}
  {/if}
  <Problem text={problem} />
</Dialog>
