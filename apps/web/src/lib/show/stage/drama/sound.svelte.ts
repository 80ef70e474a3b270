import { fetchCode } from '$lib/ui/fetch-code.svelte';
import { recall, remember } from '$lib/ui/storage';
import type { Cue } from '$lib/ui/synth';

class Sound {
  on = $state(recall<boolean>('sound') ?? false);
  #forced = $state(false);
  #audio: AudioContext | undefined;

  /** Whether this page makes any sound. */
  get heard(): boolean {
    return this.on || this.#forced;
  }

  toggle(): void {
    this.on = !this.on;
    remember('sound', this.on);
    void this.unlock().then(() => this.play('success'));
  }

  /** Call it on a click or a key. Safari starts or resumes sound only then, and not when the next die lands. */
  async unlock(): Promise<void> {
    if (this.on) await (this.#audio ??= new AudioContext()).resume();
  }

  /** For an overlay, which nobody clicks. It is not remembered. */
  force(): void {
    this.#forced = true;
    this.#audio ??= new AudioContext();
  }

  play(cue: Cue): void {
    const audio = this.#audio;
    // Notes queued while sound is locked would all sound at once after the next click.
    if (!audio || !(this.#forced || (this.on && audio.state === 'running'))) return;
    void fetchCode(() => import('$lib/ui/synth')).then(({ synthesize }) => synthesize(audio, cue));
  }
}

export const sound = new Sound();
