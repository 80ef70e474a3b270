import { hostOf, limits } from '@plot-armor/referee';
import { fields } from '@plot-armor/referee/server';
import type { Context } from '../context';
import { rateLimit, RATES } from '../rates';
import type { Crowds } from './crowds';
import type { TableSocket } from './types';

const suggestion = fields.line(limits.phrase);

/** Spectators' suggestions reach the GM or host on every node, and nobody else. They are never stored. */
export function suggestionRelay(
  { rooms, bus, settings }: Context,
  crowds: Crowds,
): (socket: TableSocket, message: unknown) => void {
  const mayVoterSuggest = rateLimit(RATES.suggestionsPerSpectator);
  const mayAddressSuggest = rateLimit(RATES.suggestionsPerAddress);
  // One person reads them all, so this holds even where the operator has turned the rate limits off.
  const mayRoomTake = rateLimit({ burst: 30, perSecond: 1 });

  function deliver({ roomId, text }: { roomId: string; text: string }): void {
    const view = rooms.peek(roomId)?.state.view;
    for (const socket of (view && crowds.of(roomId).get(hostOf(view))) ?? [])
      socket.emit('suggestion', { text });
  }

  bus.on('suggested', deliver);
  return ({ data: { room, voter, address } }, message) => {
    if (!room.state.view.settings.suggestions) return;
    const text = suggestion.safeParse((Object(message) as { text?: unknown }).text).data;
    if (text === undefined) return;
    if (settings.rateLimits && !(mayVoterSuggest(voter) && mayAddressSuggest(`${room.id}/${address}`)))
      return;
    if (!mayRoomTake(room.id)) return;
    deliver({ roomId: room.id, text });
    bus.post('suggested', { roomId: room.id, text });
  };
}
