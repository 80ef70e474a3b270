import type { NewCommand } from '@plot-armor/client';
import { faultText, m } from '@plot-armor/messages';
import { limits, type MatchStart, type Stakes, type Track, type View } from '@plot-armor/referee';
import { SvelteMap } from 'svelte/reactivity';
import { newPlan, startCommand } from '$lib/play/duel/plan';
import { namesOf } from '$lib/room/duel-name';
import { recall, remember } from '$lib/ui/storage';

export type OpenMatch = MatchStart['match'];

const tracks = new SvelteMap<string, Track | null>();

/** The track that the GM has chosen for a room's matches, in this browser. */
export function matchTrack(roomId: string): Track | null {
  return tracks.get(roomId) ?? recall<Track>(`match-track:${roomId}`) ?? null;
}

export function setMatchTrack(roomId: string, track: Track | null): void {
  tracks.set(roomId, track);
  remember(`match-track:${roomId}`, track);
}

export function stakesOf(view: View, { sides, next }: OpenMatch): Stakes {
  const last = view.tournament?.format === 'knockout' ? m.tournament_stakes_final : m.tournament_stakes_match;
  const outcome = (id: string): string =>
    (next ? m.tournament_stakes_round : last)({ name: namesOf(view, [id]) });
  return { win: outcome(sides[0]), lose: outcome(sides[1]) };
}

export function matchCommand(view: View, match: OpenMatch, track: Track | null): NewCommand {
  const plan = newPlan({ duelists: match.sides, stakes: stakesOf(view, match) });
  return startCommand(view, { ...plan, track, autopilot: true }, match.id);
}

export function waitText(view: View, { code, characterId }: NonNullable<MatchStart['waits']>): string {
  return faultText({ code, values: { name: namesOf(view, [characterId ?? '']), max: limits.duels } });
}
