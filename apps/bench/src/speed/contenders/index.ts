import type { Contender } from '../table';
import { floor } from './floor';
import { boardgame, colyseus } from './peers';
import { plotArmor } from './plot-armor';

export const CONTENDERS = {
  floor,
  shadows: plotArmor('Plot Armor, Shadows & Friendship', 'shadows-and-friendship'),
  cards: plotArmor("Plot Armor, Children's Card Games", 'childrens-card-games'),
  boardgame: boardgame('boardgame.io, in memory', false),
  'boardgame-postgres': boardgame('boardgame.io, Postgres', true),
  ...(parseInt(process.versions.node) >= 22 && { colyseus }),
} satisfies Record<string, Contender>;
