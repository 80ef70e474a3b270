<!-- @component Sets the terms of an open challenge, starting from suggested stakes. -->
<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import { m } from '@plot-armor/messages';
  import { tracks, type Character, type Stakes, type Track } from '@plot-armor/referee';
  import TrackChoice from '$lib/play/duel/TrackChoice.svelte';
  import { getRoom } from '$lib/room/context';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';

  let { character, onclose }: { character: Character; onclose: () => void } = $props();

  const room = getRoom();
  let suggestion = 0;
  const form = new Form<{ stakes: Stakes; track: Track }>('challenge', () => {
    const { stakes = suggested(0), track = tracks[0] } = room.view.challenge ?? {};
    return { stakes, track };
  });

  function suggested(index: number): Stakes {
    const pick = (text: string): string => text.split('\n').at(index % text.split('\n').length) ?? '';
    return { win: pick(m.challenge_wins(character)), lose: pick(m.challenge_losses(character)) };
  }

  async function open(): Promise<boolean> {
    return (await form.submit({ type: 'challenge.open', characterId: character.id, ...form.value })) !== null;
  }
</script>

<Confirm
  title={m.challenge_stakes()}
  size="md"
  action={m.challenge_get_link()}
  busy={form.busy}
  error={form.error}
  draft={form}
  onconfirm={open}
  {onclose}
>
  <FormText {form} path="stakes.win" rows={2} label={m.gm_if_wins(character)} />
  <FormText {form} path="stakes.lose" rows={2} label={m.challenge_if_friend_wins()} />
  <div>
    <Button size="sm" onclick={() => form.set('stakes', suggested(++suggestion))}>
      <Shuffle size={16} />{m.challenge_suggest()}
    </Button>
  </div>
  <TrackChoice bind:value={() => form.value.track, (track) => form.set('track', track)} />
</Confirm>
