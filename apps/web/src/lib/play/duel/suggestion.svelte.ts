import type { Track } from '@plot-armor/referee';
import { untrack } from 'svelte';
import { getRoom } from '$lib/room/context';
import { sliced } from '$lib/room/sliced.svelte';
import {
  findingTeamTrack,
  hasTeams,
  likelyLineup,
  LONGEST_TRACK,
  suggestedTrack,
  type DuelPlan,
  type Lineup,
} from './plan';

/** The track that a duel's form takes until someone picks one. Call it while a component starts. */
export function trackSuggestion(plan: () => DuelPlan): { readonly value: Track } {
  const room = getRoom();
  // As text it changes only with the duelists, so neither typing nor play starts the forecasts again.
  const lineup = $derived(hasTeams(plan()) ? JSON.stringify(likelyLineup(room.view, plan())) : null);
  const forTeams = sliced(() => {
    const teams = lineup && (JSON.parse(lineup) as Lineup);
    return (function* () {
      return teams
        ? yield* findingTeamTrack(
            untrack(() => room.view),
            teams,
          )
        : undefined;
    })();
  });
  return {
    get value() {
      return lineup ? (forTeams.value ?? LONGEST_TRACK) : suggestedTrack(room.view);
    },
  };
}
