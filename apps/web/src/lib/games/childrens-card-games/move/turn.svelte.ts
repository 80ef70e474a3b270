import {
  captainOf,
  copiesLeft,
  deckOf,
  mustDeclare,
  type Card,
  type CardFace,
  type CardInput,
  type Stat,
} from '@plot-armor/referee';
import type { Move } from '$lib/play/move/move.svelte';
import { Draft } from '$lib/ui/draft.svelte';

interface Picks {
  cards: string[];
  attacker: string | null;
  specialties: Partial<Record<Stat, boolean>>;
}

interface Creature {
  playId: string;
  card: CardFace;
}

/** What this game adds to a move: cards, an attacker, a specialty, and declaring first. Make one while a component starts. */
export class CardTurn {
  readonly #draft: Draft<Picks>;

  constructor(readonly move: Move) {
    const blank = { cards: [], attacker: null, specialties: {} };
    this.#draft = new Draft<Picks>(`${move.room.id}:${move.id}:cards`, blank, () => move.turn);
  }

  get deck(): Card[] {
    return deckOf(this.move.view, this.move.id);
  }

  get hasTurn(): boolean {
    return this.move.turn !== null;
  }

  /** The side's Creatures on the field, while this turn's move is still to be told. */
  get creatures(): Creature[] {
    const { duel } = this.move;
    if (!duel || !this.hasTurn || duel.declared) return [];
    return duel.field.flatMap(({ id, characterId, card }) =>
      card?.kind === 'creature' && captainOf(duel, characterId) === duel.turn ? [{ playId: id, card }] : [],
    );
  }

  get attacker(): Creature | undefined {
    return this.creatures.find(({ playId }) => playId === this.#draft.value.attacker);
  }

  attackWith(playId: string | null): void {
    this.#draft.value.attacker = playId;
  }

  get #played(): { cards: string[]; attacker?: string } {
    return { cards: this.picked.map(({ id }) => id), attacker: this.attacker?.playId };
  }

  /** The cards picked for this turn, less any that can no longer be played. */
  get picked(): Card[] {
    if (!this.hasTurn) return [];
    const { cards } = this.#draft.value;
    return this.deck.flatMap((card) =>
      cards
        .filter((id) => id === card.id)
        .slice(0, copiesLeft(this.move.view, card))
        .map(() => card),
    );
  }

  get mustDeclare(): boolean {
    return mustDeclare(this.move.view, this.move.id);
  }

  left(card: Card): number {
    return copiesLeft(this.move.view, card) - this.picked.filter(({ id }) => id === card.id).length;
  }

  pick(card: Card): void {
    this.#draft.value.cards = [...this.picked, card].map(({ id }) => id);
  }

  unpick(index: number): void {
    this.#draft.value.cards = this.picked.toSpliced(index, 1).map(({ id }) => id);
  }

  claims(stat: Stat): boolean {
    return this.#draft.value.specialties[stat] ?? false;
  }

  claim(stat: Stat, claimed: boolean): void {
    this.#draft.value.specialties[stat] = claimed;
  }

  async declare(): Promise<void> {
    const sent = await this.move.tell((narration) => ({
      type: 'move.declare',
      characterId: this.move.id,
      narration,
      ...this.#played,
    }));
    if (sent) this.#draft.value.cards = [];
  }

  async roll(stat: Stat, mystery?: CardInput): Promise<boolean> {
    const sent = await this.move.roll(stat, { specialty: this.claims(stat), ...this.#played, mystery });
    if (sent) this.#draft.clear();
    return sent;
  }
}
