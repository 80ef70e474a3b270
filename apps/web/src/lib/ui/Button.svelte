<script lang="ts" module>
  export type Variant = 'primary' | 'secondary' | 'gold' | 'danger' | 'ghost';
  export type Size = 'sm' | 'md' | 'lg';
</script>

<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    variant?: Variant;
    size?: Size;
    /** Ignores presses without disabling, which would take the keyboard's focus away. */
    busy?: boolean;
    /** The name of a button that shows only an icon. */
    label?: string;
  }

  let {
    variant = 'secondary',
    size = 'md',
    busy = false,
    label,
    onclick,
    children,
    ...rest
  }: Props = $props();
</script>

<button
  type="button"
  aria-label={label}
  title={label}
  {...rest}
  class={['button', variant, size, rest.class]}
  aria-busy={busy}
  onclick={(event) => (busy ? event.preventDefault() : onclick?.(event))}
>
  {@render children?.()}
</button>
