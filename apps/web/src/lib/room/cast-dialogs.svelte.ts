import type { Room } from './room.svelte';

type Open = { dialog: 'cast' | 'create' } | { dialog: 'sheet'; characterId: string; page?: string };

class CastDialogs {
  open = $state.raw<Open | null>(null);
}

const byRoom = new WeakMap<Room, CastDialogs>();

/** The header's row of faces draws these dialogs, so that one stays open when play takes away the button that opened it. */
export function castDialogs(room: Room): CastDialogs {
  const dialogs = byRoom.get(room) ?? new CastDialogs();
  byRoom.set(room, dialogs);
  return dialogs;
}
