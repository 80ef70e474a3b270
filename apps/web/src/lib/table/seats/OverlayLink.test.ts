import { overlayOptions } from '@plot-armor/protocol';
import { expect, test } from 'vitest';
import { field, select, tick } from '$testing/dialog';
import { TwoDuelsTable } from '$testing/duels';
import { TestPage } from '$testing/page';
import OverlayLink from './OverlayLink.svelte';

test("the overlay's link asks for the layout, sound and duel that are picked, while that duel runs", async () => {
  const table = new TwoDuelsTable();
  const page = await TestPage.open(table, table.gm);
  const form = page.show(OverlayLink, { origin: 'https://table.test', watchKey: 'k' });
  form.setAttribute('role', 'dialog');
  document.body.append(form);
  const link = () => field('Stream overlay').value;
  const asked = () => overlayOptions(new URL(link()).searchParams);
  expect(link()).toBe('https://table.test/r/room/overlay?lang=en#key=k');
  expect(form.querySelector('[aria-pressed]')).toBe(null);

  tick('Full stage');
  tick('Play sound');
  select('It follows', 'Moth vs Wren');
  expect(asked()).toEqual({ full: true, sound: true, show: table.side });

  table.send(table.gm, { type: 'duel.cancel', duelId: table.side });
  page.catchUp();
  expect(asked().show).toBe(null);
});
