<!-- @component Takes a file that is chosen or dropped. -->
<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up';
  import { m } from '@plot-armor/messages';
  import Field, { type FieldProps } from '$lib/ui/Field.svelte';
  import FileZone from '$lib/ui/FileZone.svelte';

  let { accept, take, ...field }: FieldProps & { accept: string; take: (file: File) => unknown } = $props();

  let name = $state('');

  function chosen(file: File | undefined): void {
    if (!file) return;
    name = file.name;
    take(file);
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <FileZone {control} {accept} take={chosen}>
      <FileUp size={28} /><span class="small truncate">{name || m.files_choose()}</span>
    </FileZone>
  {/snippet}
</Field>
