<!-- @component What a seat needs now and then. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Armchair from '@lucide/svelte/icons/armchair';
  import Bell from '@lucide/svelte/icons/bell';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import Download from '@lucide/svelte/icons/download';
  import FileDown from '@lucide/svelte/icons/file-down';
  import FileUp from '@lucide/svelte/icons/file-up';
  import Flag from '@lucide/svelte/icons/flag';
  import History from '@lucide/svelte/icons/history';
  import House from '@lucide/svelte/icons/house';
  import Languages from '@lucide/svelte/icons/languages';
  import Megaphone from '@lucide/svelte/icons/megaphone';
  import MessageSquareShare from '@lucide/svelte/icons/message-square-share';
  import Music from '@lucide/svelte/icons/music';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Volume2 from '@lucide/svelte/icons/volume-2';
  import VolumeX from '@lucide/svelte/icons/volume-x';
  import { languages, m } from '@plot-armor/messages';
  import { duelOf, inOrder, type Character } from '@plot-armor/referee';
  import type { Component } from 'svelte';
  import { goto } from '$app/navigation';
  import { getRoom } from '$lib/room/context';
  import { volume } from '$lib/show/music/music.svelte';
  import { rulesPath } from '$lib/show/rulebook/path';
  import { sound } from '$lib/show/stage/drama/sound.svelte';
  import { language } from '$lib/ui/language.svelte';
  import Lazy from '$lib/ui/Lazy.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';

  type Load = () => Promise<{ default: Component<{ onclose: () => void }> }>;

  const room = getRoom();
  const { practice, ruleset } = $derived(room.view.room);
  /** A player's own duelists, or for the GM those of the duel on stage. */
  const duelists = $derived(
    inOrder(room.view.characters).filter(({ id }) => {
      const duel = duelOf(room.view, id);
      return duel && room.controls(id) && (!room.isGm || duel.id === room.feed.duel?.id);
    }),
  );
  let open = $state.raw<Load | null>(null);
  let conceding = $state.raw<Character | null>(null);
</script>

{#snippet item(Icon: LucideIcon, label: string, load: Load)}
  <MenuItem onselect={() => (open = load)}><Icon size={16} />{label}</MenuItem>
{/snippet}

<Menu label={m.table_menu()}>
  {#each duelists as character (character.id)}
    <MenuItem danger onselect={() => (conceding = character)}>
      <Flag size={16} />{m.box_concede_as(character)}
    </MenuItem>
  {/each}
  {#if duelists.length > 0}<hr />{/if}
  {#if room.isHost}{@render item(
      UserPlus,
      m.gm_invite(),
      () => import('$lib/table/seats/InviteDialog.svelte'),
    )}{/if}
  {@render item(History, m.show_history(), () => import('$lib/show/history/HistoryDialog.svelte'))}
  {#if !practice}
    {@render item(NotebookPen, m.memory_notes(), () => import('$lib/table/gm/MyNotesDialog.svelte'))}
    {#if room.isHost || room.view.nextEvening}
      {@render item(CalendarDays, m.memory_evening(), () => import('$lib/table/time/NextTimeDialog.svelte'))}
    {/if}
  {/if}
  <MenuItem onselect={() => window.open(rulesPath(ruleset, room.view.settings.tvEdit), '_blank', 'noopener')}>
    <BookOpen size={16} />{m.rules_link_new_tab()}
  </MenuItem>
  <MenuItem several checked={sound.on} onselect={() => sound.toggle()}>
    {#if sound.on}<Volume2 size={16} />{:else}<VolumeX size={16} />{/if}{m.table_sound()}
  </MenuItem>
  {#if sound.on && volume.offered}
    {@render item(Music, m.music_volume(), () => import('$lib/show/music/VolumeDialog.svelte'))}
  {/if}
  {#if !practice && !room.isGm}
    {const muted = $derived((room.you ?? '') in room.view.cues.muted)}
    <MenuItem several checked={!muted} onselect={() => room.send({ type: 'cue.mute', muted: !muted })}>
      <Megaphone size={16} />{m.cue_switch()}
    </MenuItem>
  {/if}
  {#each languages.filter(({ locale }) => locale !== language.current) as { locale, name } (locale)}
    <MenuItem onselect={() => language.choose(locale)}>
      <Languages size={16} /><span lang={locale}>{name}</span>
    </MenuItem>
  {/each}
  <hr />
  {#if !practice}{@render item(
      Armchair,
      m.gm_my_seat(),
      () => import('$lib/table/seats/MySeatDialog.svelte'),
    )}{/if}
  {#if room.isHost || room.link.discord}
    {@render item(
      MessageSquareShare,
      m.discord_title(),
      () => import('$lib/table/discord/DiscordDialog.svelte'),
    )}
  {/if}
  {@render item(Bell, m.seats_alerts(), () => import('$lib/table/alerts/AlertsDialog.svelte'))}
  {@render item(Download, m.files_export(), () => import('$lib/table/files/ExportDialog.svelte'))}
  {#if room.isGm}
    {@render item(FileUp, m.adventure_load_menu(), () => import('$lib/play/adventure/LoadDialog.svelte'))}
    {@render item(FileDown, m.adventure_save_menu(), () => import('$lib/play/adventure/SaveDialog.svelte'))}
  {/if}
  {#if room.isHost}
    {@render item(
      CopyPlus,
      m.adventure_next_menu(),
      () => import('$lib/play/adventure/NextTableDialog.svelte'),
    )}
  {/if}
  <MenuItem onselect={() => goto('/')}><House size={16} />{m.table_go_home()}</MenuItem>
</Menu>

{#if open}<Lazy load={open} props={{ onclose: () => (open = null) }} />{/if}
{#if conceding}
  <Lazy
    load={() => import('$lib/play/move/ConcedeDialog.svelte')}
    props={{ character: conceding, onclose: () => (conceding = null) }}
  />
{/if}
