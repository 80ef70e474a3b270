import type { GameRules } from '../../games/game-rules';
import type { HouseRules } from '../../table/room/settings';

/** The boxes of the one who rolls and of the rival. */
export interface Boxes {
  own: number;
  rival: number;
}

export interface TurnRoll {
  successes: number;
  final: boolean;
}

/** Where a settled turn leaves a duel (D3 to D5): new boxes, or its end for the one who rolled. */
export function turnOutcome(
  rules: GameRules,
  houseRules: Pick<HouseRules, 'track' | 'finalRollForgives'>,
  boxes: Boxes,
  { successes, final }: TurnRoll,
): Boxes | 'victory' | 'defeat' {
  const move = (by: Boxes): Boxes => ({
    own: Math.max(0, Math.min(houseRules.track, boxes.own + by.own)),
    rival: Math.max(0, Math.min(houseRules.track, boxes.rival + by.rival)),
  });
  if (!final) return move(rules.turnMoves(successes));
  if (successes >= rules.successesToWin) return 'victory';
  return successes === 0 && !houseRules.finalRollForgives ? 'defeat' : move({ own: -1, rival: 0 });
}

const LIFE_STEP = 50;

/** D7: a side's life after its rival's successful turn. `boxes` is the rival's count before that turn. */
export function lifeAfterHit(life: number, track: number, boxes: number): number {
  const hit = Math.round(life / Math.max(2, track + 1 - boxes) / LIFE_STEP) * LIFE_STEP;
  return Math.max(Math.min(life, LIFE_STEP), life - hit);
}
