import { m, severityName } from '@plot-armor/messages';
import type { Purpose, Rung } from '@plot-armor/referee';

function goalText(met: boolean, purpose: Purpose, forgiving: boolean): string {
  if (purpose === 'final' && met) return m.stage_rung_win();
  if (purpose === 'final' && !forgiving) return m.stage_rung_lose();
  if (purpose === 'turn' || purpose === 'final') return met ? m.stage_rung_mark() : m.stage_rung_clear();
  return met ? m.stage_rung_met() : m.stage_rung_missed();
}

/** C10: one way that an action can end, in words. `forgiving` is the house rule for a failed final roll. */
export function rungParts(rung: Rung, purpose: Purpose, forgiving: boolean, gm = true): string[] {
  const [others, death] = gm
    ? [m.stage_rung_gm, m.stage_rung_death]
    : [m.nogm_rung_others, m.nogm_rung_death];
  const narrator = rung.narrator === 'gm' ? others() : m.stage_rung_you();
  return [
    goalText(rung.met, purpose, forgiving),
    rung.injury ? m.stage_rung_injury({ severity: severityName(rung.injury) }) : m.stage_rung_unhurt(),
    rung.incapacitated && m.stage_rung_incapacitated(),
    rung.mayDie ? death() : narrator,
  ].filter((part) => part !== false);
}

export function rungText(rung: Rung, purpose: Purpose, forgiving: boolean, gm: boolean): string {
  return rungParts(rung, purpose, forgiving, gm).join(' · ');
}
