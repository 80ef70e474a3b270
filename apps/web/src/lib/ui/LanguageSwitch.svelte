<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import { languages } from '@plot-armor/messages';
  import Button from './Button.svelte';
  import { language } from './language.svelte';

  const others = $derived(languages.filter(({ locale }) => locale !== language.current));
</script>

<!-- Keyed by place, so that the pressed button keeps the keyboard's focus. -->
{#each others as { locale, name }, place (place)}
  <Button variant="ghost" size="sm" lang={locale} onclick={() => language.choose(locale)}>
    <Languages size={16} />{name}
  </Button>
{/each}
