import { recall, remember } from '$lib/ui/storage';
import { synthesize } from '$lib/ui/synth';

/** Tabs hear of one turn this far apart at most, as only the one in front waits for the die. */
const SAME_TURN_MS = 2500;
/** Time for what another tab has stored to reach this one. */
const AGREE_MS = 100;

type Way = 'chime' | 'notification';

/** How this browser calls its seats to their turns, at every table. */
export class Alerts {
  asked = $state.raw(recall<Partial<Record<Way, boolean>>>('alerts') ?? {});
  #audio?: AudioContext;
  readonly #tab = Math.random();

  ask(way: Way, wanted: boolean): void {
    this.asked = { ...this.asked, [way]: wanted };
    remember('alerts', this.asked);
  }

  /** Call it on a click or a key, as a browser lets sound start only then. */
  unlockSound(): void {
    if (this.asked.chime) void (this.#audio ??= new AudioContext()).resume();
  }

  /** Of this browser's tabs that can sound, one does. Web Locks would be simpler, but plain http has none. */
  chime(): void {
    const audio = this.#audio;
    const last = (): { tab: number; at: number } | undefined => recall('chimed');
    if (!this.asked.chime || !audio || Math.abs(Date.now() - (last()?.at ?? 0)) < SAME_TURN_MS) return;
    remember('chimed', { tab: this.#tab, at: Date.now() });
    // Of tabs that claimed it at the same moment, the last to store its claim chimes.
    setTimeout(() => (last()?.tab ?? this.#tab) === this.#tab && synthesize(audio, 'chime'), AGREE_MS);
  }
}

export const alerts = new Alerts();
