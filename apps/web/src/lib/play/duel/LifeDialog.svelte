<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { limits, type Character, type Duel } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  interface Props {
    duel?: Duel;
    /** A side's captain. */
    character: Character;
    life: number;
    onclose: () => void;
  }

  let { duel, character, life, onclose }: Props = $props();

  const STEPS = [-1000, -500, -100, 100, 500];
  const sender = new Sender();
  let typed = $state(untrack(() => String(life)));
  let unreadable = $state(false);
  // NFKC reads the full-width digits of a Chinese keyboard.
  const digits = $derived(typed.normalize('NFKC').replace(/[\s,]/g, ''));
  const value = $derived(/^\d+$/.test(digits) ? Number(digits) : null);

  function step(by: number): void {
    typed = String(Math.min(limits.lifePoints, Math.max(0, (value ?? life) + by)));
  }

  async function save(): Promise<boolean> {
    unreadable = value === null;
    if (value === null) return false;
    return (
      value === life ||
      (await sender.send({ type: 'life.set', characterId: character.id, life: value, duelId: duel?.id })) !==
        null
    );
  }
</script>

<Confirm
  title={m.stage_life_of(character)}
  description={m.stage_life_text()}
  action={m.common_save()}
  busy={sender.busy}
  error={sender.fault('life') ? null : sender.error}
  onconfirm={save}
  {onclose}
>
  <div class="row">
    {#each STEPS as by (by)}<Button size="sm" onclick={() => step(by)}>
        {by < 0 ? '−' : '+'}{Math.abs(by)}
      </Button>{/each}
  </div>
  <TextField
    label={m.stage_life()}
    inputmode="numeric"
    error={unreadable ? m.stage_life_number() : sender.fault('life')}
    bind:value={typed}
  />
</Confirm>
