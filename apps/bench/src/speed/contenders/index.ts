import { GAMES } from '../../games';
import type { Contender } from '../table';
import { floor, frameFloor } from './floor';
import { boardgame, colyseus } from './peers';
import { plotArmor } from './plot-armor';

export const CONTENDERS: Record<string, Contender> = {
  floor,
  'floor-frames': frameFloor,
  ...Object.fromEntries(GAMES.map((game) => [game.flag, plotArmor(game)])),
  boardgame: boardgame('boardgame.io, in memory', false),
  'boardgame-postgres': boardgame('boardgame.io, Postgres', true),
  ...(parseInt(process.versions.node) >= 22 && { colyseus }),
};
