<script lang="ts">
  import { m, questionText, subjectText } from '@plot-armor/messages';
  import { questions } from '@plot-armor/referee';
  import { times } from '$lib/ui/art/shapes';
  import Lists from './Lists.svelte';

  const subjects = (list: number): string[] =>
    times(6, (index) => subjectText(list, { face: index + 1, text: null }));
</script>

<Lists
  lists={[
    { title: m.rules_first_die(), items: subjects(0), numbered: true },
    { title: m.rules_second_die(), items: subjects(1), numbered: true },
  ]}
/>
<Lists lists={[{ title: m.rules_questions(), items: questions.map((question) => questionText(question)) }]} />
