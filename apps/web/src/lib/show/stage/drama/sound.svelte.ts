import { fetchCode } from '$lib/ui/fetch-code.svelte';
import { recall, remember } from '$lib/ui/storage';
import type { Cue } from '$lib/ui/synth';

class Sound {
  on = $state(recall<boolean>('sound') ?? false);
  #forced = false;
  #audio: AudioContext | undefined;

  toggle(): void {
    this.on = !this.on;
    remember('sound', this.on);
    this.play('success');
  }

  /** For an overlay, which nobody clicks. It is not remembered. */
  force(): void {
    this.#forced = true;
  }

  play(cue: Cue): void {
    // Notes queued before the first click would all sound at once after it.
    if (!this.#forced && !(this.on && navigator.userActivation.hasBeenActive)) return;
    const audio = (this.#audio ??= new AudioContext());
    void fetchCode(() => import('$lib/ui/synth')).then(({ synthesize }) => synthesize(audio, cue));
  }
}

export const sound = new Sound();
