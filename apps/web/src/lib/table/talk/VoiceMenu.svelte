<!-- @component The face beside the box, which picks the voice and the expression. -->
<script lang="ts">
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Feather from '@lucide/svelte/icons/feather';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { characterName, m } from '@plot-armor/messages';
  import { isDueling, mayNarrate, type Character } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import { expressionsOf, faceOf } from '$lib/ui/art/face';
  import Portrait from '$lib/ui/art/Portrait.svelte';
  import { expressionName } from '$lib/ui/expression-name';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import HandOver from './HandOver.svelte';
  import { NARRATOR, SELF } from './speech';
  import { getBox } from './talk-box.svelte';

  let { name, onvoice }: { name: string; onvoice?: (characterId: string | null) => void } = $props();

  const room = getRoom();
  const box = getBox();
  const { speaker, speech, voice } = $derived(box);
  const isNear = ({ id, seatId }: Character): boolean =>
    seatId ? seatId === room.you : id in room.view.stage.cast || isDueling(room.view, id);
  const others = $derived(box.characters.filter((each) => !isNear(each)));
  const expressions = $derived(speaker && speech.channel === 'all' ? expressionsOf(speaker) : []);

  function pick(picked: string): void {
    onvoice?.(picked === NARRATOR || picked === SELF ? null : picked);
    box.speakAs(picked);
  }
</script>

{#snippet sign(of: string)}
  <span class="sign">
    {#if of === NARRATOR}<Feather size="55%" />{:else}<UserRound size="55%" />{/if}
  </span>
{/snippet}

{#snippet person(of: string, label: string)}
  <MenuItem checked={voice === of} onselect={() => pick(of)}>{@render sign(of)}<span>{label}</span></MenuItem>
{/snippet}

{#snippet characters(list: Character[])}
  {#each list as character (character.id)}
    <MenuItem checked={voice === character.id} onselect={() => pick(character.id)}>
      <Portrait {...faceOf(character, room)} size="var(--size)" /><span>
        {characterName(room.view, character.id)}
      </span>
    </MenuItem>
  {/each}
{/snippet}

<div class="voice">
  <Menu label={m.box_speaking_as({ name })} above focusAfter={() => box.field}>
    {#snippet trigger()}
      {#if speaker}
        <Portrait {...faceOf(speaker, room, speech.expression ?? undefined)} size="var(--size)" />
      {:else}{@render sign(voice)}{/if}
      <span class="more"><ChevronUp size={14} /></span>
    {/snippet}

    <div class="faces" role="group" aria-label={m.talk_speak_as()}>
      <p class="eyebrow" aria-hidden="true">{m.talk_speak_as()}</p>
      {#if mayNarrate(room.view, room.you)}{@render person(NARRATOR, m.term_narrator())}{/if}
      {@render characters(box.characters.filter(isNear))}
      {@render person(SELF, m.talk_as_self())}
    </div>
    {#if speaker && expressions.length > 0}
      <div class="faces" role="group" aria-label={m.talk_expression()}>
        <p class="eyebrow" aria-hidden="true">{m.talk_expression()}</p>
        {#each [null, ...expressions] as label (label)}
          <MenuItem checked={speech.expression === label} onselect={() => (speech.expression = label)}>
            <Portrait {...faceOf(speaker, room, label ?? undefined)} size="var(--size)" />
            <span>{label ? expressionName(label) : m.talk_usual_face()}</span>
          </MenuItem>
        {/each}
      </div>
    {/if}
    {#if others.length > 0}
      <div class="faces" role="group" aria-label={m.box_other_voices()}>
        <p class="eyebrow" aria-hidden="true">{m.box_other_voices()}</p>
        {@render characters(others)}
      </div>
    {/if}
    {#if room.isGm}<HandOver />{/if}
  </Menu>
</div>

<style>
  .voice {
    --size: 3.75rem;

    > :global(.button.button) {
      display: flex;
      padding: 0;
    }
  }

  .sign {
    display: grid;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 0.6rem 0;
    background: var(--raised);
    color: var(--gold);
  }

  .more {
    position: absolute;
    right: -2px;
    bottom: -2px;
    display: flex;
    border-radius: 50%;
    background: var(--accent);
    color: var(--ink);
  }

  .faces {
    --size: 3rem;
    display: grid;
    grid-template-columns: repeat(5, 4.1rem);

    > :global([role]) {
      flex-direction: column;
      gap: 2px;
      padding: var(--space-1) 2px;
      font-size: var(--text-xs);
      line-height: 1.1;
      text-align: center;
    }
  }

  p {
    grid-column: 1 / -1;
    padding: var(--space-1) var(--space-2);
  }

  @media (width < 30rem) {
    .voice {
      --size: 3rem;
    }
  }
</style>
