import { goals, roles, styles, type ShadowsSheet } from '@plot-armor/referee';
import { m } from '../../../generated/messages.js';
import type { Locale } from '../../../generated/runtime.js';
import { picking } from '../game';

/** A whole sheet. `random` gives numbers from 0 up to 1. */
export function surprise(locale: Locale, random: () => number): ShadowsSheet {
  const { pick, pickLine } = picking(locale, random);
  return {
    name: m.surprise_name(
      { epithet: pickLine(m.surprise_epithets), surname: pickLine(m.surprise_surnames) },
      { locale },
    ),
    number: pick([2, 3, 4, 5]),
    style: pick(styles),
    role: pick(roles),
    goal: pick(goals),
    outfit: pickLine(m.surprise_outfits),
    decks: [{ name: pickLine(m.surprise_deck_names), playstyle: pickLine(m.surprise_playstyles) }],
    duelDisk: pickLine(m.surprise_duel_disks),
    motorcycle: pick([false, false, true]),
  };
}
