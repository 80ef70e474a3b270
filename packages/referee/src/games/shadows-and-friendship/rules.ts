import { inOrder } from '../../engine/records';
import type { Character } from '../../play/characters/events';
import { duelOf, settingsOf, type Duelists } from '../../play/duel/queries';
import type { View } from '../../view';
import type { Stat } from '../rulesets';
import type { Plot, ShadowsSheet } from './shapes';
import { VILLAIN } from './terms';

/** For a character of a Shadows & Friendship room. */
export function shadowsSheetOf(character: Character): ShadowsSheet {
  return character.sheet as ShadowsSheet;
}

type NamedCards = Pick<ShadowsSheet, 'cards' | 'emblems'>;

/** S10: the emblem that was chosen for a remembered card, if one was. */
export function emblemOf({ emblems }: NamedCards, card: string): string | undefined {
  return emblems?.find((each) => each.card === card)?.emblem;
}

/** A sheet's emblems with one card's chosen or cleared, and without those of cards that it has forgotten. */
export function withEmblem(
  sheet: NamedCards,
  card: string,
  emblem: string | undefined,
): ShadowsSheet['emblems'] {
  const others = (sheet.emblems ?? []).filter(
    (each) => each.card !== card && sheet.cards?.includes(each.card),
  );
  return emblem ? [...others, { card, emblem }] : others;
}

export type DieMark = 'success' | 'match' | 'miss';

/** S2, S3: a match succeeds too. */
export function markDie(stat: Stat, number: number, face: number): DieMark {
  if (face === number) return 'match';
  return face < number === (stat === 'shadows') ? 'success' : 'miss';
}

/** The chance of 0, 1, 2… successes on a pool of `dice`. */
export function successOdds(stat: Stat, number: number, dice: number): number[] {
  const chance = [1, 2, 3, 4, 5, 6].filter((face) => markDie(stat, number, face) !== 'miss').length / 6;
  let odds = [1];
  for (let rolled = 0; rolled < dice; rolled++) {
    const before = odds;
    odds = [...before, 0].map(
      (same, successes) => same * (1 - chance) + (before[successes - 1] ?? 0) * chance,
    );
  }
  return odds;
}

/** S4, S6: whether a character's role armors it now. */
export function armoredByRole(view: View, character: Character): boolean {
  if (view.protagonist !== character.id && shadowsSheetOf(character).role !== VILLAIN) return false;
  const duel = duelOf(view, character.id);
  return settingsOf(view, duel).armorByRole && !duel?.title;
}

/** S6: any duel between the Protagonist and a claimant is for the title. */
export function isTitleDuel(view: View, duelists: Duelists): boolean {
  return duelists.some((id) => id === view.protagonist) && duelists.some((id) => id in view.claims);
}

/** T14: the subjects from which a seat sets the scene: the last unanswered ones that are its own or of this scene. */
export function plotForScene({ plots, time }: View, seatId: string): Plot | undefined {
  return inOrder(plots).findLast(
    ({ by, seq, answers }) => Object.keys(answers).length === 0 && (by === seatId || seq > time.scene.since),
  );
}
