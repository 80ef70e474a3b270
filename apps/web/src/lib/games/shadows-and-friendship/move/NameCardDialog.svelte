<!-- @component S10: picks a card that the sheet remembers, or takes a new name. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { shadowsSheetOf, type Character } from '@plot-armor/referee';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  interface Props {
    character: Character;
    onpick: (name: string) => void;
    onclose: () => void;
  }

  let { character, onpick, onclose }: Props = $props();

  const remembered = $derived([...new Set(shadowsSheetOf(character).cards)].reverse());
  let typed = $state('');

  function pick(name: string): void {
    onpick(name);
    onclose();
  }
</script>

<Confirm
  title={m.move_name_card()}
  description={m.move_name_card_text()}
  action={m.move_play_named()}
  size="md"
  onconfirm={() => onpick(typed.trim())}
  {onclose}
>
  {#if remembered.length > 0}
    <Fact label={m.move_named_before()}>
      <div class="row">
        {#each remembered as name (name)}<Button onclick={() => pick(name)}>{name}</Button>{/each}
      </div>
    </Fact>
  {/if}
  <TextField
    name="new-card"
    label={m.move_new_card()}
    placeholder={m.move_example_card()}
    bind:value={typed}
  />
</Confirm>
