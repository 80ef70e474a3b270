import { z } from 'zod';
import { count, id, name, whole } from '../../engine/fields';
import type { GameShapes } from '../game';

export const coinsSheet = z.strictObject({ name, number: whole(2, 6) });

export const coinsShapes = {
  sheet: coinsSheet,
  sheetChanges: coinsSheet.partial(),
  events: { 'coin.won': { characterId: id, coins: count } },
  character: { coins: count.default(0) },
} satisfies GameShapes;
