import type { Edit } from '../../engine/edit';
import { inOrder, own } from '../../engine/records';
import type { GameSlice, Stat } from '../../games/rulesets';
import type { HouseRules, Settings, Track } from '../../table/room/settings';
import type { View } from '../../view';
import type { Beat } from '../rolls/beat';
import type { Stakes } from '../stakes/commands';

export const STARTING_LIFE = 4000;

export const endings = ['victory', 'finalFailed', 'conceded', 'death', 'calledOff'] as const;
export type Ending = (typeof endings)[number];
export type Leaving = Extract<Ending, 'conceded' | 'death'>;

/** Challenger, then defender. With teams they are the captains, whose ids stand for their sides even after they leave. */
export type Duelists = [string, string];
/** The challenger's, then the defender's, in turn order. */
export type Partners = [string[], string[]];

export interface Team {
  /** Those who are still in the duel, in turn order. */
  members: string[];
  /** Who takes this side's next turn. */
  active: string;
}

/** D8: a successful cheer that waits until the duelist needs it. */
export interface KeptCheer {
  characterId: string;
  duelistId: string;
  /** What the duelist has since spent and will get back, in a game that tells such things apart. */
  spent?: string;
}

export interface Duel extends GameSlice<'duel'> {
  id: string;
  /** Of its `duel.started`. */
  seq: number;
  duelists: Duelists;
  /** Only where a side began with more than one. Keyed by captain. */
  teams?: Record<string, Team>;
  /** As the duel began. */
  partners?: Partners;
  /** The house rules that have changed since it began, as it keeps them. */
  rules?: Partial<HouseRules>;
  phase: 'opening' | 'turns' | 'over';
  turn: string | null;
  /** 0 during the opening. */
  turnNumber: number;
  track: Track;
  /** Null once it has been deleted from the library. */
  music?: string | null;
  boxes: Record<string, number>;
  life: Record<string, number>;
  /** Null while sealed. The GM finds the text in `view.sealed`. */
  stakes: Stakes | null;
  raises: Partial<Stakes>[];
  /** The rank of each opening roll that has settled. */
  opening: Record<string, number>;
  /** The stat that the GM called for this turn. */
  called: Stat | null;
  /** Who has cheered this turn. */
  cheered: string[];
  /** Whose cheer has already helped in this duel, or is kept. */
  helped: string[];
  /** Oldest first. */
  keptCheers: KeptCheer[];
  beat: Beat;
  /** Of its `duel.ended`. */
  endedAt: number | null;
  winner: string | null;
  ending: Ending | null;
}

export interface Proposal {
  id: string;
  seq: number;
  by: string;
  duelists: Duelists;
  partners?: Partners;
  stakes: Stakes;
  track?: Track;
  /** With no GM, it is played in a new episode. */
  rematch?: true;
  /** The seats that have agreed to it, where that starts it (D1). */
  agreed?: string[];
}

type Lineup = Pick<Duel, 'duelists' | 'partners'>;

/** The main stage's duel, if it is running. */
export function runningDuel(view: View): Duel | null {
  return view.duel && view.duel.phase !== 'over' ? view.duel : null;
}

/** The main stage's duel and then the others, oldest first. Some may be finished. */
export function allDuels({ duel, sideDuels }: View): Duel[] {
  return duel ? [duel, ...inOrder(sideDuels)] : inOrder(sideDuels);
}

export function runningDuels(view: View): Duel[] {
  return allDuels(view).filter(({ phase }) => phase !== 'over');
}

export function duelById({ duel, sideDuels }: View, duelId: string): Duel | undefined {
  return duel?.id === duelId ? duel : own(sideDuels, duelId);
}

/** The duel that an event is about. */
export function duelIn(view: View, { inDuel }: { inDuel?: string }): Duel | undefined {
  return inDuel ? duelById(view, inDuel) : (view.duel ?? undefined);
}

