<!-- @component A box that takes a chosen or dropped file. A drop that holds no file gives undefined. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Control } from './Field.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    control: Control;
    accept: string;
    take: (file: File | undefined) => unknown;
    children: Snippet;
  }

  let { control, accept, take, children, ...rest }: Props = $props();

  let over = $state(false);

  function drop(event: DragEvent): void {
    event.preventDefault();
    over = false;
    take(event.dataTransfer?.files[0]);
  }
</script>

<div {...rest} class={['zone', { over }]}>
  <input
    type="file"
    {accept}
    {...control}
    ondragenter={() => (over = true)}
    ondragleave={() => (over = false)}
    ondragover={(event) => event.preventDefault()}
    ondrop={drop}
    onchange={({ currentTarget }) => {
      if (currentTarget.files?.length) take(currentTarget.files[0]);
      currentTarget.value = '';
    }}
  />
  {@render children()}
</div>

<style>
  .zone {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 4rem;
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);

    &:hover,
    &.over {
      border-color: var(--accent);
      color: var(--text);
    }

    &:has(input:focus-visible) {
      outline: 2px solid var(--accent);
    }
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    cursor: pointer;
    opacity: 0;
  }
</style>
