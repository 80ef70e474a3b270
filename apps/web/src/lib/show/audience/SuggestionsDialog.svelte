<!-- @component What spectators have suggested, for the GM or host to use or throw away. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { m } from '@plot-armor/messages';
  import { fightersOf, limits, runningDuels, type Command } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import { Sender } from '$lib/room/sender.svelte';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import MenuItem from '$lib/ui/MenuItem.svelte';
  import Problem from '$lib/ui/Problem.svelte';

  interface Props {
    suggestions: string[];
    onchange: (suggestions: string[]) => void;
    onclose: () => void;
  }

  let { suggestions, onchange, onclose }: Props = $props();

  const room = getRoom();
  const sender = new Sender();
  const duelists = $derived(
    runningDuels(room.view)
      .flatMap(fightersOf)
      .flatMap((id) => (id in room.view.autopilot ? [] : (room.view.characters[id] ?? []))),
  );
  /** New ones wait for a press, so that a stranger's words never slide under the pointer. */
  let shown = $state.raw(untrack(() => suggestions));
  const fresh = $derived(suggestions.filter((text) => !shown.includes(text)));

  function drop(texts: string[]): void {
    shown = shown.filter((text) => !texts.includes(text));
    onchange(suggestions.filter((text) => !texts.includes(text)));
  }

  async function use(text: string, command: Command): Promise<void> {
    if (!(await sender.send(command))) return;
    drop([text]);
    onclose();
  }

  const stageIt = (text: string): Promise<void> =>
    use(text, { type: 'chat.send', narrator: true, text: m.audience_said({ text }) });
  const allow = (on: boolean): unknown =>
    sender.send({ type: 'settings.change', settings: { suggestions: on } });
</script>

<Dialog title={m.audience_suggestions()} {onclose}>
  <Checkbox
    label={m.audience_allow()}
    hint={m.audience_suggestions_hint()}
    bind:checked={() => room.view.settings.suggestions, allow}
  />
  {#if shown.length > 0}
    <ul class="plain-list">
      {#each shown as text (text)}
        <li>
          <p dir="auto">{text}</p>
          <Menu label={m.audience_use_one({ text })} variant="secondary">
            {#snippet trigger()}{m.audience_use()}{/snippet}
            <MenuItem onselect={() => stageIt(text)}>{m.audience_to_stage()}</MenuItem>
            {#each [...text].length <= limits.name ? duelists : [] as { id, name } (id)}
              <MenuItem onselect={() => use(text, { type: 'card.suggest', characterId: id, name: text })}>
                {m.audience_to_hand({ name })}
              </MenuItem>
            {/each}
          </Menu>
          <Button
            variant="ghost"
            size="sm"
            label={m.audience_drop_one({ text })}
            onclick={() => drop([text])}
          >
            <X size={16} />
          </Button>
        </li>
      {/each}
    </ul>
  {:else if room.view.settings.suggestions && fresh.length === 0}
    <p class="muted">{m.audience_no_suggestions()}</p>
  {/if}
  <Problem text={sender.error} />
  <div class="row">
    {#if fresh.length > 0}
      <Button variant="gold" size="sm" onclick={() => (shown = suggestions)}>
        {m.audience_show_new({ count: fresh.length })}
      </Button>
    {/if}
    {#if shown.length > 1}<Button variant="ghost" size="sm" onclick={() => drop(shown)}>
        {m.audience_drop_all()}
      </Button>{/if}
  </div>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);

    p {
      flex: 1;
      overflow: hidden;
      min-width: 0;
      overflow-wrap: anywhere;
    }
  }
</style>
