<script lang="ts">
  import { renderMarkdown } from './markdown';

  let { text }: { text: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- markdown-it escapes all markup in the text -->
<div class="stack">{@html renderMarkdown(text)}</div>

<style>
  div :global {
    h3 {
      font-size: var(--text-xl);
    }

    h4 {
      font-size: var(--text-lg);
    }

    ul,
    ol {
      padding-left: var(--space-5);
    }

    blockquote {
      padding-left: var(--space-3);
      border-left: 3px solid var(--gold);
      color: var(--muted);
    }

    pre {
      padding: var(--space-2);
      background: var(--sunken);
      white-space: pre-wrap;
    }

    hr {
      border: 0;
      border-top: 1px solid var(--line-strong);
    }

    table {
      border-collapse: collapse;
    }

    th,
    td {
      padding: var(--space-1) var(--space-2);
      border: 1px solid var(--line);
    }
  }
</style>
