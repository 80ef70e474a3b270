import {
  awaitedCharacters,
  cueOf,
  duelOf,
  inOrder,
  isAskedToNarrate,
  isDueling,
  narrationDue,
  isInPlay,
  type Character,
  type Duel,
} from '@plot-armor/referee';
import { tick, untrack } from 'svelte';
import { getRoom } from '$lib/room/context';

/** Which character "your move" is about. Make one while a component starts. */
export class Acting {
  readonly #room = getRoom();
  /** Null leaves it to the table. */
  #chosen = $state<string | null>(null);
  /** Choosing may itself turn the stage, which must not end the choice. */
  #justChosen = false;
  #wasDue?: string;
  /** The `#occasion` on which this seat has agreed to narrate. */
  #narrated = $state<string>();

  /** Whom this seat may act for. */
  readonly cast = $derived(
    inOrder(this.#room.view.characters).filter((each) => isInPlay(each) && this.#room.controls(each.id)),
  );
  /** Whom the table waits for, but for those who play by themselves. */
  readonly awaited = $derived(awaitedCharacters(this.#room.view).filter((id) => this.#needsPerson(id)));
  /** The duel on this viewer's stage, while it runs. */
  readonly watched: Duel | null = $derived(
    this.#room.feed.duel?.phase === 'over' ? null : this.#room.feed.duel,
  );
  /** The result that the rules hand to this seat to narrate. Play never waits for the words. */
  readonly toNarrate = $derived(
    isAskedToNarrate(this.#room.view, this.#room.you) ? narrationDue(this.#room.view) : null,
  );
  /** The table's cue, where it concerns this seat. Anyone may take the guide's, and the GM sees who has the narration. */
  readonly cue = $derived.by(() => {
    const { view, presence, you, isGm } = this.#room;
    const cue = cueOf(view, presence.seats);
    if (cue?.from === 'guide') return view.cues.muted[you ?? ''] ? null : cue;
    return cue?.seatId === you || (cue?.from === 'gm' && isGm) ? cue : null;
  });
  /** Names what there is to narrate, so that the Narrator's voice lasts no longer than that. */
  readonly #occasion = $derived.by(() => {
    const { cue, toNarrate } = this;
    if (cue?.from === 'guide') return `${this.#room.view.cues.scenes} ${cue.step}`;
    return (cue?.from === 'gm' ? cue : toNarrate)?.seq.toString();
  });
  readonly #watchedId = $derived(this.watched?.id);
  readonly #own = $derived(
    this.cast.filter((each) => this.#room.mine.includes(each) && this.#isAtHand(each)),
  );

  /** One whose move is being written keeps the panel when another falls due. */
  readonly #due = $derived.by(() => {
    const due = this.awaited.filter((id) => this.#own.some((own) => own.id === id));
    return (this.#wasDue = due.find((id) => id === this.#wasDue) ?? due[0]);
  });

  constructor(private readonly hasOffer: (character: Character) => boolean | undefined) {
    // A choice lasts until the stage's duel changes or the table turns to or from one of this seat's characters,
    // and after that for as long as the chosen one is awaited.
    $effect.pre(() => {
      void [this.#due, this.#watchedId];
      untrack(() => {
        if (!this.#justChosen && !this.awaited.includes(this.#chosen ?? '')) this.#chosen = null;
      });
    });
  }

  get actor(): Character | undefined {
    const id = this.#chosen ?? this.#due ?? this.#usual?.id;
    return this.cast.find((each) => each.id === id);
  }

  get narrating(): boolean {
    return this.#occasion !== undefined && this.#occasion === this.#narrated;
  }

  narrate(): void {
    this.#narrated = this.#occasion;
  }

  /** Also turns this viewer's stage to the character's duel. */
  choose(characterId: string | null): void {
    const { view, feed } = this.#room;
    const duel = duelOf(view, characterId ?? '');
    if (duel && duel.id !== this.#watchedId) feed.pick(duel.id);
    this.#chosen = this.cast.some(({ id }) => id === characterId) ? characterId : null;
    this.#narrated = undefined;
    this.#justChosen = true;
    void tick().then(() => (this.#justChosen = false));
  }

  get #usual(): Character | undefined {
    const { view, isGm } = this.#room;
    const busy = this.#own.find((each) => this.hasOffer(each) || isDueling(view, each.id));
    return busy ?? (isGm ? undefined : this.#own[0]);
  }

  #needsPerson(characterId: string): boolean {
    return !(characterId in this.#room.view.autopilot);
  }

  /**
   * The GM plays the NPCs of the duel that they are watching, and goes to the others by choice. So does a player
   * who has characters in two duels.
   */
  #isAtHand({ id, seatId }: Character): boolean {
    const duelIdOf = (characterId: string): string | undefined => duelOf(this.#room.view, characterId)?.id;
    if (!duelIdOf(id) || duelIdOf(id) === this.#watchedId) return this.#needsPerson(id);
    const isWatched = (own: Character): boolean => duelIdOf(own.id) === (this.#watchedId ?? '');
    return seatId !== null && !this.#room.mine.some(isWatched);
  }
}
