<!-- @component Tells someone who was at the table why they no longer are. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { forgetSeat, seatWith } from '$lib/room/seats';
  import Notice from '$lib/ui/Notice.svelte';

  const room = getRoom();
  const { problem } = room.link;
  const deleted = problem?.code === 'no_such_room';
  const removed = problem?.values?.cause === 'removed';

  const { title, text } = $derived.by(() => {
    if (deleted) return { title: m.gm_gone_deleted(), text: m.gm_gone_deleted_help() };
    if (removed) return { title: m.gm_gone_removed(), text: m.gm_gone_removed_help() };
    if (problem?.values?.cause !== 'replaced') return { title: m.table_wrong_link(), text: problem?.message };
    return room.you
      ? { title: m.gm_gone_relinked(), text: m.gm_gone_relinked_help() }
      : { title: m.gm_gone_watch(), text: m.gm_gone_watch_help() };
  });

  const saved = seatWith(room.key.token);
  if (removed || (room.you && deleted)) forgetSeat(room.key);
</script>

<Notice {title} eyebrow={room.ready ? room.view.room.title : saved?.title}>
  <p class="muted" role="alert">{text}</p>
  <a class="button primary" href="/">{m.table_go_home()}</a>
</Notice>
