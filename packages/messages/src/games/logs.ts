// The registry of what only pages with a log load.
import { cardGamesLog } from './childrens-card-games/log';
import { shadowsLog } from './shadows-and-friendship/log';

export const gameLogs = {
  'childrens-card-games': cardGamesLog,
  'shadows-and-friendship': shadowsLog,
};
