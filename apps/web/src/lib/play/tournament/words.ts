import { m } from '@plot-armor/messages';
import { matchesOf, type Match, type Tournament, type View } from '@plot-armor/referee';

export function formatName(format: Tournament['format']): string {
  return format === 'knockout' ? m.tournament_knockout() : m.tournament_round_robin();
}

export function lastRound(tournament: Tournament): number {
  return matchesOf(tournament).at(-1)?.round ?? 1;
}

export function roundName(tournament: Tournament, round: number): string {
  const late = [m.tournament_final, m.tournament_semis, m.tournament_quarters];
  const name = tournament.format === 'knockout' ? late[lastRound(tournament) - round] : undefined;
  return name?.() ?? m.tournament_round({ round });
}

/** How a match stands, in one sentence. */
export function matchText(view: View, { sides, winner, ending, duel }: Match): string {
  const nameOf = (id: string | null | undefined): string =>
    view.characters[id ?? '']?.name ?? m.tournament_unknown();
  if (ending && winner)
    return {
      duel: m.tournament_match_won,
      award: m.tournament_match_awarded,
      forfeit: m.tournament_match_forfeited,
      bye: m.tournament_match_bye,
    }[ending]({ winner: nameOf(winner), loser: nameOf(sides.find((id) => id !== winner)) });
  if (ending) return m.tournament_match_void();
  const [first, second] = sides.filter(Boolean);
  if (!first) return m.tournament_match_unknown();
  return (duel ? m.tournament_match_live : m.tournament_versus)({
    first: nameOf(first),
    second: nameOf(second),
  });
}
