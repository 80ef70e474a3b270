<script lang="ts">
  import Arena from '$lib/art/Arena.svelte';
  import Logo from '$lib/art/Logo.svelte';
  import LanguageSwitch from '$lib/language/LanguageSwitch.svelte';
</script>

<Arena />
<h1><Logo /></h1>
<LanguageSwitch />
