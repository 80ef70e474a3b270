<!-- @component One side of a duel: who stands for it, its life, its members and its track. -->
<script lang="ts">
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import { listText, m } from '@plot-armor/messages';
  import { awaited, captainOf, sidesOf, type Duel } from '@plot-armor/referee';
  import { faceOf } from '$lib/ui/art/face';
  import Figure from '$lib/ui/art/Figure.svelte';
  import { getGame } from '$lib/room/game';
  import { sideName } from '$lib/room/sides';
  import { getStage } from '$lib/room/stage-context';
  import Lazy from '$lib/ui/Lazy.svelte';
  import LifePoints from './LifePoints.svelte';
  import PilotMark from './PilotMark.svelte';
  import { expressionOf, frontOf, type StageFocus } from './showing';
  import Track from './Track.svelte';

  let { duel, captainId, focus }: { duel: Duel; captainId: string; focus: StageFocus } = $props();

  const stage = getStage();
  const { DuelStatus } = getGame();
  const side = $derived(duel.duelists.indexOf(captainId));
  const mirrored = $derived(side === 1);
  const members = $derived(sidesOf(duel)[side] ?? []);
  const character = $derived(stage.view.characters[frontOf(duel, captainId, focus)]);
  const won = $derived(duel.winner === captainId);
  const { roll } = $derived(duel.beat);
  const isRival = (id: string): boolean => captainOf(duel, id) !== captainId;
  const cheerer = $derived(
    roll?.cheer && !isRival(roll.cheer) && roll.successes > 0 ? roll.characterId : null,
  );
  const kept = $derived(duel.keptCheers.filter(({ duelistId }) => duelistId === character?.id));
  const hit = $derived(
    roll && roll.purpose !== 'opening' && focus.stands && focus.mark !== 'miss' && isRival(roll.characterId),
  );

  const said = $derived(stage.feed.dialogue.line);
  const speaks = $derived(said && said.characterId === character?.id && said.seq > (roll?.seq ?? duel.seq));
  const expression = $derived((speaks && said?.expression) || expressionOf(duel, captainId, focus));
</script>

