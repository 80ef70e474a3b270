import type { Ensure } from '../engine/checker';
import type { Game } from '../games/game';
import type { View } from '../view';
import { checkCharacters } from './characters/consistency';
import { checkDuels } from './duel/consistency';
import { checkStakes } from './stakes/consistency';
import { checkTournament } from './tournament/upkeep';

export function checkPlay(view: View, game: Game, ensure: Ensure): void {
  checkCharacters(view, game, ensure);
  checkStakes(view, game, ensure);
  checkDuels(view, game, ensure);
  checkTournament(view, ensure);
}
