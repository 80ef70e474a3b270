<script lang="ts">
  import type { NewCommand } from '@plot-armor/client';
  import { m } from '@plot-armor/messages';
  import type { ReadyMade } from '@plot-armor/messages/cast';
  import { hasGm, type Look, type Sheet } from '@plot-armor/referee';
  import { untrack, type Snippet } from 'svelte';
  import ImportCharacter from '$lib/play/character-files/ImportCharacter.svelte';
  import PortraitFields from '$lib/play/looks/PortraitFields.svelte';
  import QuickNpcs from '$lib/play/npcs/QuickNpcs.svelte';
  import WriteUp from '$lib/play/npcs/WriteUp.svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import { fittingLook, lookOf } from '$lib/ui/art/people/choose';
  import Button from '$lib/ui/Button.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { Draft } from '$lib/ui/draft.svelte';
  import Problem from '$lib/ui/Problem.svelte';
  import Tabs from '$lib/ui/Tabs.svelte';
  import { ownFields } from '$lib/room/forms/edits';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import type { SheetParts } from '$lib/room/game';
  import ReadyMades from './ReadyMades.svelte';

  interface Props {
    parts: SheetParts;
    /** The character is this seat's own, so a rival is not offered. */
    own?: boolean;
    onmade?: (characterId: string) => unknown;
    onclose: () => void;
  }

  let { parts, own = false, onmade, onclose }: Props = $props();

  const room = getRoom();
  const { blank, Fields, surprise, tags } = $derived(parts);
  const form = new Form('new-character', () => ({
    sheet: blank as Sheet,
    portrait: null,
    look: undefined as Look | undefined,
  }));
  const taking = new Sender();
  const castAs = new Draft<'npc' | 'hidden' | 'own'>(`${room.id}:cast-as`, 'npc');
  const surprised = new Draft<object>(`${room.id}:surprise`, {});
  // The cast is read once, so that the offered face does not change when somebody else arrives.
  const others = Object.values(room.view.characters).map(lookOf);
  const offered = $derived(
    fittingLook(form.value.sheet, others, JSON.stringify([room.you, others.length, surprised.value])),
  );
  let rival = $state(false);
  const casting = $derived(
    room.isGm ? { npc: castAs.value !== 'own', hidden: castAs.value === 'hidden' } : rival && { npc: true },
  );
  const made = untrack(() => onmade);
  let tab = $state(form.dirty ? 'own' : 'ready');
  /** The open tab's component, where it has buttons of its own. */
  let panel = $state<{ footer(): Snippet } | null>();
  const asNpc = $derived(room.isGm ? castAs.value !== 'own' : rival);
  const knowsPeople = $derived(hasGm(room.view) && !room.isGm && room.mine.length > 0 && !own);
  const tabs = $derived([
    { value: 'ready', label: m.sheets_ready_made() },
    ...(asNpc ? [{ value: 'quick', label: m.npcs_quick() }] : []),
    { value: 'own', label: m.sheets_make_own() },
    { value: 'file', label: m.files_import_character() },
    ...(knowsPeople ? [{ value: 'known', label: m.npcs_write_up() }] : []),
  ]);
  const shown = $derived(tabs.some(({ value }) => value === tab) ? tab : 'own');

  const creation = (character: object): NewCommand =>
    ({ type: 'character.create', ...character, ...casting }) as NewCommand;

  function finish(id: string | null): void {
    if (!id) return;
    castAs.clear();
    surprised.clear();
    made?.(id);
    onclose();
  }

  /** Replaces what is blank or came from the last surprise, and keeps the person's own words. */
  function fillIn(make: NonNullable<SheetParts['surprise']>): void {
    const kept = ownFields(form.value.sheet, [blank, surprised.value]);
    const { sheet, ...belongings } = make({ npc: asNpc, own: kept });
    for (const [path, value] of Object.entries(belongings)) form.set(path, value);
    surprised.value = sheet;
    form.set('sheet', { ...sheet, ...kept });
  }

  const take = ({ character }: ReadyMade): Promise<void> => taking.send(creation(character)).then(finish);
</script>

{#snippet footer()}
  {#if surprise}
    <Button variant="gold" onclick={() => fillIn(surprise)}>
      {m.sheets_surprise()}
    </Button>
  {/if}
  <Button variant="primary" type="submit" form={form.key} busy={form.busy}>{m.sheets_create()}</Button>
{/snippet}

<Dialog title={m.cast_new()} size="lg" {onclose} footer={shown === 'own' ? footer : panel?.footer()}>
  {#if room.isGm}
    <Choice
      label={m.sheets_cast_as()}
      hideLabel
      bind:value={castAs.value}
      options={[
        { value: 'npc', label: m.sheets_as_npc() },
        { value: 'hidden', label: m.sheets_as_hidden() },
        { value: 'own', label: m.sheets_as_own() },
      ]}
      hint={castAs.value === 'hidden' ? m.sheets_hidden_hint() : undefined}
    />
  {:else if !hasGm(room.view) && !own}
    <Choice
      label={m.sheets_cast_as()}
      hideLabel
      bind:value={rival}
      options={[
        { value: false, label: m.nogm_as_own() },
        { value: true, label: m.nogm_as_rival() },
      ]}
      hint={rival ? m.nogm_rival_hint() : undefined}
    />
  {/if}
  <Tabs label={m.cast_new()} bind:value={() => shown, (next) => (tab = next)} {tabs}>
    {#snippet children(open)}
      {#if open === 'ready'}
        <div class="stack">
          <Problem text={taking.error} />
          <ReadyMades {take} {tags} />
        </div>
      {:else if open === 'quick'}
        <QuickNpcs bind:this={panel} {parts} {creation} {finish} />
      {:else if open === 'known'}
        <WriteUp bind:this={panel} {parts} {finish} />
      {:else if open === 'file'}
        <ImportCharacter {creation} {finish} />
      {:else}
        <FormFrame
          {form}
          onsubmit={() =>
            form.submit(creation({ ...form.value, look: form.value.look ?? offered })).then(finish)}
        >
          <PortraitFields {form} {offered} />
          <Fields {form} />
        </FormFrame>
      {/if}
    {/snippet}
  </Tabs>
</Dialog>
