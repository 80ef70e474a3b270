const DAY = 24 * 60 * 60 * 1000;
/** This is about ten thousand lines and rolls. */
const MOST_IN_A_DAY = 5_000_000;

/**
 * Divides scarce storage evenly among the addresses that have drawn on it today, and each address's part among its
 * rooms. A room that grows fast has soon had its share, and one part is always left for whoever comes next.
 */
export class FairShare {
  #since = performance.now();
  readonly #takenByRoom = new Map<string, number>();
  readonly #roomsByAddress = new Map<string, Set<string>>();

  /** Takes `bytes` out of the room's share of `free`, or gives false and takes nothing. */
  take(roomId: string, address: string, bytes: number, free: number): boolean {
    if (performance.now() - this.#since > DAY) this.#startDay();
    const rooms = this.#roomsByAddress.get(address) ?? new Set();
    const roomCount = rooms.size + (rooms.has(roomId) ? 0 : 1);
    const addressCount = this.#roomsByAddress.size + (rooms.size > 0 ? 0 : 1);
    const share = Math.min(free / (addressCount + 1) / roomCount, MOST_IN_A_DAY);
    const taken = (this.#takenByRoom.get(roomId) ?? 0) + bytes;
    if (taken > share) return false;
    this.#takenByRoom.set(roomId, taken);
    this.#roomsByAddress.set(address, rooms.add(roomId));
    return true;
  }

  #startDay(): void {
    this.#since = performance.now();
    this.#takenByRoom.clear();
    this.#roomsByAddress.clear();
  }
}
