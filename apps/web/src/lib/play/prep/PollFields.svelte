<!-- @component A poll's question and options. A field for one more option appears once the last is filled in. -->
<script lang="ts">
  import { m } from '@plot-armor/messages';
  import { limits } from '@plot-armor/referee';
  import TextField from '$lib/ui/TextField.svelte';
  import type { PollWords } from './item-form';

  let { poll = $bindable(), fault }: { poll: PollWords; fault: (path: string) => string | undefined } =
    $props();

  const length = $derived(Math.min(limits.pollOptions, poll.options.length + (poll.options.at(-1) ? 1 : 0)));
</script>

<TextField
  label={m.audience_question()}
  name="poll-question"
  placeholder={m.audience_question_example()}
  error={fault('question')}
  bind:value={poll.question}
/>
{#each { length }, index (index)}
  <TextField
    label={(index < 2 ? m.audience_option : m.audience_option_more)({ number: index + 1 })}
    name="poll-option-{index}"
    error={fault(`options.${index}`)}
    bind:value={() => poll.options[index] ?? '', (text) => (poll.options[index] = text)}
  />
{/each}