{#if character}
  {const face = $derived(faceOf(character, stage, expression))}
  {const { name, src } = $derived(face)}
  {const active = $derived(awaited(duel).includes(character.id))}
  <!-- A Chinese character is more than twice as wide as a condensed letter. -->
  {const letters = $derived(name.replace(/\p{Script=Han}/gu, '...').length)}
  <div class={['banner', { mirrored, active, won, hit, lost: duel.winner && !won }]}>
    <div class="backing">
      {#key character.id}
        <div class="art">
          {#if src}<img {src} alt="" />{:else}<span><Figure {...face} /></span>{/if}
        </div>
      {/key}
      {#key roll?.seq}{#if hit}<i class="slash"></i>{/if}{/key}
    </div>
    <div class="figures">
      <LifePoints {duel} {captainId} />
      <div class="badges">
        {#if DuelStatus}<DuelStatus {character} />{/if}
        {#if duel.phase !== 'over'}<PilotMark characterId={character.id} />{/if}
        {#if kept.length > 0}
          {const names = $derived(listText(kept.map(({ characterId }) => stage.name(characterId))))}
          <span
            class="badge cheer"
            role="img"
            aria-label={m.stage_cheers_kept({ names })}
            title={m.stage_cheers_kept({ names })}
          >
            <Megaphone size="1em" />×{kept.length}
          </span>
        {/if}
        {#if cheerer && kept.every(({ characterId }) => characterId !== cheerer)}
          <span class="badge cheer">
            <Megaphone size="1em" /><span class="wordy">{stage.name(cheerer)}</span>
          </span>
        {/if}
      </div>
    </div>
    <div class="plate">
      {#if active}<span class="cue">{m.stage_to_play()}</span>{/if}
      <h3 class="display" title={name} style:--letters={letters}>{name}</h3>
    </div>
  </div>
{/if}
{#if members.length > 1}<Lazy
    load={() => import('./Roster.svelte')}
    props={{ duel, captainId, members }}
  />{/if}
{#key stage.feed.jumps}
  <Track
    name={sideName(stage.view, duel, captainId)}
    marked={duel.boxes[captainId] ?? 0}
    length={duel.track}
    {won}
    {mirrored}
  />
{/key}

<style>
  .banner {
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    min-height: 0;
    max-height: 150cqw;
    transition: filter 400ms;
  }

  .backing {
    position: absolute;
    z-index: -1;
    inset: 0;
    border-block: 2px solid var(--accent);
    background: linear-gradient(
      100deg,
      color-mix(in srgb, var(--accent) 10%, var(--ground)) 30%,
      color-mix(in srgb, var(--accent) 24%, var(--ground))
    );
    clip-path: polygon(0 0, 100% 0, calc(100% - 1.4em) 100%, 0 100%);
    container-type: size;

    &::after {
      content: '';
      position: absolute;
      inset: 0;
      background: linear-gradient(transparent max(60%, 100% - 4.2em), rgb(4 7 22 / 0.92) calc(100% - 0.6em));
    }
  }

  .art {
    --width: min(100cqw, 105cqh);
    overflow: hidden;
    width: var(--width);
    height: 100%;
    transition: filter 400ms;
    animation: step-up 400ms var(--ease-out);
  }

  img {
    mask: linear-gradient(var(--fade, 90deg), black 78%, transparent);
  }

  .art > * {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    object-position: var(--face);
  }

  /* A drawing is taller than wide. A low banner crops its hair and shoulders, and keeps the face in the middle. */
  .art > span {
    --lift: max(0px, 0.66 * var(--width) - 48cqh);
    height: max(100cqh + var(--lift), 1.25 * var(--width));
    transform: translateY(calc(-1 * var(--lift)));
  }

  .figures {
    min-height: 0;
    padding: 0.3em 1.1em 0;
  }

  .figures,
  .badges {
    display: flex;
    flex-direction: column;
    align-items: var(--inner, flex-end);
    gap: 0.2em;
  }

  .hit {
    animation: reel 450ms 250ms;
  }

  .slash {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(115deg, transparent 46%, white 49% 51%, transparent 54%), rgb(255 70 70 / 0.5);
    opacity: 0;
    animation: slash 600ms 250ms ease-out;
  }

  .plate {
    padding: 0 0.7em 0.35em;
  }

  h3 {
    display: -webkit-box;
    overflow: hidden;
    padding-inline: 0.1em;
    font-size: clamp(1em, min(10cqw, 160cqw / var(--letters)), 2em);
    line-height: 1.1;
    text-shadow: 0 0.05em 0.2em black;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .cue {
    position: absolute;
    top: 0;
    left: 0;
    padding: 0.1em 0.6em;
    background: var(--accent);
    color: var(--ink);
    font: 700 0.85em var(--font-display);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  .cheer {
    --tone: var(--success);
  }

  .active,
  .won {
    filter: drop-shadow(0 0 0.7em color-mix(in srgb, var(--accent) 65%, transparent));
  }

  .won {
    --accent: var(--gold);
  }

  .lost .art {
    filter: grayscale(1) brightness(0.6);
  }

  .mirrored {
    --inner: flex-start;
    --fade: 270deg;
    text-align: end;

    .backing,
    img {
      transform: scaleX(-1);
    }

    .cue {
      inset: 0 0 auto auto;
    }
  }

  /* The die has the inner corners, so the figures keep to the outer ones. */
  :global(.compact) .banner {
    max-height: none;

    .backing {
      clip-path: inset(0);
    }

    .art {
      margin-left: calc((84cqw - var(--width)) / 2);
    }

    /* In a tall banner a picture would grow to twice the size of the drawing that it faces. */
    img {
      height: min(100cqh, 1.4 * var(--width));
      margin-top: max(0px, 100cqh - 1.4 * var(--width));
    }

    .figures,
    .badges {
      flex-flow: var(--flow) wrap;
      align-content: start;
      align-items: center;
    }

    .figures {
      align-self: start;
      max-width: 72%;
      padding: 0.2em 0.2em 0;
    }

    &.mirrored .figures {
      align-self: end;
    }

    .plate {
      padding: 0 0.3em 0.15em;
    }

    h3 {
      font-size: 1.05em;
    }

    /* The words would cover a face this small, so an arrow before the name stands for them. */
    .cue {
      position: static;
      float: left;
      overflow: hidden;
      width: 0.65em;
      height: 1.3em;
      margin-right: 0.25em;
      padding: 0;
      color: transparent;
      clip-path: polygon(0 10%, 100% 50%, 0 90%);
    }

    &.mirrored .cue {
      float: right;
      margin-inline: 0.25em 0;
      transform: scaleX(-1);
    }
  }

  /* A narrow banner keeps its face clear. The character's sheet has these words too. */
  @container (width < 18em) {
    .figures {
      padding-inline: 0.6em;

      :global(.wordy) {
        position: absolute;
        overflow: hidden;
        width: 1px;
        height: 1px;
        clip-path: inset(50%);
      }
    }
  }

  @container stage (height < 15rem) {
    .badges {
      display: none;
    }
  }

  @keyframes step-up {
    from {
      opacity: 0;
      transform: translateX(-30%);
    }
  }

  @keyframes reel {
    20%,
    60% {
      transform: translateX(-0.4em);
    }

    40%,
    80% {
      transform: translateX(0.4em);
    }
  }

  @keyframes slash {
    from {
      opacity: 1;
    }
  }
</style>
