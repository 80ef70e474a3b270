import {
  isDueling,
  rollOptions,
  runningDuel,
  type Character,
  type CommandOf,
  type Purpose,
  type RollOption,
  type Stat,
  type View,
} from '@plot-armor/referee';
import { getRoom } from '$lib/room/context';
import { Sender } from '$lib/room/sender.svelte';
import { Draft } from '$lib/ui/draft.svelte';

/** What a game adds to a roll. */
export type Extras = Partial<CommandOf<'roll.make'>>;

/** One character's next move, as it is being put together. Make one while a component starts. */
export class Move {
  readonly room = getRoom();
  readonly sender = new Sender();
  readonly narration: Draft<string>;
  readonly id: string;

  readonly duel = $derived(runningDuel(this.view));
  readonly #turn = $derived(this.duel?.turnNumber);
  /** Whether a full track goes for the final roll. Each turn starts with yes. */
  final = $derived.by(() => (void this.#turn, true));
  /** The duelist that the player chose to cheer, or null for a roll of its own. */
  #side = $state<string | null>();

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

  get dueling(): boolean {
    return isDueling(this.view, this.id);
  }

  get #options(): RollOption[] {
    return rollOptions(this.view, this.id);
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
    return this.dueling ? [] : this.#options.map(({ cheer }) => cheer ?? null);
  }

  get side(): string | null {
    return (this.#side !== undefined && this.sides.includes(this.#side) ? this.#side : this.sides[0]) ?? null;
  }

  set side(side: string | null) {
    this.#side = side;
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
    if (!(await this.sender.send(command(told.trim() || undefined)))) return false;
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
