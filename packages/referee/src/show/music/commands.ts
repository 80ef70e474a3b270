import { command } from '../../engine/command';
import { music } from '../../engine/fields';

export const musicEvents = { 'music.played': { music: music.nullable() } };

export const musicCommands = {
  /** Starts a track in place of whatever plays, a duel's music too. Null brings silence. */
  'music.play': command({
    gm: true,
    fields: { music: music.nullable() },
    run: (tx, command) => tx.emit({ type: 'music.played', music: command.music }),
  }),
};
