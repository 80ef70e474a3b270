// A program: so many spectators join a room, tell the parent process, and vote as soon as a poll opens.
import type { WireEvent } from '@plot-armor/referee';
import { argumentsOf, SocketIoWire, startsWith } from '../../rig/wire';

const AT_ONCE = 50;
const [url, roomId, token, count] = process.argv.slice(2) as [string, string, string, string];

async function join(): Promise<void> {
  const wire = new SocketIoWire(url, { roomId, token });
  await wire.next((frame) => startsWith(frame, '42["snapshot"'));
  wire.onFrame = (frame) => {
    if (!startsWith(frame, '42["events"')) return;
    const [, [event]] = argumentsOf<[string, WireEvent[]]>(frame);
    if (event?.type === 'poll.opened') wire.emit('vote', { pollId: event.pollId, option: 0 });
  };
}

for (let joined = 0; joined < Number(count); joined += AT_ONCE)
  await Promise.all(Array.from({ length: AT_ONCE }, join));
process.send?.('joined');
