<script lang="ts">
  import { m, settingName } from '@plot-armor/messages';
  import { displaySettings, rulesOf, runningDuels, tracks, type Settings } from '@plot-armor/referee';
  import { getRoom } from '$lib/room/context';
  import type { GmParts } from '$lib/room/game';
  import { Sender } from '$lib/room/sender.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Confirm from '$lib/ui/Confirm.svelte';
  import TextField from '$lib/ui/TextField.svelte';

  type Switch = Exclude<keyof Settings, 'track'>;

  const HINTS: GmParts['ruleHints'] = {
    freeRolls: m.gm_rule_free_rolls,
    finalRollForgives: m.gm_rule_final_forgives,
    cheersHelp: m.gm_rule_cheers_help,
    proposalsStart: m.gm_rule_proposals_start,
    lifeFollows: m.gm_rule_life_follows,
    tvEdit: m.gm_rule_tv_edit,
    reactions: m.gm_rule_reactions,
    suggestions: m.audience_suggestions_hint,
    winChance: m.gm_rule_win_chance,
  };

  let { parts, onclose }: { parts: GmParts; onclose: () => void } = $props();

  const room = getRoom();
  const sender = new Sender();
  const switches = $derived(
    rulesOf(room.view).houseRules.filter(
      (rule): rule is Exclude<typeof rule, 'track'> =>
        rule !== 'track' && (room.isGm || rule !== 'proposalsStart'),
    ),
  );
  const dueling = $derived(runningDuels(room.view).length > 0);
  const touched = $state<Partial<Settings>>({});
  const wanted = $derived({ ...room.view.settings, ...touched });
  let title = $state(room.view.room.title);

  async function save(): Promise<boolean> {
    if (title.trim() !== room.view.room.title && !(await sender.send({ type: 'room.rename', title })))
      return false;
    const changes = Object.entries(touched).filter(
      ([key, value]) => room.view.settings[key as keyof Settings] !== value,
    );
    if (changes.length === 0) return true;
    const settings = Object.fromEntries(changes);
    return (await sender.send({ type: 'settings.change', settings, forNewDuels: dueling })) !== null;
  }
</script>

{#snippet toggle(setting: Switch)}
  <Checkbox
    label={settingName(setting)}
    hint={{ ...HINTS, ...parts.ruleHints }[setting]?.()}
    bind:checked={() => wanted[setting], (on) => (touched[setting] = on)}
  />
{/snippet}

<Confirm
  title={m.gm_settings()}
  description={m.gm_settings_help()}
  size="lg"
  action={m.common_save()}
  busy={sender.busy}
  error={sender.error}
  onconfirm={save}
  {onclose}
>
  <div class="side-by-side">
    <div class="stack">
      <TextField label={m.gm_table_title()} error={sender.fault('title')} bind:value={title} />
      <fieldset class="stack">
        <legend class="eyebrow">{m.gm_display()}</legend>
        {#each displaySettings as setting (setting)}{@render toggle(setting)}{/each}
      </fieldset>
    </div>
    <fieldset class="stack">
      <legend class="eyebrow">{m.gm_house_rules()}</legend>
      {#if dueling}<p class="muted small">{m.gm_house_rules_new()}</p>{/if}
      {#each switches as setting (setting)}{@render toggle(setting)}{/each}
      <Choice
        label={settingName('track')}
        hint={m.gm_rule_track()}
        options={tracks.map((length) => ({ value: length, label: `${length}` }))}
        bind:value={() => wanted.track, (length) => (touched.track = length)}
      />
    </fieldset>
  </div>
</Confirm>

<style>
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }
</style>
