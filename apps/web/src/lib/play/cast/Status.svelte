<!-- @component One fact about a character: a badge, or in a row of the cast only its sign. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';

  interface Props {
    Icon: LucideIcon;
    text: string;
    /** The name of a colour in `tokens.css`. */
    tone: string;
    brief?: boolean;
    /** It stands beside the sign. */
    count?: number;
    title?: string;
  }

  let { Icon, text, tone, brief, count, title = text }: Props = $props();
</script>

<span class={brief ? 'sign' : 'badge'} style:--tone="var(--{tone})" {title}>
  <Icon size={12} />
  {#if brief}<span aria-hidden="true">{count}</span>{/if}
  <span class={{ 'sr-only': brief }}>{text}</span>
</span>

<style>
  .sign {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    gap: 1px;
    color: var(--tone);
    font-weight: 600;
  }
</style>
