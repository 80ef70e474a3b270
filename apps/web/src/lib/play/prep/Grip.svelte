<!-- @component Moves the list item that it is in, by dragging or with the arrow keys. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';

  interface Props {
    label: string;
    /** Hears, during a drag, the place that a drop would give, and null once it ends. */
    onaim: (place: number | null) => void;
    ondrop: (place: number) => void;
    onstep: (by: number) => void;
  }

  let { label, onaim, ondrop, onstep }: Props = $props();

  const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };
  let grip: HTMLButtonElement;
  let aimed: number | null = null;

  function aim(place: number | null): void {
    aimed = place;
    onaim(place);
  }

  function drag({ pointerId, clientY }: PointerEvent): void {
    if (!grip.hasPointerCapture(pointerId)) return;
    const own = grip.closest('li')!;
    const rows = [...own.parentElement!.children];
    const above = rows.filter((row) => {
      const { top, height } = row.getBoundingClientRect();
      return row !== own && top + height / 2 < clientY;
    });
    rows[above.length]?.scrollIntoView({ block: 'nearest' });
    aim(above.length);
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    onstep(by);
  }
</script>

<button
  bind:this={grip}
  type="button"
  data-part="grip"
  aria-label={label}
  title={label}
  {onkeydown}
  onpointerdown={({ button, pointerId }) => button === 0 && grip.setPointerCapture(pointerId)}
  onpointermove={drag}
  onpointerup={() => aimed !== null && ondrop(aimed)}
  onlostpointercapture={() => aim(null)}
>
  <GripVertical size={16} />
</button>

<style>
  button {
    display: grid;
    flex: none;
    align-self: stretch;
    place-items: center;
    width: 1.5rem;
    padding: 0;
    border: 0;
    outline-offset: -2px;
    background: none;
    color: var(--muted);
    cursor: grab;
    touch-action: none;
  }

  @media (width < 64rem) {
    button {
      width: 2.75rem;
    }
  }
</style>
