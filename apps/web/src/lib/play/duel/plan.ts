import type { NewCommand } from '@plot-armor/client';
import {
  isSeated,
  tracks,
  type Character,
  type Duel,
  type Partners,
  type Stakes,
  type Track,
  type View,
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

/** The shortest track for a crowded table, unless the GM has already shortened it by a house rule. */
export function suggestedTrack(view: View): Track {
  const { track } = view.settings;
  return playerCount(view) >= CROWD && track === tracks.at(-1) ? tracks[0] : track;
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
