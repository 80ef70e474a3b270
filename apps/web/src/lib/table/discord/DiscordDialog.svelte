<!-- @component The table's webhook, for its host, and whom to ping, for any seat. -->
<script lang="ts">
  import { getLocale, languages, m } from '@plot-armor/messages';
  import { DISCORD_TOPICS, type DiscordAnswer, type DiscordTopic } from '@plot-armor/protocol';
  import { onMount } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Select from '$lib/ui/Select.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import { type Answer, readDiscord, saveUser, saveWebhook, testWebhook } from './calls';
  import { STATUS_WORDS, TOPIC_WORDS } from './words';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const task = new Task();
  let saved = $state.raw<DiscordAnswer>();
  let url = $state('');
  let userId = $state('');
  let topics = $state.raw<DiscordTopic[]>([...DISCORD_TOPICS]);
  let language = $state<string>(getLocale());
  let watchLink = $state(false);
  let tested = $state(false);

  const status = $derived(saved?.webhook?.status);
  const hasWebhook = $derived(status !== undefined || url.trim() !== '');
  const errorOf = (code: string): string | undefined =>
    task.problem?.code === code ? task.error : undefined;
  const urlError = $derived(errorOf('not_a_webhook'));
  const userError = $derived(errorOf('not_a_discord_id'));

  async function ask(request: () => Answer): Promise<boolean> {
    tested = false;
    const answer = await task.run(request);
    if (answer) saved = answer;
    return answer !== null;
  }

  async function load(): Promise<void> {
    await ask(() => readDiscord(room.key));
    userId = saved?.userId ?? '';
    if (saved?.webhook) ({ topics, language, watchLink } = saved.webhook);
  }

  async function saveTable(): Promise<boolean> {
    const body = { url: url.trim() || undefined, topics, language, watchLink };
    if (!(await ask(() => saveWebhook(room.key, body)))) return false;
    url = '';
    return true;
  }

  async function test(): Promise<void> {
    tested = (await saveTable()) && (await ask(() => testWebhook(room.key)));
  }

  async function save(): Promise<boolean> {
    if (!saved?.available) return true;
    if (room.isHost && hasWebhook && !(await saveTable())) return false;
    const wanted = userId.trim() || null;
    return wanted === saved.userId || ask(() => saveUser(room.key, wanted));
  }

  function choose(topic: DiscordTopic, on: boolean): void {
    topics = DISCORD_TOPICS.filter((each) => (each === topic ? on : topics.includes(each)));
  }

  onMount(() => void load());
</script>

<Confirm
  title={m.discord_title()}
  description={room.isHost ? m.discord_help() : undefined}
  size="md"
  action={m.common_save()}
  busy={task.busy}
  error={(urlError ?? userError) ? undefined : task.error}
  onconfirm={save}
  {onclose}
>
  {#if !saved}
    {#if task.problem}<div><Button onclick={load}>{m.table_retry()}</Button></div>{/if}
  {:else if !saved.available}
    <p>{m.discord_off()}</p>
  {:else}
    {#if room.isHost}
      <TextField
        label={status ? m.discord_url_new() : m.discord_url()}
        hint={status ? undefined : m.discord_url_hint()}
        error={urlError}
        autocomplete="one-time-code"
        type="password"
        bind:value={url}
      />
      {#if status === 'ok'}
        <p role="status">{tested ? m.discord_tested() : STATUS_WORDS.ok()}</p>
      {:else if status}
        <Problem text={STATUS_WORDS[status]()} />
      {/if}
      <div class="row">
        <Button size="sm" disabled={!hasWebhook} busy={task.busy} onclick={test}>{m.discord_test()}</Button>
        {#if status}
          <Button size="sm" variant="ghost" onclick={() => ask(() => saveWebhook(room.key, { url: null }))}>
            {m.discord_stop()}
          </Button>
        {/if}
      </div>
    {/if}
    {#if room.isHost && hasWebhook}
      <fieldset class="stack">
        <legend class="eyebrow">{m.discord_topics()}</legend>
        {#each DISCORD_TOPICS as topic (topic)}
          <Checkbox
            label={TOPIC_WORDS[topic]()}
            bind:checked={() => topics.includes(topic), (on) => choose(topic, on)}
          />
        {/each}
        <Checkbox
          label={m.discord_watch_link()}
          hint={m.discord_watch_link_hint()}
          bind:checked={watchLink}
        />
      </fieldset>
      <Select
        label={m.discord_language()}
        options={languages.map(({ locale, name }) => ({ value: locale, label: name }))}
        bind:value={language}
      />
    {/if}
    {#if !room.isHost || hasWebhook}
      <TextField
        label={m.discord_user()}
        hint={m.discord_user_hint()}
        error={userError}
        inputmode="numeric"
        autocomplete="off"
        bind:value={userId}
      />
    {/if}
  {/if}
</Confirm>

<style>
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }
</style>
