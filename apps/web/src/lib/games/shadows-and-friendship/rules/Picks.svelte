<script lang="ts">
  import { goalName, m, roleName, styleName } from '@plot-armor/messages';
  import { goals, roles, styles } from '@plot-armor/referee';
  import Lists from './Lists.svelte';
</script>

<Lists
  lists={[
    { title: m.rules_styles(), items: styles.map((style) => styleName(style)) },
    { title: m.rules_roles(), items: roles.map((role) => roleName(role)) },
    { title: m.rules_goals(), items: goals.map((goal) => goalName(goal)) },
  ]}
/>
