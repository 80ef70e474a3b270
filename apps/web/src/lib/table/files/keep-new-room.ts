import type { ImportAnswer } from '@plot-armor/protocol';
import type { Ruleset } from '@plot-armor/referee';
import { saveSeat } from '$lib/room/seats';
import { unkeptLinks } from '$lib/room/unkept-links.svelte';

/** Saves the maker's seat at once, as the dialog that asked for the room may be closed by now. */
export function keepNewRoom(made: ImportAnswer, gm = true): ImportAnswer {
  const { roomId, seatId, token, title, name, ruleset } = made;
  saveSeat({ roomId, seatId, token, title, name, ruleset: ruleset as Ruleset, gm });
  unkeptLinks.set(roomId, true);
  return made;
}
