import { allDifferent, type Ensure } from '../../engine/checker';
import type { Transaction } from '../../engine/transaction';
import type { View } from '../../view';
import { isInPlay } from '../characters/hindrances';
import { duelById, runningDuels } from '../duel/queries';
import { feedersOf, isStillIn, matchesOf, type Match, type matchEndings, type Tournament } from './queries';
import { leadersOf } from './standings';

export function decideMatch(
  tx: Transaction,
  { id, round, sides }: Match,
  winner: string | null,
  ending: (typeof matchEndings)[number],
): void {
  tx.emit({ type: 'match.decided', matchId: id, round, sides, winner, ending });
}

/** A match that is not over follows its duel, or falls to whoever is left to fight it. */
function keepMatch(tx: Transaction, tournament: Tournament, match: Match): void {
  if (match.duel) {
    const duel = duelById(tx.view, match.duel.id);
    if (duel?.winner) decideMatch(tx, match, duel.winner, 'duel');
    else if (duel?.ending)
      tx.emit({ type: 'match.reopened', matchId: match.id, round: match.round, sides: match.sides });
    if (!duel?.ending || duel.winner) return;
  }
  const left = match.sides.filter((id) => id && !tournament.withdrawn.includes(id));
  if (left.length < 2 && feedersOf(tournament, match).every(({ over }) => over))
    decideMatch(tx, match, left[0] ?? null, left[0] && match.sides.includes(null) ? 'bye' : 'forfeit');
}

/** D12: fills the bracket or the table in. */
export function keepTournament(tx: Transaction): void {
  const { tournament } = tx.view;
  if (!tournament || tournament.over) return;
  for (const characterId of tournament.entrants)
    if (!isInPlay(tx.view.characters[characterId]) && isStillIn(tournament, characterId))
      tx.emit({ type: 'entrant.withdrew', characterId });
  // Each event changes the tournament, and a match comes after those that feed it.
  const now = (): Tournament => tx.view.tournament!;
  for (const { id, over } of matchesOf(tournament)) if (!over) keepMatch(tx, now(), now().matches[id]!);
  if (Object.values(now().matches).some(({ over }) => !over)) return;
  const leaders = leadersOf(now());
  const champion = leaders.length === 1 ? leaders[0]! : null;
  tx.emit({
    type: 'tournament.ended',
    tournamentId: tournament.id,
    title: tournament.title,
    champion,
    leaders,
  });
}

export function checkTournament(view: View, ensure: Ensure): void {
  const { tournament } = view;
  if (!tournament) return;
  ensure(allDifferent(tournament.entrants), 'tournament.entrants', 'duplicate');
  for (const id of tournament.entrants)
    ensure(view.characters[id]?.hidden === false, 'tournament.entrants', 'missing');
  for (const match of matchesOf(tournament)) {
    const path = `tournament.matches.${match.id}`;
    const { sides, next, duel, winner, over } = match;
    const feeders = feedersOf(tournament, match);
    ensure(
      sides.every((id) => !id || tournament.entrants.includes(id)),
      `${path}.sides`,
      'missing',
    );
    ensure(!next || (tournament.matches[next.matchId]?.place ?? -1) > match.place, `${path}.next`, 'missing');
    ensure(!winner || sides.includes(winner), `${path}.winner`, 'impossible');
    ensure(!(over || duel) || feeders.every((feeder) => feeder.over), path, 'impossible');
    ensure(over || !duel || runningDuels(view).some(({ id }) => id === duel.id), `${path}.duel`, 'missing');
    ensure(over || !tournament.over, `${path}.over`, 'impossible');
  }
}
