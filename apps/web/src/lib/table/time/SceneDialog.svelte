<!-- @component The titles of the scene, episode and story, and the scene's backdrop, picture and music. -->
<script lang="ts">
  import { m, periodName } from '@plot-armor/messages';
  import { type Backdrop, spans, type Span } from '@plot-armor/referee';
  import MusicField from '$lib/table/pictures/MusicField.svelte';
  import PictureField from '$lib/table/pictures/PictureField.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import BackdropField from './BackdropField.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const { time, soundtrack } = $derived(room.view);
  const changes = new Draft<
    Partial<Record<Span, string> & Record<'picture' | 'music', string | null> & { backdrop: Backdrop | null }>
  >(`${room.id}:scene:${room.view.time.scene.since}`, {});
  const picture = $derived(changes.value.picture === undefined ? time.picture : changes.value.picture);
  const music = $derived(changes.value.music === undefined ? soundtrack.music : changes.value.music);
  const backdrop = $derived(
    changes.value.backdrop === undefined ? time.backdrop : (changes.value.backdrop ?? undefined),
  );
  let sending = $state<Span>();
  let uploading = $state(false);

  async function save(): Promise<boolean> {
    for (const span of spans.toReversed()) {
      const title = changes.value[span]?.trim() ?? time[span].title;
      sending = span;
      if (title !== time[span].title && !(await sender.send({ type: 'time.title', span, title })))
        return false;
    }
    const moved = picture !== time.picture || backdrop !== time.backdrop;
    if (moved && !(await sender.send({ type: 'scene.picture', picture, backdrop }))) return false;
    if (music !== soundtrack.music && !(await sender.send({ type: 'music.play', music }))) return false;
    changes.clear();
    return true;
  }
</script>

<Confirm
  title={m.gm_set_scene()}
  description={m.gm_set_scene_help()}
  size="md"
  action={m.common_save()}
  busy={sender.busy || uploading}
  error={sender.error}
  draft={changes}
  onconfirm={save}
  {onclose}
>
  {#each spans as span (span)}
    <TextField
      label={m.gm_title_of({ period: periodName(room.view.room.ruleset, span, time[span].number) })}
      name="{span}-title"
      error={sending === span ? sender.fault('title') : null}
      bind:value={() => changes.value[span] ?? time[span].title, (title) => (changes.value[span] = title)}
    />
    {#if span === 'scene'}
      {#if !picture}<BackdropField
          title={changes.value.scene ?? time.scene.title}
          bind:value={() => backdrop, (picked) => (changes.value.backdrop = picked ?? null)}
        />{/if}
      <PictureField
        label={m.gm_scene_picture()}
        bind:value={() => picture, (id) => (changes.value.picture = id)}
        bind:busy={uploading}
      />
      <MusicField bind:value={() => music, (id) => (changes.value.music = id)} />
    {/if}
  {/each}
</Confirm>
