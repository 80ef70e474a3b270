<!-- @component One duelist, and what happens if they win. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import type { Character } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import Select from '$lib/ui/Select.svelte';
  import TextArea from '$lib/ui/TextArea.svelte';
  import { asOptions } from '$lib/play/cast/choices';

  interface Props {
    side: 'challenger' | 'defender';
    duelist: Character;
    among: Character[];
    outcome: string;
    error?: string;
    onpick: (characterId: string) => void;
  }

  let { side, duelist, among, outcome = $bindable(), error, onpick }: Props = $props();

  const room = getRoom();
  const words = $derived(
    side === 'challenger'
      ? { label: m.gm_challenger(), example: m.gm_duel_win_example() }
      : { label: m.gm_defender(), example: m.gm_duel_lose_example() },
  );
</script>

<div class="side stack" style:--accent="var(--{side})">
  <div class="who">
    <Portrait name={duelist.name} src={room.picture(duelist.portrait)} size="4rem" />
    <Select label={words.label} options={asOptions(among)} bind:value={() => duelist.id, onpick} />
  </div>
  <TextArea
    label={m.gm_if_wins(duelist)}
    name="stakes-{side}"
    placeholder={words.example}
    {error}
    bind:value={outcome}
  />
</div>

<style>
  .side {
    flex: 1 1 14rem;
    padding: var(--space-3);
    border-top: 2px solid var(--accent);
    background: linear-gradient(color-mix(in srgb, var(--accent) 14%, transparent), transparent);
  }

  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: end;
    gap: var(--space-2);
  }
</style>
