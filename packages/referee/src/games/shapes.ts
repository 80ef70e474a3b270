import { z } from 'zod';
import type { Together } from '../engine/records';
import { cardGamesShapes } from './childrens-card-games/events';
import type { GameShapes } from './game';
import { shadowsShapes } from './shadows-and-friendship/events';

const shapes = [cardGamesShapes, shadowsShapes] as const;

type Shapes = (typeof shapes)[number];

export const anySheet = z.union(shapes.map(({ sheet }) => sheet));
export const anySheetChanges = z.union(shapes.map(({ sheetChanges }) => sheetChanges));

/** The fields that the games add to one of the shared shapes, or their own events. */
export function gameFields<Part extends Exclude<keyof GameShapes, 'sheet' | 'sheetChanges'>>(
  part: Part,
): Together<Extract<Shapes, Record<Part, unknown>>[Part]> {
  return Object.assign({}, ...shapes.map((game: GameShapes) => game[part]));
}
