<!-- @component Writes a handout, or edits the one given, beside a preview. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Handout } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import PictureField from '$lib/table/pictures/PictureField.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import TextField from '$lib/ui/TextField.svelte';
  import HandoutBody from './HandoutBody.svelte';

  let { handout, onclose }: { handout?: Handout; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const old = untrack(() => handout);
  const draft = new Draft(`${room.id}:handout:${old?.id ?? ''}`, {
    title: old?.title ?? '',
    text: old?.text ?? '',
    picture: old?.picture ?? null,
  });
  const { title, text, picture } = $derived(draft.value);
  let uploading = $state(false);

  async function save(): Promise<boolean> {
    const sent = await sender.send(
      old
        ? { type: 'handout.edit', handoutId: old.id, ...draft.value }
        : { type: 'handout.write', ...draft.value },
      draft,
    );
    if (sent) draft.clear();
    return sent !== null;
  }
</script>

<Confirm
  title={old ? m.gm_handout_edit() : m.gm_handout_write()}
  description={old?.revealedAt ? m.gm_handout_edit_shown() : m.gm_handout_write_help()}
  size="lg"
  action={m.common_save()}
  busy={sender.busy || uploading}
  error={sender.error}
  {draft}
  onconfirm={save}
  {onclose}
>
  <div class="side-by-side">
    <div class="stack">
      <TextField
        label={m.gm_title()}
        name="handout-title"
        error={sender.fault('title')}
        bind:value={draft.value.title}
      />
      <TextArea
        label={m.gm_text()}
        name="handout-text"
        rows={7}
        hint={m.gm_markdown_hint()}
        error={sender.fault('text')}
        bind:value={draft.value.text}
      />
      <PictureField label={m.gm_picture()} bind:value={draft.value.picture} bind:busy={uploading} />
    </div>
    <section class="panel stack" aria-label={m.gm_preview()}>
      <p class="eyebrow">{m.gm_preview()}</p>
      {#if title}<p class="display">{title}</p>{/if}
      <HandoutBody {title} {text} src={room.picture(picture)} />
    </section>
  </div>
</Confirm>

<style>
  section {
    padding: var(--space-3);
    background: var(--ground);
  }

  .display {
    font-size: var(--text-xl);
  }
</style>
