import { boxName, injuryName, listText, m, severityName } from '@plot-armor/messages';
import {
  conflictOf,
  consequencesOfEnd,
  contestOf,
  duelOf,
  settingsOf,
  stillToRoll,
  type Character,
  type Conflict,
  type Consequence,
  type Contest,
  type Duel,
  type Span,
  type View,
} from '@plot-armor/referee';
import type { Ending } from '$lib/room/game';

function conflictFailed(view: View, { id, pending }: Character): Conflict | undefined {
  return pending?.purpose === 'conflict' ? conflictOf(view, id) : undefined;
}

function contestFailed(view: View, { id, pending }: Character): Contest | undefined {
  return pending?.purpose === 'conflict' ? contestOf(view, id) : undefined;
}

function duelLost(view: View, { id, pending }: Character): Duel | undefined {
  const duel = duelOf(view, id);
  return pending?.purpose === 'final' && !settingsOf(view, duel).finalRollForgives ? duel : undefined;
}

function settledBy(view: View, failing: Character[]): string[] {
  const isLast = (contest: Contest): boolean =>
    stillToRoll(contest).every((id) => failing.some((each) => each.id === id && contestFailed(view, each)));
  return [
    ...failing.flatMap((each) => conflictFailed(view, each) ?? duelLost(view, each) ?? []),
    ...Object.values(view.contests).filter(isLast),
  ].map(({ id }) => id);
}

function linesOf(view: View, { character, accepts, recovers }: Consequence): string[] {
  const { healed = [], refreshed = [], revived = false } = recovers ?? {};
  return [
    accepts && m.gm_end_accepts(),
    accepts && conflictFailed(view, character) && m.gm_end_conflict_lost(),
    accepts && contestFailed(view, character) && m.gm_end_contest_failed(),
    accepts && duelLost(view, character) && m.gm_end_duel_lost(),
    accepts?.injury && m.gm_end_injures({ severity: severityName(accepts.injury) }),
    healed.length > 0 && m.gm_end_heals({ injuries: listText(healed.map((injury) => injuryName(injury))) }),
    revived && m.gm_end_revives(),
    refreshed.length > 0 &&
      m.gm_end_refreshes({ boxes: listText(refreshed.map((box) => boxName(box, view.settings))) }),
  ].filter((line) => typeof line === 'string');
}

export function ending(view: View, span: Span, seatId: string): Ending {
  const consequences = consequencesOfEnd(view, span, seatId);
  return {
    characters: consequences.map((each) => ({
      character: each.character,
      lines: linesOf(view, each),
    })),
    settled: settledBy(
      view,
      consequences.flatMap(({ character, accepts }) => (accepts ? character : [])),
    ),
    notes: view.time.downtime ? [m.gm_end_downtime_ends()] : [],
  };
}
