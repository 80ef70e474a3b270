<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), disabled, onchange }: Props = $props();
</script>

<label>
  <input type="checkbox" {disabled} bind:checked onchange={() => onchange?.(checked)} />
  <span>
    {label}
    {#if hint}<small class="muted small">{hint}</small>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    gap: var(--space-2);
    min-height: 1.5rem;
    cursor: pointer;
  }

  input {
    flex: none;
    width: 1.125rem;
    height: 1.125rem;
    margin-top: 0.125rem;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
    background: var(--sunken);
    cursor: inherit;
    accent-color: var(--accent);

    &:not(:checked) {
      appearance: none;
    }
  }

  small {
    display: block;
  }
</style>
