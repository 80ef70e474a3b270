import { copiesLeft, deckOf, mustDeclare, type Card, type CardInput, type Stat } from '@plot-armor/referee';
import type { Move } from '$lib/play/move/move.svelte';
import { Draft } from '$lib/ui/draft.svelte';

/** What this game adds to a move: cards, a specialty, and declaring first. Make one while a component starts. */
export class CardTurn {
  readonly #draft: Draft<{ cards: string[]; specialties: Partial<Record<Stat, boolean>> }>;

  constructor(readonly move: Move) {
    this.#draft = new Draft(`${move.room.id}:${move.id}:cards`, { cards: [], specialties: {} });
  }

  get deck(): Card[] {
    return deckOf(this.move.view, this.move.id);
  }

  get hasTurn(): boolean {
    return this.move.duel?.turn === this.move.id;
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
    const cards = this.picked.map(({ id }) => id);
    const sent = await this.move.tell((narration) => ({
      type: 'move.declare',
      characterId: this.move.id,
      narration,
      cards,
    }));
    if (sent) this.#draft.value.cards = [];
  }

  async roll(stat: Stat, mystery?: CardInput): Promise<boolean> {
    const cards = this.picked.map(({ id }) => id);
    const sent = await this.move.roll(stat, { specialty: this.claims(stat), cards, mystery });
    if (sent) this.#draft.clear();
    return sent;
  }
}
