<!-- @component Sends a spectator's idea to the GM or host. -->
<script lang="ts" module>
  let sentAt = -Infinity;
</script>

<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { LIMITS } from '@plot-armor/protocol';
  import { hasGm, limits } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const draft = new Draft(`${room.id}:suggestion`, { text: '' });
  let error = $state<string>();
  let sent = $state(false);

  /** The server drops a suggestion in silence, so the page keeps the words whenever it knows that this would happen. */
  function obstacle(): string | undefined {
    if (room.as) return m.gm_see_as_read_only();
    if (!draft.value.text.trim()) return m.fault_required();
    if (!room.view.settings.suggestions) return m.audience_suggest_off();
    if (room.link.status !== 'online') return m.audience_suggest_offline();
    return performance.now() - sentAt < LIMITS.suggestionSeconds * 1000
      ? m.audience_suggest_wait()
      : undefined;
  }

  function send(): false {
    error = obstacle();
    if (error) return false;
    room.connection.tell('suggest', { text: draft.value.text.trim() });
    sentAt = performance.now();
    draft.clear();
    sent = true;
    return false;
  }
</script>

{#if sent}
  <Dialog title={m.audience_suggest_sent()} description={m.audience_suggest_thanks()} size="sm" {onclose} />
{:else}
  <Confirm
    title={m.audience_suggest()}
    description={hasGm(room.view) ? m.audience_suggest_help() : m.audience_suggest_help_host()}
    action={m.audience_suggest_send()}
    {draft}
    onconfirm={send}
    {onclose}
  >
    <TextField
      label={m.audience_suggest_field()}
      name="suggestion"
      maxlength={limits.phrase}
      {error}
      bind:value={draft.value.text}
    />
  </Confirm>
{/if}
