<!-- @component A box that takes a chosen or dropped file. A drop that holds no file gives undefined. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import type { Control } from './Field.svelte';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    control: Control;
    accept: string;
    multiple?: boolean;
    take: (file: File | undefined, ...more: File[]) => unknown;
    children: Snippet;
  }

  let { control, accept, multiple, take, children, ...rest }: Props = $props();

  let over = $state(false);

  function give([file, ...more]: Iterable<File>): void {
    take(file, ...(multiple ? more : []));
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    over = false;
    give(event.dataTransfer?.files ?? []);
  }
</script>

<div {...rest} class={['zone', { over }]}>
  <input
    type="file"
    {accept}
    {multiple}
    {...control}
    ondragenter={() => (over = true)}
    ondragleave={() => (over = false)}
    ondragover={(event) => event.preventDefault()}
    ondrop={drop}
    onchange={({ currentTarget }) => {
      if (currentTarget.files?.length) give(currentTarget.files);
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
