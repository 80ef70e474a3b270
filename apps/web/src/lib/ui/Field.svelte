<script lang="ts" module>
  export interface FieldProps {
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string | null;
  }

  export interface Control {
    id: string;
    'aria-describedby': string;
    'aria-invalid': boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Problem from './Problem.svelte';

  let { label, hideLabel, hint, error, children }: FieldProps & { children: Snippet<[Control]> } = $props();

  const id = $props.id();
  const notes = $derived([hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' '));
</script>

<div class="field">
  <label for={id} class={{ 'sr-only': hideLabel }}>{label}</label>
  {@render children({ id, 'aria-describedby': notes, 'aria-invalid': Boolean(error) })}
  {#if hint}<p id="{id}-hint" class="muted small">{hint}</p>{/if}
  <Problem id="{id}-error" text={error} />
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }

  label {
    font-size: var(--text-sm);
    font-weight: 600;
  }
</style>
