import {
  duelOf,
  hasTurn,
  settingsOf,
  stakesAwaiting,
  type Character,
  type CommandOf,
  type Duel,
  type Purpose,
  type RollOption,
  type Settings,
  type Stat,
  type View,
} from '@plot-armor/referee';
import { getRoom } from '$lib/room/context';
import { Sender } from '$lib/room/sender.svelte';
import { Draft } from '$lib/ui/draft.svelte';
import { favorite, optionsWatching } from './sidelines';

/** What a game adds to a roll. */
export type Extras = Partial<CommandOf<'roll.make'>>;

/** One character's next move, as it is being put together. Make one while a component starts. */
export class Move {
  readonly room = getRoom();
  readonly sender = new Sender();
  readonly narration: Draft<string>;
  readonly id: string;

  /** The duel that the character is in. */
  readonly duel: Duel | undefined = $derived.by(() => duelOf(this.view, this.id));
  readonly #turn = $derived(`${this.duel?.id}:${this.duel?.turnNumber}`);
  readonly #stakes = $derived.by(() => stakesAwaiting(this.view, this.id)?.id);
  /** Whether a full track goes for the final roll. Each turn starts with yes. */
  final = $derived.by(() => (void this.#turn, true));
  /** The duelist that the player chose to cheer, or null for a roll of its own. New stakes end the choice. */
  #side = $derived.by<string | null | undefined>(() => void this.#stakes);

  constructor(private readonly current: () => Character) {
    this.id = current().id;
    this.narration = new Draft(`${this.room.id}:${this.id}:move`, '');
  }

  get view(): View {
    return this.room.view;
  }

  get character(): Character {
    return this.current();
  }

  /** The house rules that hold for this character now. */
  get settings(): Settings {
    return settingsOf(this.view, this.duel);
  }

  get #options(): RollOption[] {
    return optionsWatching(this.view, this.id, this.room.feed.duel);
  }

  /** The roll that the player's choices come to, if the character may roll now. */
  get #option(): RollOption | undefined {
    return this.#options.find(
      ({ purpose, cheer = null }) => cheer === this.side && (this.final || purpose !== 'final'),
    );
  }

  get mayFinal(): boolean {
    return this.#options.some(({ purpose }) => purpose === 'final');
  }

  /** What a character outside the duel may roll for: cheering a duelist, or null for its own affairs. */
  get sides(): (string | null)[] {
    return this.duel ? [] : this.#options.map(({ cheer }) => cheer ?? null);
  }

  get side(): string | null {
    if (this.#side !== undefined && this.sides.includes(this.#side)) return this.#side;
    const duelists = this.sides.filter((id) => id !== null);
    return this.#stakes ? null : (favorite(this.view, this.id, duelists) ?? null);
  }

  set side(side: string | null) {
    this.#side = side;
  }

  /** Names the duel's turn while it is this character's, so that what was picked for it ends with it. */
  get turn(): string | null {
    return this.duel && hasTurn(this.duel, this.id) ? this.#turn : null;
  }

  /** What the next roll would be for, or null where the character may not roll now. */
  get purpose(): Purpose | null {
    return this.#option?.purpose ?? null;
  }

  get stats(): readonly Stat[] {
    return this.#option?.stats ?? [];
  }

  /** Sends a command with the words typed so far, and clears them once it is accepted. */
  async tell(command: (narration: string | undefined) => Parameters<Sender['send']>[0]): Promise<boolean> {
    const told = this.narration.value;
    const { feed } = this.room;
    if (this.duel && this.duel.id !== feed.duel?.id) feed.pick(this.duel.id);
    if (!(await this.sender.send(command(told.trim() || undefined), this.narration))) return false;
    // Whatever was typed while the die tumbled is the start of the next move.
    const { value } = this.narration;
    if (value === told) this.narration.clear();
    else if (value.startsWith(told)) this.narration.value = value.slice(told.length);
    return true;
  }

  roll(stat: Stat, extras: Extras = {}): Promise<boolean> {
    const [final, cheer] = [this.purpose === 'final', this.side ?? undefined];
    return this.tell((narration) => ({
      ...extras,
      type: 'roll.make',
      characterId: this.id,
      stat,
      final,
      cheer,
      narration,
    }));
  }
}
