<script lang="ts">
  import { m, subjectText } from '@plot-armor/messages';
  import Die from '$lib/ui/art/Die.svelte';
  import { getRoom } from '$lib/room/context';
  import Columns from '$lib/ui/Columns.svelte';
  import Button from '$lib/ui/Button.svelte';

  let { onpick }: { onpick: (faces: [number, number]) => unknown } = $props();

  const room = getRoom();
  const id = $props.id();
  const faces = $state<[number, number]>([1, 1]);
</script>

<Columns>
  {#each room.view.subjects as subjects, list (list)}
    <fieldset>
      <legend class="eyebrow">{m.plot_list({ number: list + 1 })}</legend>
      {#each subjects as text, index (index)}
        <label>
          <input
            type="radio"
            name="{id}-{list}"
            checked={faces[list] === index + 1}
            onchange={() => (faces[list] = index + 1)}
          />
          <span aria-hidden="true"><Die sides={6} face={index + 1} size="1.5rem" /></span>
          {subjectText(list, { face: index + 1, text })}
        </label>
      {/each}
    </fieldset>
  {/each}
</Columns>
<div class="row">
  <p class="muted small">{m.plot_ours()}</p>
  <Button onclick={() => onpick([...faces])}>{m.plot_use_these()}</Button>
</div>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
    accent-color: var(--accent);
    cursor: pointer;

    &:has(:checked) {
      background: color-mix(in srgb, var(--accent) 16%, var(--sunken));
    }
  }

  span {
    display: flex;
  }

  p {
    flex: 1 1 16rem;
  }
</style>
