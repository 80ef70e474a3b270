const FADE_SECONDS = 1.5;

/** One looping track. Its volume is a gain node's, because iOS ignores an audio element's own. */
class Deck {
  readonly #element = Object.assign(new Audio(), { loop: true });
  readonly #gain: GainNode;
  #stopping: ReturnType<typeof setTimeout> | undefined;
  address: string | null = null;

  constructor(context: AudioContext, output: AudioNode) {
    this.#gain = new GainNode(context, { gain: 0 });
    context.createMediaElementSource(this.#element).connect(this.#gain).connect(output);
    // The fade waits for the first sound, which a slow network may hold back.
    this.#element.addEventListener('playing', () => this.#stopping ?? this.#fadeTo(1));
  }

  play(address: string): void {
    clearTimeout(this.#stopping);
    this.#stopping = undefined;
    if (address !== this.address || this.#element.error) {
      this.#gain.gain.cancelScheduledValues(0).value = 0;
      this.#element.src = this.address = address;
    } else this.#fadeTo(1);
    // A browser refuses until its first tap, and then the player asks again.
    this.#element.play().catch(() => undefined);
  }

  stop(): void {
    if (this.#stopping || !this.address) return;
    this.#fadeTo(0);
    this.#stopping = setTimeout(() => {
      this.address = null;
      this.#element.removeAttribute('src');
      this.#element.load();
    }, FADE_SECONDS * 1000);
  }

  /** Safari lets an element play by itself only after it was loaded during a tap. */
  unlock(): void {
    if (!this.address) this.#element.load();
  }

  #fadeTo(level: number): void {
    const { gain, context } = this.#gain;
    const now = context.currentTime;
    const { value } = gain;
    gain
      .cancelScheduledValues(0)
      .setValueAtTime(value, now)
      .linearRampToValueAtTime(level, now + FADE_SECONDS);
  }
}

/** Loops one track at a time, and cross-fades to the next on a second deck. */
export class MusicPlayer {
  readonly #context = new AudioContext();
  readonly #volume = new GainNode(this.#context);
  #front = new Deck(this.#context, this.#volume);
  #back = new Deck(this.#context, this.#volume);
  #wanted: string | null = null;

  constructor() {
    this.#volume.connect(this.#context.destination);
    window.addEventListener('click', () => this.#wake(), true);
  }

  /** From 0 to 1. Loudness is heard on a curve, so the gain is its square. */
  set volume(level: number) {
    this.#volume.gain.value = level ** 2;
  }

  /** Null fades to silence. The same address again carries on, or starts over after a failure. */
  play(address: string | null): void {
    this.#wanted = address;
    if (address !== this.#front.address) this.#front.stop();
    if (!address) return;
    if (address !== this.#front.address) [this.#front, this.#back] = [this.#back, this.#front];
    void this.#context.resume();
    this.#front.play(address);
  }

  #wake(): void {
    for (const deck of [this.#front, this.#back]) deck.unlock();
    this.play(this.#wanted);
  }
}
