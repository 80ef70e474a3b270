<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import { m } from '@plot-armor/messages';
  import Button from './Button.svelte';
  import { language } from './language.svelte';

  const other = $derived(language.current === 'en' ? 'zh-TW' : 'en');
</script>

<Button variant="ghost" size="sm" lang={other} onclick={() => language.choose(other)}>
  <Languages size={16} />{m.common_language_name({}, { locale: other })}
</Button>
