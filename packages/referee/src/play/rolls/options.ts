import { own } from '../../engine/records';
import type { GameRules } from '../../games/game-rules';
import { rulesOf } from '../../games/rules';
import type { Stat } from '../../games/rulesets';
import type { View } from '../../view';
import { conflictOf } from '../conflicts/evolve';
import { awaited, isDueling, mayRollFinal, runningDuel, type Duel } from '../duel/queries';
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
  if (!character || character.hidden || character.retired || character.dead || character.pending) return [];
  const rules = rulesOf(view);
  const duel = runningDuel(view);
  if (duel && isDueling(view, characterId)) {
    if (!awaited(duel).includes(characterId)) return [];
    const stats = duelStats(rules, duel);
    if (duel.phase === 'opening') return [{ purpose: 'opening', stats }];
    const turn: RollOption = { purpose: 'turn', stats };
    return mayRollFinal(duel, characterId) ? [{ purpose: 'final', stats }, turn] : [turn];
  }
  const cheered = duel && !duel.cheered.includes(characterId) ? duel.duelists : [];
  const cheers = cheered.map((cheer): RollOption => ({ purpose: 'cheer', stats: [rules.cheerStat], cheer }));
  const conflict = conflictOf(view, characterId);
  if (conflict)
    return [{ purpose: 'conflict', stats: conflict.stat ? [conflict.stat] : rules.stats }, ...cheers];
  return view.settings.freeRolls ? [...cheers, { purpose: 'free', stats: rules.stats }] : cheers;
}
