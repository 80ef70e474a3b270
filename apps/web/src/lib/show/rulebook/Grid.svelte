<!-- @component A table whose rows each start with their heading. -->
<script lang="ts" module>
  import { percent } from '$lib/ui/percent';

  export interface Cell {
    text: string;
    /** A line of detail under the text. */
    more?: string;
    tone?: 'success' | 'danger';
    /** From 0 to 1. It shades the cell. */
    chance?: number;
  }

  export function chanceCell(chance: number): Cell {
    return { text: percent(chance), chance };
  }
</script>

<script lang="ts">
  interface Props {
    caption: string;
    columns: (string | number)[];
    rows: { heading: string | number; cells: Cell[] }[];
  }

  let { caption, columns, rows }: Props = $props();
</script>

<table class={{ numbers: rows[0]?.cells[0]?.chance !== undefined }}>
  <caption class="muted small">{caption}</caption>
  <thead>
    <tr>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { heading, cells } (heading)}
      <tr>
        <th scope="row">{heading}</th>
        {#each cells as { text, more, tone, chance }, index (index)}
          <td style:--chance={chance}>
            <b style:color={tone && `var(--${tone})`}>{text}</b>
            {#if more}<span class="muted small">{more}</span>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 2px;
    line-height: 1.3;
    overflow-wrap: normal;
  }

  caption {
    padding-bottom: var(--space-1);
    text-align: start;
  }

  th,
  td {
    padding: var(--space-2) clamp(var(--space-1), 1.5vw, var(--space-3));
    border-radius: 2px;
    text-align: start;
    vertical-align: top;
  }

  th {
    background: var(--raised);
    font-family: var(--font-display);
    letter-spacing: 0.03em;
    word-break: keep-all;
  }

  td {
    background: color-mix(in srgb, var(--success) calc(var(--chance, 0) * 38%), var(--sunken));
  }

  b,
  span {
    display: block;

    &::first-letter {
      text-transform: uppercase;
    }
  }

  .numbers {
    font-size: clamp(0.8125rem, 3.6vw, 1rem);
  }

  table:not(.numbers) td {
    width: 41%;
  }

  .numbers :is(td, th:not(:first-child)) {
    padding-inline: 1px;
    font-family: var(--font-display);
    text-align: center;
    vertical-align: middle;
  }
</style>
