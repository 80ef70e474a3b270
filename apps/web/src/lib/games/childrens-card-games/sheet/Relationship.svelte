<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Trash from '@lucide/svelte/icons/trash';
  import { m, relationshipName } from '@plot-armor/messages';
  import type { Relationship } from '@plot-armor/referee';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import ConfirmCommand from '$lib/room/ConfirmCommand.svelte';

  /** `name` and `otherId` are of the one at the far end from the open sheet. */
  let { tie, name, otherId }: { tie: Relationship; name: string; otherId: string | null } = $props();

  const room = getRoom();
  let asking = $state<'reveal' | 'remove' | null>(null);

  function onclose(): void {
    asking = null;
  }
</script>

<div class={['tie panel row', { secret: tie.secret }]}>
  {const other = $derived(room.view.characters[otherId ?? ''])}
  <Portrait {name} look={other?.look} src={room.picture(other?.portrait)} />
  <div class="words">
    <b>{name}</b>
    {#if tie.secret}<span class="badge"><EyeOff size={12} />{m.sheets_secret()}</span>{/if}
    <p class="muted small">
      {relationshipName(tie)}{tie.kind !== 'other' && tie.text ? ` · ${tie.text}` : ''}
    </p>
  </div>
  {#if room.controls(tie.characterId)}
    {#if tie.secret && !room.view.characters[tie.characterId]?.hidden}
      <Button size="sm" onclick={() => (asking = 'reveal')}>{m.sheets_reveal()}</Button>
    {/if}
    <Button size="sm" variant="ghost" label={m.sheets_remove_tie()} onclick={() => (asking = 'remove')}>
      <Trash size={16} />
    </Button>
  {/if}
</div>

{#if asking === 'reveal'}
  <ConfirmCommand
    title={m.sheets_reveal_tie()}
    description={m.sheets_reveal_hint()}
    action={m.sheets_reveal()}
    command={{ type: 'relationship.reveal', relationshipId: tie.id }}
    {onclose}
  />
{:else if asking}
  <ConfirmCommand
    title={m.sheets_remove_tie()}
    description="{name} · {relationshipName(tie)}"
    action={m.common_delete()}
    danger
    command={{ type: 'relationship.remove', relationshipId: tie.id }}
    {onclose}
  />
{/if}

<style>
  .tie {
    padding: var(--space-2);
    background: var(--raised);
  }

  .secret {
    --tone: var(--secret);
    border: 1px dashed var(--secret);
    background: none;
  }

  .words {
    flex: 1 1 7rem;
  }
</style>
