<!-- @component Something that goes out with the next move. A press takes it back. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import Button from '$lib/ui/Button.svelte';

  interface Props {
    text: string;
    /** Says what a press does. */
    label: string;
    /** The name of a colour in `tokens.css`. */
    tone: string;
    onclick: () => void;
  }

  let { text, tone, ...button }: Props = $props();
</script>

<Button size="sm" variant="primary" style="--accent: var(--{tone})" {...button}>{text}<X size={14} /></Button>
