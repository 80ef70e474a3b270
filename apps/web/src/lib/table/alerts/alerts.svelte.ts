import { recall, remember } from '$lib/ui/storage';
import { synthesize } from '$lib/ui/synth';

type Way = 'chime' | 'notification';

/** How this browser calls its seats to their turns, at every table. */
class Alerts {
  asked = $state.raw(recall<Partial<Record<Way, boolean>>>('alerts') ?? {});
  #audio?: AudioContext;

  ask(way: Way, wanted: boolean): void {
    this.asked = { ...this.asked, [way]: wanted };
    remember('alerts', this.asked);
  }

  /** Call it on a click or a key, as a browser lets sound start only then. */
  unlockSound(): void {
    if (this.asked.chime) void (this.#audio ??= new AudioContext()).resume();
  }

  chime(): void {
    if (this.asked.chime && this.#audio) synthesize(this.#audio, 'chime');
  }
}

export const alerts = new Alerts();
