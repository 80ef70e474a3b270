import type { NewCommand } from '@plot-armor/client';
import {
  forecasting,
  inOrder,
  isInPlay,
  isSeated,
  limits,
  sidesOf,
  tracks,
  type Character,
  type Duel,
  type Partners,
  type Stakes,
  type Track,
  type View,
  type Work,
} from '@plot-armor/referee';
import { filled } from '$lib/play/roster/choices';

export type Lineup = Pick<Duel, 'duelists' | 'partners'>;

/** A duel as its form holds it. A blank duelist, and a null track, are left to the form's suggestion. */
export interface DuelPlan extends Stakes {
  challenger: string;
  defender: string;
  partners: Partners;
  sealed: boolean;
  track: Track | null;
  autopilot: boolean;
  music?: string | null;
  /** As the game's own part names them. */
  prizes: string[];
}

/** With this many players, someone watches every duel of two. */
const CROWD = 3;
const TURNS_EACH = 2;
export const LONGEST_TRACK = tracks.at(-1)!;

export function newPlan(from?: Lineup & { stakes: Stakes }): DuelPlan {
  return {
    challenger: from?.duelists[0] ?? '',
    defender: from?.duelists[1] ?? '',
    partners: from?.partners ?? [[], []],
    win: from?.stakes.win ?? '',
    lose: from?.stakes.lose ?? '',
    sealed: false,
    track: null,
    autopilot: false,
    prizes: [],
  };
}

/** The plan with both its duelists named, as far as there are any to name. */
export function withDuelists(
  view: View,
  plan: DuelPlan,
  challengers: Character[],
  among: Character[],
): DuelPlan {
  const [challenger = '', defender = ''] = filled(
    view,
    [plan.challenger, plan.defender],
    [challengers, among],
  );
  return { ...plan, challenger, defender };
}

/** Makes a character a side's captain. One who had another place trades places with the old captain. */
export function withCaptain(plan: DuelPlan, side: 'challenger' | 'defender', characterId: string): DuelPlan {
  const traded = (id: string): string => (id && id === characterId ? plan[side] : id);
  return {
    ...plan,
    challenger: traded(plan.challenger),
    defender: traded(plan.defender),
    partners: [plan.partners[0].map(traded).filter(Boolean), plan.partners[1].map(traded).filter(Boolean)],
    [side]: characterId,
  };
}

export function lineupOf({ challenger, defender, partners }: DuelPlan): Lineup {
  return { duelists: [challenger, defender], partners: partners.flat().length > 0 ? partners : undefined };
}

export function playerCount(view: View): number {
  return Object.keys(view.seats).filter((id) => id !== view.gm && isSeated(view, id)).length;
}

/** For one against one: the shortest track for a crowded table, unless the GM has already shortened it by a house rule. */
export function suggestedTrack(view: View): Track {
  const { track } = view.settings;
  return playerCount(view) >= CROWD && track === LONGEST_TRACK ? tracks[0] : track;
}

export function hasTeams({ partners }: DuelPlan): boolean {
  return partners.flat().length > 0;
}

/** Who would duel if the players took the plan's open side together. */
export function likelyLineup(view: View, plan: DuelPlan): Lineup {
  const named = sidesOf(lineupOf(plan)).map((side) => side.filter(Boolean));
  const free = inOrder(view.characters)
    .filter((each) => each.seatId !== null && isInPlay(each) && !named.flat().includes(each.id))
    .map(({ id }) => id);
  const [[challenger = '', ...left] = [], [defender = '', ...right] = []] = named.map((side, index) =>
    [plan.challenger, plan.defender][index] ? side : [...free.splice(0, limits.team - side.length), ...side],
  );
  return { duelists: [challenger, defender], partners: [left, right] };
}

/** D10: the shortest track on which each member of a team can expect two turns, or else the longest. */
export function* findingTeamTrack(view: View, lineup: Lineup): Work<Track> {
  const largest = Math.max(...sidesOf(lineup).map(({ length }) => length));
  for (const track of tracks.slice(0, -1)) {
    const outlook = yield* forecasting(view, lineup.duelists, track, lineup.partners);
    // The two sides share the turns evenly, and a side's members share its half.
    if (outlook && outlook.turns / 2 / largest >= TURNS_EACH) return track;
  }
  return LONGEST_TRACK;
}

export function startCommand(view: View, plan: DuelPlan, matchId?: string): NewCommand {
  const { win, lose, sealed, autopilot, music } = plan;
  const track = plan.track ?? suggestedTrack(view);
  const stakes = { win, lose, sealed };
  return { type: 'duel.start', ...lineupOf(plan), stakes, track, autopilot, music, alongside: true, matchId };
}

export function proposeCommand(plan: DuelPlan): NewCommand {
  return { type: 'duel.propose', ...lineupOf(plan), stakes: { win: plan.win, lose: plan.lose } };
}
