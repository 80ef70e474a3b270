<script lang="ts">
  import { m, relationshipKindName } from '@plot-armor/messages';
  import { hasGm, inOrder, relationshipKinds, secretKinds, type RelationshipKind } from '@plot-armor/referee';
  import { untrack } from 'svelte';
  import { getRoom } from '$lib/room/context';
  import Button from '$lib/ui/Button.svelte';
  import Checkbox from '$lib/ui/Checkbox.svelte';
  import Select from '$lib/ui/Select.svelte';
  import Fact from '$lib/ui/Fact.svelte';
  import { Form } from '$lib/room/forms/form.svelte';
  import FormChoice from '$lib/room/forms/FormChoice.svelte';
  import FormFrame from '$lib/room/forms/FormFrame.svelte';
  import FormText from '$lib/room/forms/FormText.svelte';

  let { characterId }: { characterId: string } = $props();

  const room = getRoom();
  const others = $derived(
    inOrder(room.view.characters).filter(({ id, hidden }) => id !== characterId && !hidden),
  );
  const blank = { toName: '', kind: 'rival' as RelationshipKind, text: '', secret: false };
  const form = new Form(`relationship:${untrack(() => characterId)}`, () => ({
    ...blank,
    toId: others[0]?.id ?? '',
  }));
  const { toId, toName, kind, text, secret } = $derived(form.value);
  const alwaysSecret = $derived(secretKinds.includes(kind));

  function add(): void {
    void form.submit({
      type: 'relationship.add',
      characterId,
      kind,
      text,
      secret,
      ...(toId ? { toId } : { toName }),
    });
  }
</script>

<Fact label={m.sheets_new_tie()}>
  <FormFrame {form} onsubmit={add}>
    <Select
      label={m.sheets_tie_to()}
      error={form.fault('toId')}
      options={[
        ...others.map(({ id, name }) => ({ value: id, label: name })),
        { value: '', label: m.sheets_tie_someone_else() },
      ]}
      bind:value={() => toId, (id) => form.set('toId', id)}
    />
    {#if !toId}<FormText {form} path="toName" label={m.sheets_tie_name()} />{/if}
    <FormChoice
      {form}
      path="kind"
      label={m.sheets_tie_kind()}
      options={relationshipKinds.map((value) => ({ value, label: relationshipKindName(value) }))}
    />
    <FormText {form} path="text" label={kind === 'other' ? m.sheets_tie_words() : m.sheets_tie_note()} />
    <Checkbox
      label={hasGm(room.view) ? m.sheets_tie_secret() : m.nogm_tie_secret()}
      disabled={alwaysSecret}
      bind:checked={() => secret || alwaysSecret, (on) => form.set('secret', on)}
    />
    <Button type="submit" variant="primary" busy={form.busy}>{m.sheets_add_tie()}</Button>
  </FormFrame>
</Fact>
