<!-- @component The table's link to its rules. A new tab leaves the game where it is. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { m } from '@plot-armor/messages';
  import { getRoom } from '$lib/room/context';
  import { rulesPath } from './path';

  const room = getRoom();
</script>

<a
  class="button ghost sm"
  href={rulesPath(room.view.room.ruleset, room.view.settings.tvEdit)}
  target="_blank"
  title={m.rules_link()}
  aria-label={m.rules_link_new_tab()}
>
  <BookOpen size={18} />
</a>
