<!-- @component Searches the emblems. Until something is typed, those that fit the card's name come first. -->
<script lang="ts">
  import { getLocale, m } from '@plot-armor/messages';
  import { Toolbar } from 'bits-ui';
  import Button from '../Button.svelte';
  import Dialog from '../Dialog.svelte';
  import { isSendKey } from '../enter';
  import TextField from '../TextField.svelte';
  import CardArt from '../art/CardArt.svelte';
  import { labelOf, searchEmblems } from '../art/emblem-vocabulary';

  interface Props {
    name: string;
    kind?: string;
    value: string | undefined;
    /** It is given nothing when the emblem should follow the name again. */
    onpick: (emblem?: string) => void;
    onclose: () => void;
  }

  let { name, kind, value, onpick, onclose }: Props = $props();

  const PAGE = 24;

  let query = $state('');
  let all = $state.raw<string[]>([]);
  const found = $derived(
    query.trim()
      ? searchEmblems(query, all)
      : [...new Set([...searchEmblems(name, all), ...searchEmblems('', all)])],
  );
  let count = $derived(Math.min(PAGE, found.length));

  // Without the list of the whole set, the search still covers the vocabulary.
  fetch('/emblems/names.json')
    .then(async (answer) => answer.ok && (all = (await answer.json()) as string[]))
    .catch(console.error);

  function pick(emblem?: string): void {
    onpick(emblem);
    onclose();
  }

  function pickFirst(event: KeyboardEvent): void {
    if (!isSendKey(event)) return;
    event.preventDefault();
    if (query.trim() && found[0]) pick(found[0]);
  }
</script>

<Dialog title={m.emblems_title()} {onclose}>
  <TextField
    type="search"
    name="emblem-search"
    label={m.emblems_search()}
    placeholder={m.emblems_example()}
    maxlength={60}
    onkeydown={pickFirst}
    bind:value={query}
  />
  <div class="found stack">
    <!-- A toolbar whose tab stop has been filtered away cannot be reached, so each search gets a new one. -->
    {#key found}
      <Toolbar.Root class="emblems" aria-label={m.emblems_found()}>
        {#each found.slice(0, count) as emblem (emblem)}
          {const label = $derived(labelOf(emblem, getLocale()))}
          <Toolbar.Button
            aria-label={label}
            title={label}
            aria-current={emblem === value}
            onclick={() => pick(emblem)}
          >
            <CardArt {name} {kind} {emblem} />
          </Toolbar.Button>
        {/each}
      </Toolbar.Root>
    {/key}
    <p class="muted" role="status">{found.length === 0 ? m.emblems_none() : ''}</p>
  </div>
  <p class="muted small">{m.emblems_credit()}</p>
  {#snippet footer()}
    {#if value}<Button variant="ghost" onclick={() => pick()}>{m.emblems_follow_name()}</Button>{/if}
    <Button disabled={count >= found.length} onclick={() => (count += PAGE)}>{m.emblems_more()}</Button>
  {/snippet}
</Dialog>

<style>
  /* The dialog keeps its height as the results change, so that the field stays under the hand. */
  .found {
    flex: none;
    aspect-ratio: 10 / 7;

    :global(.emblems) {
      display: grid;
      grid-template-columns: repeat(6, 1fr);
      gap: var(--space-1);
    }

    :global(button) {
      overflow: hidden;
      aspect-ratio: 1;
      padding: 0;
      border: 2px solid transparent;
      border-radius: 8px;
      background: none;
      cursor: pointer;
    }

    :global(button:hover),
    :global([aria-current='true']) {
      border-color: var(--gold);
    }
  }
</style>
