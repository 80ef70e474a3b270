<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { getStage } from '$lib/room/stage-context';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CardList from '../CardList.svelte';
  import { pileOf, type Pile } from './piles';
  import PlayActions from './PlayActions.svelte';

  interface Props {
    /** The side's captain, and the side's name. */
    characterId: string;
    name: string;
    pile: Pile;
    onclose: () => void;
  }

  let { characterId, name, pile, onclose }: Props = $props();

  const stage = getStage();
  const plays = $derived(pileOf(stage.feed.duel, pile, characterId));
  const title = $derived((pile === 'field' ? m.stage_field_of : m.stage_graveyard_of)({ name }));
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
