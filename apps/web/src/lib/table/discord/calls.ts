import type { Result, RoomKey } from '@plot-armor/client';
import type { DiscordAnswer, DiscordBody } from '@plot-armor/protocol';
import { api } from '$lib/room/api';

export type Answer = Promise<Result<DiscordAnswer>>;

function call({ roomId, token }: RoomKey, method: string, path = '', body?: unknown): Answer {
  return api.call(`/api/rooms/${roomId}/discord${path}`, { method, token, body });
}

export const readDiscord = (key: RoomKey): Answer => call(key, 'GET');
export const saveWebhook = (key: RoomKey, body: DiscordBody): Answer => call(key, 'POST', '', body);
export const testWebhook = (key: RoomKey): Answer => call(key, 'POST', '/test');
export const saveUser = (key: RoomKey, userId: string | null): Answer => call(key, 'PUT', '/me', { userId });
