<!-- @component The table's lines and veils. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash';
  import { m } from '@plot-armor/messages';
  import { inOrder, type Boundary } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  const room = getRoom();
  const adding = new Sender();
  const removing = new Sender();
  const draft = new Draft(`${room.id}:${room.you}:boundary`, { kind: 'line' as Boundary['kind'], text: '' });
  const kinds = $derived([
    { value: 'line', label: m.talk_line(), hint: m.talk_line_hint() },
    { value: 'veil', label: m.talk_veil(), hint: m.talk_veil_hint() },
  ] as const);

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (await adding.send({ type: 'boundary.add', ...draft.value })) draft.value.text = '';
  }
</script>

<h3 class="eyebrow">{m.talk_boundaries()}</h3>
<p class="muted small">{m.talk_boundaries_help()}</p>
<ul class="plain-list">
  {#each kinds as { value, label } (value)}
    {#each inOrder(room.view.boundaries).filter(({ kind }) => kind === value) as { id, text } (id)}
      <li>
        <span class="badge" style:--tone={value === 'line' ? 'var(--danger)' : 'var(--secret)'}>{label}</span>
        <span class="text">{text}</span>
        {#if room.isHost}
          <Button
            variant="ghost"
            size="sm"
            label={m.talk_boundary_remove({ text })}
            onclick={() => removing.send({ type: 'boundary.remove', boundaryId: id })}
          >
            <Trash size={16} />
          </Button>
        {/if}
      </li>
    {/each}
  {/each}
</ul>
<Problem text={removing.error} />
<form class="stack" onsubmit={add}>
  <Choice label={m.talk_boundary_kind()} hideLabel options={kinds} bind:value={draft.value.kind} />
  <div class="add">
    <TextField
      label={m.talk_boundary_text()}
      hideLabel
      placeholder={m.talk_boundary_text()}
      error={adding.fault('text') ?? adding.error}
      bind:value={draft.value.text}
    />
    <Button type="submit" busy={adding.busy}>{m.talk_boundary_add()}</Button>
  </div>
</form>

<style>
  ul:empty {
    display: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: 2.25rem;
    border-bottom: 1px solid var(--line);
  }

  .badge {
    flex: none;
  }

  .text {
    flex: 1;
  }

  .add {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
    gap: var(--space-2);
  }
</style>
