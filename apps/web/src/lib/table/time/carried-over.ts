import { m } from '@plot-armor/messages';
import { inOrder, runningDuels, type View } from '@plot-armor/referee';
import { duelName, namesOf } from '$lib/room/duel-name';

/** What will still be open after a span has ended, in words. `settled` are the ids of what the ending itself settles. */
export function carriedOver(view: View, settled: string[]): string[] {
  const stays = ({ id }: { id: string }): boolean => !settled.includes(id);
  return [
    ...inOrder(view.conflicts)
      .filter(stays)
      .map(({ characterId }) => m.gm_end_conflict_open({ name: namesOf(view, [characterId]) })),
    ...inOrder(view.contests)
      .filter(stays)
      .map(({ characters }) => m.gm_end_contest_open({ names: namesOf(view, characters) })),
    ...runningDuels(view)
      .filter(stays)
      .map((duel) => m.gm_end_duel_continues({ duel: duelName(view, duel) })),
    ...(view.tournament?.over === false ? [m.gm_end_tournament_open(view.tournament)] : []),
  ];
}
