<!-- @component The GM's tools, in the header. At a table with no GM everyone has most of them (T9). -->
<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Eye from '@lucide/svelte/icons/eye';
  import Flag from '@lucide/svelte/icons/flag';
  import Image from '@lucide/svelte/icons/image';
  import Images from '@lucide/svelte/icons/images';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Settings from '@lucide/svelte/icons/settings';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Users from '@lucide/svelte/icons/users';
  import Wrench from '@lucide/svelte/icons/wrench';
  import Zap from '@lucide/svelte/icons/zap';
  import type { LucideIcon } from '@lucide/svelte';
  import { m } from '@plot-armor/messages';
  import { spans, type Span } from '@plot-armor/referee';
  import type { Component } from 'svelte';
  import ConflictDialog from '$lib/play/conflicts/ConflictDialog.svelte';
  import CorrectionsDialog from '$lib/play/corrections/CorrectionsDialog.svelte';
  import DuelDialog from '$lib/play/duel/DuelDialog.svelte';
  import DirectDuel from '$lib/play/move/DirectDuel.svelte';
  import OpenDialog from '$lib/play/tournament/OpenDialog.svelte';
  import TournamentButton from '$lib/play/tournament/TournamentButton.svelte';
  import { getRoom } from '$lib/room/context';
  import type { GmParts } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import AudienceTools from '$lib/show/audience/AudienceTools.svelte';
  import SettingsDialog from '$lib/table/gm/SettingsDialog.svelte';
  import UndoDialog from '$lib/table/gm/UndoDialog.svelte';
  import HandoutsDialog from '$lib/table/handouts/HandoutsDialog.svelte';
  import LibraryDialog from '$lib/table/pictures/LibraryDialog.svelte';
  import DeleteRoomDialog from '$lib/table/seats/DeleteRoomDialog.svelte';
  import SeatsDialog from '$lib/table/seats/SeatsDialog.svelte';
  import SeeAsDialog from '$lib/table/seats/SeeAsDialog.svelte';
  import EndDialog from '$lib/table/time/EndDialog.svelte';
  import SceneDialog from '$lib/table/time/SceneDialog.svelte';
  import { endLabel } from '$lib/table/time/spans';
  import Button from '$lib/ui/Button.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  type ToolDialog = Component<{ parts: GmParts; onclose: () => void }>;

  let { parts }: { parts: GmParts } = $props();

  const room = getRoom();
  const sender = new Sender();
  const duel = $derived(room.feed.duel?.phase === 'over' ? null : room.feed.duel);
  let Open = $state.raw<ToolDialog | null>(null);
  let ending = $state<Span | null>(null);
</script>

{#snippet button(Icon: LucideIcon, label: string, Dialog: ToolDialog)}
  <Button size="sm" {label} aria-haspopup="dialog" onclick={() => (Open = Dialog)}>
    <Icon size={16} /><span>{label}</span>
  </Button>
{/snippet}

{#snippet item(Icon: LucideIcon, label: string, Dialog: ToolDialog)}
  <MenuItem danger={Icon === Trash} onselect={() => (Open = Dialog)}><Icon size={16} />{label}</MenuItem>
{/snippet}

{#snippet starters(as: typeof item)}
  {#if room.isGm}{@render as(Swords, m.gm_start_duel(), DuelDialog)}{/if}
  {@render as(Zap, m.gm_open_conflict(), ConflictDialog)}
{/snippet}

{#snippet sceneItems()}
  {@render item(Image, m.gm_set_scene(), SceneDialog)}
  {#if parts.SceneItems}<parts.SceneItems {sender} />{/if}
  {#each spans as span (span)}
    <MenuItem onselect={() => (ending = span)}><Flag size={16} />{endLabel(parts, span)}</MenuItem>
  {/each}
{/snippet}

<!-- During a duel, the tools that start something else step back into the last menu. -->
<div role="group" aria-label={room.isGm ? m.table_gm_tools() : m.nogm_tools()}>
  {#if duel}<DirectDuel {duel} />{:else}{@render starters(button)}
    <Menu label={m.gm_scene()} variant="secondary">
      {#snippet trigger()}<Clapperboard size={16} /><span>{m.gm_scene()}</span>{/snippet}
      {@render sceneItems()}
    </Menu>
  {/if}
  {#if room.view.tournament}<TournamentButton tournament={room.view.tournament} />{/if}
  {#if room.isHost && !room.as}<AudienceTools {sender} />{/if}
  <Button
    variant="ghost"
    size="sm"
    label={m.gm_undo()}
    aria-haspopup="dialog"
    onclick={() => (Open = UndoDialog)}
  >
    <Undo2 size={18} />
  </Button>
  <Menu label={room.isGm ? m.gm_more() : m.box_more_tools()}>
    {#snippet trigger()}<Wrench size={18} />{/snippet}
    {#if duel}{@render starters(item)}{@render sceneItems()}
      <hr />{/if}
    {#if !room.view.tournament}{@render item(Trophy, m.tournament_open(), OpenDialog)}{/if}
    {#if room.isGm}
      {@render item(ScrollText, m.gm_handouts(), HandoutsDialog)}
      {@render item(Wrench, m.gm_corrections(), CorrectionsDialog)}
      {@render item(Eye, m.gm_see_as(), SeeAsDialog)}
    {/if}
    {#if room.isHost}
      {@render item(Images, m.pictures_library(), LibraryDialog)}
      <hr />
      {@render item(Users, m.gm_seats(), SeatsDialog)}
      {@render item(Settings, m.gm_settings(), SettingsDialog)}
      {@render item(Trash, m.gm_delete_room(), DeleteRoomDialog)}
    {/if}
  </Menu>
  <Problem text={sender.error} />
</div>

{#if Open}<Open {parts} onclose={() => (Open = null)} />{/if}
{#if ending}<EndDialog span={ending} {parts} onclose={() => (ending = null)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  @media (width < 48rem), (64rem <= width < 76rem) {
    div :global(.button > span) {
      display: none;
    }
  }
</style>
