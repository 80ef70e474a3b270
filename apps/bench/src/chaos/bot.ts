import { hindrancesOf, stakesAwaiting, type View } from '@plot-armor/referee';
import type { Chance } from '@plot-armor/referee/testing';
import type { Secrets } from './secrets';

export interface Bot {
  view: View;
  you: string;
  /** The seq of the last roll that it has seen. */
  lastRoll?: number;
  chance: Chance;
  secrets: Secrets;
}

export const OPEN_STAKES = { win: 'The gate opens', lose: 'The gate stays shut' };

/** Sealed, where there is a GM to seal them. */
export function stakesOf({ view, secrets }: Bot): typeof OPEN_STAKES & { sealed?: true } {
  if (!view.gm) return OPEN_STAKES;
  return { ...OPEN_STAKES, win: secrets.plant('sealed stake', [view.gm]), sealed: true };
}

/** The characters with nothing to do, in a random order. */
export function idle({ view, chance }: Bot): string[] {
  const ids = Object.keys(view.characters).filter(
    (id) => hindrancesOf(view, id).length === 0 && !stakesAwaiting(view, id),
  );
  return ids
    .map((id) => ({ id, lot: chance.int(0, 1000) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ id }) => id);
}
