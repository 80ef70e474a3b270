// The registry for the server, which words the log of any game. A page has its own game's from that game.
import { cardGamesLog } from './childrens-card-games/log';
import { shadowsLog } from './shadows-and-friendship/log';

export const gameLogs = {
  'childrens-card-games': cardGamesLog,
  'shadows-and-friendship': shadowsLog,
};