/** Where a duel is in the view. */
export function pathOf(view: View, { id }: Duel): string[] {
  return view.duel?.id === id ? ['duel'] : ['sideDuels', id];
}

/** The running duel that a character is in. */
export function duelOf({ duel, sideDuels }: View, characterId: string): Duel | undefined {
  if (duel && fightsIn(duel, characterId)) return duel;
  return Object.values(sideDuels).find((each) => fightsIn(each, characterId));
}

function fightsIn(duel: Duel, characterId: string): boolean {
  const { phase, duelists, partners } = duel;
  const began = duelists.includes(characterId) || partners?.some((side) => side.includes(characterId));
  return phase !== 'over' && began === true && fightersOf(duel).includes(characterId);
}

export function isDueling(view: View, characterId: string): boolean {
  return duelOf(view, characterId) !== undefined;
}

/** Both sides as they began, each with its captain first. */
export function sidesOf({ duelists, partners }: Lineup): [string[], string[]] {
  return [
    [duelists[0], ...(partners?.[0] ?? [])],
    [duelists[1], ...(partners?.[1] ?? [])],
  ];
}

/** Those of a side who are still in the duel. */
export function membersOf({ teams }: Duel, captainId: string): string[] {
  return teams?.[captainId]?.members ?? [captainId];
}

/** Everyone who is still in the duel. */
export function fightersOf(duel: Duel): string[] {
  const { teams, duelists } = duel;
  return teams ? membersOf(duel, duelists[0]).concat(membersOf(duel, duelists[1])) : duelists;
}

/** The captain of a member's side. */
export function captainOf({ duelists, partners }: Lineup, characterId: string): string {
  return characterId === duelists[0] || partners?.[0].includes(characterId) ? duelists[0] : duelists[1];
}

/** The captain of the other side. */
export function rivalOf(duel: Lineup, characterId: string): string {
  return duel.duelists[captainOf(duel, characterId) === duel.duelists[0] ? 1 : 0];
}

/** Who takes a side's next turn, or its opening roll. */
export function activeOf({ teams }: Duel, captainId: string): string {
  return teams?.[captainId]?.active ?? captainId;
}

/** Who takes a side's turn after that. */
export function followerOf(duel: Duel, captainId: string): string {
  const members = membersOf(duel, captainId);
  return members[(members.indexOf(activeOf(duel, captainId)) + 1) % members.length] ?? captainId;
}

/** Whether this turn is the character's own. */
export function hasTurn(duel: Duel, characterId: string): boolean {
  return duel.turn !== null && activeOf(duel, duel.turn) === characterId;
}

/** The duelists that the table is waiting for, to roll or to deal with a pending failure. */
export function awaited(duel: Duel): string[] {
  const sides =
    duel.phase === 'opening'
      ? duel.duelists.filter((id) => !(id in duel.opening))
      : duel.turn
        ? [duel.turn]
        : [];
  return sides.map((id) => activeOf(duel, id));
}

export function mayRollFinal(duel: Duel, characterId: string): boolean {
  return hasTurn(duel, characterId) && duel.boxes[captainOf(duel, characterId)] === duel.track;
}

/** D11: the settings that hold in a duel, or outside any. */
export function settingsOf(view: View, duel: Duel | null | undefined): Settings {
  return duel?.rules ? { ...view.settings, ...duel.rules } : view.settings;
}

export function editDuel(edit: Edit, duel: Duel): Edit<Duel> {
  return edit.atPath(pathOf(edit.view, duel));
}

/** Makes a reducer that edits the duel which an event is about. */
export function ofDuel<Event extends { inDuel?: string }>(
  reducer: (edit: Edit<Duel>, event: Event, duel: Duel) => void,
): (edit: Edit, event: Event) => void {
  return (edit, event) => {
    const duel = duelIn(edit.view, event);
    if (duel) reducer(editDuel(edit, duel), event, duel);
  };
}
