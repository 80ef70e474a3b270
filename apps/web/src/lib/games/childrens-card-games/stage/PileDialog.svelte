<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getStage } from '$lib/room/stage-context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CardList from '../CardList.svelte';
  import PlayActions from './PlayActions.svelte';

  let {
    characterId,
    pile,
    onclose,
  }: { characterId: string; pile: 'field' | 'graveyard'; onclose: () => void } = $props();

  const stage = getStage();
  const plays = $derived(stage.view.duel?.[pile].filter((play) => play.characterId === characterId) ?? []);
  const title = $derived(
    (pile === 'field' ? m.stage_field_of : m.stage_graveyard_of)({ name: stage.name(characterId) }),
  );
</script>

<Dialog {title} size={plays.length > 2 ? 'lg' : 'md'} {onclose}>
  <CardList
    items={plays}
    faceOf={(play) => play.card ?? stage.view.faceDown[play.id]?.card ?? null}
    picture={stage.picture}
  >
    {#snippet actions(play)}
      {#if !play.card && stage.view.faceDown[play.id]}<span class="badge">{m.stage_face_down()}</span>{/if}
      {#if stage.room}<PlayActions {play} {pile} ondone={onclose} />{/if}
    {/snippet}
  </CardList>
</Dialog>
