import {
  cheerHelps,
  duelOf,
  fightersOf,
  rollOptions,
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
import { getBox } from '$lib/table/talk/talk-box.svelte';

/** What a game adds to a roll. */
export type Extras = Partial<CommandOf<'roll.make'>>;

/** A character's rolls, with only those cheers that are for the duel being watched. */
export function optionsWatching(view: View, characterId: string, watched: Duel | null): RollOption[] {
  const fighters = watched && watched.phase !== 'over' ? fightersOf(watched) : [];
  return rollOptions(view, characterId).filter(({ cheer }) => !cheer || fighters.includes(cheer));
}

/** Whom to cheer unless asked otherwise: a player's character before an NPC, then one that it would help. */
function favorite(view: View, characterId: string, duelists: string[]): string | undefined {
  const players = duelists.filter((id) => view.characters[id]?.seatId);
  const among = players.length > 0 ? players : duelists;
  return among.find((id) => cheerHelps(view, characterId, id)) ?? among[0];
}

/** One character's next move, as it is being put together. Make one while a component starts. */
export class Move {
  readonly room = getRoom();
  readonly sender = new Sender();
  readonly box = getBox();
  readonly id: string;

  /** The duel that the character is in. */
  readonly duel: Duel | undefined = $derived.by(() => duelOf(this.view, this.id));
  readonly #turn = $derived(`${this.duel?.id}:${this.duel?.turnNumber}`);
  readonly #stakes = $derived.by(() => stakesAwaiting(this.view, this.id)?.id);
  /** Whether a full track goes for the final roll. Each turn starts with yes. */
  final = $derived.by(() => (void this.#turn, true));
  /** The duelist that the player chose to cheer, or null for a roll of its own. New stakes end the choice. */
  #side = $derived.by<string | null | undefined>(() => void this.#stakes);
  /** Whether the player has asked for the rolls that nobody is waiting for. */
  unfolded = $state(false);

  constructor(private readonly current: () => Character) {
    this.id = current().id;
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

  /** Whether the character may roll, although nothing is at stake for it. */
  get optional(): boolean {
    return this.purpose !== null && !this.duel && !this.#stakes;
  }

  /** Whether the hand and the roll buttons are out. */
  get ready(): boolean {
    return this.purpose !== null && (this.unfolded || !this.optional);
  }

  /** Sends a command with the character's line from the box. The outbox returns the line if it is refused. */
  async tell(command: (narration: string | undefined) => Parameters<Sender['send']>[0]): Promise<boolean> {
    if (this.sender.busy) return false;
    const { feed } = this.room;
    if (this.duel && this.duel.id !== feed.duel?.id) feed.pick(this.duel.id);
    return (await this.sender.send(command(this.box.takeWords(this.id)))) !== null;
  }

  /** The roll that the player's choices come to, without its words. */
  command(stat: Stat, extras: Extras = {}): CommandOf<'roll.make'> {
    const [final, cheer] = [this.purpose === 'final', this.side ?? undefined];
    return { final, cheer, ...extras, type: 'roll.make', characterId: this.id, stat };
  }

  async roll(stat: Stat, extras: Extras = {}): Promise<boolean> {
    const sent = await this.tell((narration) => ({ ...this.command(stat, extras), narration }));
    if (sent) this.unfolded = false;
    return sent;
  }
}
