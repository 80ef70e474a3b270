import { fork } from 'node:child_process';
import { once } from 'node:events';
import { LIMITS, type Tallies } from '@plot-armor/protocol';
import { HEAVIEST } from '../../games';
import { makeRoom } from '../../rig/rooms';
import { atExit } from '../../rig/run';
import { argumentsOf, SocketIoWire, startsWith } from '../../rig/wire';
import { type Nuisance, seated } from './nuisance';

const POLLS = 3;

/** The voters have a process of their own, so that reading for them does not delay the room that is timed. */
export const POLL: Nuisance = {
  name: '10,000 spectators who arrive, and vote in three polls',
  async prepare({ url }) {
    const { roomId, watchKey, seats } = await makeRoom(url, HEAVIEST.ruleset);
    const key = { roomId, token: seats[0].token };
    return async (later) => {
      const args = [later.url, roomId, watchKey, `${LIMITS.spectators}`];
      const voters = fork(new URL('voters.ts', import.meta.url), args, { execArgv: ['--import', 'tsx'] });
      const sendAway = atExit(() => voters.kill('SIGKILL'));
      await once(voters, 'message');
      const wire = new SocketIoWire(later.url, key);
      await wire.next((frame) => startsWith(frame, '42["snapshot"'));
      const hasAllVotes = (pollId: string) => (frame: Buffer) =>
        startsWith(frame, '42["tallies"') &&
        argumentsOf<[string, Tallies]>(frame)[1][pollId]?.[0] === LIMITS.spectators;
      await seated(later, key, async (send) => {
        for (let count = 0; count < POLLS; count++) {
          const { id } = await send({
            type: 'poll.open',
            question: 'Who wins?',
            options: ['We do', 'They do'],
          });
          await wire.next(hasAllVotes(id));
          await send({ type: 'poll.close', pollId: id });
        }
      });
      await wire.close();
      sendAway();
    };
  },
};
