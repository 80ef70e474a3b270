<script lang="ts">
  import { m } from '@plot-armor/messages';
</script>

<footer class="panel stack muted small">
  <h2 class="eyebrow">{m.home_credits()}</h2>
  <p>{m.home_credit_cards()}</p>
  <p>
    {m.home_credit_shadows()}
    <a href="https://creativecommons.org/licenses/by/4.0/" rel="noreferrer">CC BY 4.0</a>
  </p>
  <p>{m.home_credit_art()}</p>
</footer>

<style>
  footer {
    --gap: var(--space-1);
    margin-bottom: var(--space-4);
    padding: var(--space-4);
  }
</style>
