import { recall, remember } from '$lib/ui/storage';

const stored = (): string[] => recall<string[]>('unkept-links') ?? [];

/** The tables whose new GM has yet to keep their personal link. */
class UnkeptLinks {
  #roomIds = $state.raw(stored());

  has(roomId: string): boolean {
    return this.#roomIds.includes(roomId);
  }

  set(roomId: string, unkept: boolean): void {
    const roomIds = [...stored().filter((id) => id !== roomId), ...(unkept ? [roomId] : [])];
    this.#roomIds = roomIds;
    remember('unkept-links', roomIds);
  }
}

export const unkeptLinks = new UnkeptLinks();
