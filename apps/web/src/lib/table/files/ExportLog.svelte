<script lang="ts">
  import { episodeTitle, m, periodName } from '@plot-armor/messages';
  import { episodesOf, type TableEvent } from '@plot-armor/referee';
  import { onMount } from 'svelte';
  import { api } from '$lib/room/api';
  import { getRoom } from '$lib/room/context';
  import { Task } from '$lib/room/task.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Select from '$lib/ui/Select.svelte';
  import { Download } from './download.svelte';
  import DownloadStatus from './DownloadStatus.svelte';

  const room = getRoom();
  const { ruleset } = room.view.room;
  const download = new Download();
  const listing = new Task();
  let ended = $state.raw<TableEvent[]>([]);
  let chosen = $state(`${room.view.time.story.number}`);
  let audience = $state<'true' | 'false'>('true');

  /** Newest first, each story before its episodes. A value is `story` or `story.episode`. */
  const periods = $derived(
    episodesOf(room.view, ended)
      .reverse()
      .flatMap((each, index, all) => {
        const { story, episode } = each;
        const whole = m.files_log_whole({ story: periodName(ruleset, 'story', story) });
        return [
          ...(all[index - 1]?.story === story ? [] : [{ value: `${story}`, label: whole }]),
          { value: `${story}.${episode}`, label: episodeTitle(ruleset, each) },
        ];
      }),
  );

  onMount(async () => {
    const before = room.view.time.episode.since + 1;
    const log = await listing.run(() => api.wholeLog(room.key, { types: 'episode.ended', before }));
    ended = log?.events ?? [];
  });

  function get(file: 'log.md' | 'log.html'): Promise<void> {
    const [story, episode] = chosen.split('.').map(Number);
    const label = periods.find(({ value }) => value === chosen)?.label;
    return download.fetch(file, `${room.view.room.title} - ${label}`, { story, episode, public: audience });
  }
</script>

<Select label={m.files_log_period()} options={periods} error={listing.error} bind:value={chosen} />
{#if room.you}
  <Choice
    label={m.files_log_audience()}
    options={[
      { value: 'true', label: m.files_log_public(), hint: m.files_log_public_hint() },
      { value: 'false', label: m.files_log_mine(), hint: m.files_log_mine_hint() },
    ]}
    bind:value={audience}
  />
{/if}
<div class="row">
  <Button busy={download.busy} onclick={() => get('log.html')}>{m.files_log_html()}</Button>
  <Button busy={download.busy} onclick={() => get('log.md')}>{m.files_log_markdown()}</Button>
</div>
<DownloadStatus {download} />
