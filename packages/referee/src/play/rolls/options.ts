import { own } from '../../engine/records';
import type { GameRules } from '../../games/game-rules';
import { rulesOf } from '../../games/rules';
import type { Stat } from '../../games/rulesets';
import type { View } from '../../view';
import { isInPlay } from '../characters/hindrances';
import { stakesAwaiting } from '../contests/evolve';
import { awaited, duelOf, fightersOf, mayRollFinal, runningDuels, type Duel } from '../duel/queries';
import type { Purpose } from './terms';

/** One kind of roll that a character may make now. */
export interface RollOption {
  purpose: Purpose;
  stats: readonly Stat[];
  /** The duelist that it cheers. */
  cheer?: string;
}

export function duelStats(rules: GameRules, duel: Duel): readonly Stat[] {
  return duel.phase === 'opening' ? rules.openingStats : duel.called ? [duel.called] : rules.turnStats;
}

/**
 * Every roll that a character may make now, the most pressing first. The referee accepts these and no others, so a
 * screen or a bot needs no rules of its own.
 */
export function rollOptions(view: View, characterId: string): RollOption[] {
  const character = own(view.characters, characterId);
  if (!isInPlay(character) || character.pending) return [];
  const rules = rulesOf(view);
  const duel = duelOf(view, characterId);
  if (duel) {
    if (!awaited(duel).includes(characterId)) return [];
    const stats = duelStats(rules, duel);
    if (duel.phase === 'opening') return [{ purpose: 'opening', stats }];
    const turn: RollOption = { purpose: 'turn', stats };
    return mayRollFinal(duel, characterId) ? [{ purpose: 'final', stats }, turn] : [turn];
  }
  const cheered = runningDuels(view).flatMap((each) =>
    each.cheered.includes(characterId) ? [] : fightersOf(each),
  );
  const cheers = cheered.map((cheer): RollOption => ({ purpose: 'cheer', stats: [rules.cheerStat], cheer }));
  const conflict = stakesAwaiting(view, characterId);
  if (conflict)
    return [{ purpose: 'conflict', stats: conflict.stat ? [conflict.stat] : rules.stats }, ...cheers];
  return view.settings.freeRolls ? [...cheers, { purpose: 'free', stats: rules.stats }] : cheers;
}
