import {
  answeringIn,
  captainOf,
  cardKey,
  cheerHelps,
  copiesLeft,
  deckOf,
  isPiloted,
  mustDeclare,
  mysteryCount,
  ownerOf,
  type Card,
  type CardFace,
  type CardInput,
  type CardKind,
  type Character,
  type Stat,
  type View,
} from '@plot-armor/referee';
import { untrack } from 'svelte';
import type { Move } from '$lib/play/move/move.svelte';
import { Draft } from '$lib/ui/draft.svelte';

/** C17: how long a declared move waits for a rival to flip a Trap or pass. */
export const TRAP_WINDOW_MS = 6000;

interface Picks {
  cards: string[];
  attacker: string | null;
  specialty: boolean;
  /** Whether the blank card is out. */
  writing: boolean;
  /** The roll that follows a declared move by itself, and how many Traps were face up when it was pressed. */
  queued: { stat: Stat; final: boolean; flipped: number } | null;
}

const blankCard = {
  name: '',
  kind: 'creature' as CardKind,
  text: '',
  trigger: '',
  emblem: undefined as string | undefined,
  /** How many copies of this card the deck held when it was rolled for. */
  held: null as number | null,
};

/** D8: whether a pending failure is a cheer that would gain nothing by succeeding. */
export function isIdleCheer(view: View, { id, pending }: Character): boolean {
  return pending?.cheer !== undefined && !cheerHelps(view, id, pending.cheer);
}

/** What this game adds to a move: cards, a specialty, and a rival's chance to flip a Trap. Make one while a component starts. */
export class CardTurn {
  readonly #picks: Draft<Picks>;
  readonly #blank: Draft<typeof blankCard>;

  constructor(readonly move: Move) {
    const none: Picks = { cards: [], attacker: null, specialty: false, writing: false, queued: null };
    this.#picks = new Draft(`${move.room.id}:${move.id}:cards`, none, () => move.turn);
    this.#blank = new Draft(`${move.room.id}:${move.id}:mystery`, blankCard);

    const next = $derived(this.#nextStep);
    $effect(() => {
      if (next === 'hold') this.picks.queued = null;
      if (next === 'roll') untrack(() => this.#rollQueued());
      if (next !== 'wait') return;
      const timer = setTimeout(() => this.#rollQueued(), TRAP_WINDOW_MS);
      return () => clearTimeout(timer);
    });
  }

  get picks(): Picks {
    return this.#picks.value;
  }

  /** The words on the blank card. */
  get blank(): typeof blankCard {
    return this.#blank.value;
  }

  get deck(): Card[] {
    return deckOf(this.move.view, this.move.id);
  }

  get hasTurn(): boolean {
    return this.move.turn !== null;
  }

  /** The side's Creatures on the field, while this turn's move is still to be told. */
  get creatures(): { playId: string; card: CardFace }[] {
    const { duel } = this.move;
    if (!duel || !this.hasTurn || duel.declared) return [];
    return duel.field.flatMap(({ id, characterId, card }) =>
      card?.kind === 'creature' && captainOf(duel, characterId) === duel.turn ? [{ playId: id, card }] : [],
    );
  }

  /** How many copies of a card go out with this move. */
  copiesPicked(card: Card): number {
    const picked = this.hasTurn ? this.picks.cards.filter((id) => id === card.id).length : 0;
    return Math.min(picked, copiesLeft(this.move.view, card));
  }

  /** C15: whether this roll could write a mystery card. */
  get mayWrite(): boolean {
    return this.move.stats.includes('bullshit') && mysteryCount(this.deck) > 0;
  }

  /** The card that this roll would write, once the blank has any words on it. */
  get mystery(): CardInput | undefined {
    const { name, kind, text, trigger, emblem } = this.blank;
    if (!this.picks.writing || !this.mayWrite || !(name + text).trim()) return undefined;
    return { name, kind, text, emblem, trigger: kind === 'trap' ? trigger : '' };
  }

  /** Whether the move is declared, and its roll is about to follow. */
  get isQueued(): boolean {
    return this.picks.queued !== null && this.hasTurn && Boolean(this.move.duel?.declared);
  }

  /** The blank's words stay through a failure, and go once a roll or a reroll has written the card. */
  takeOutBlank(writing: boolean): void {
    if (this.#copiesOfBlank > (this.blank.held ?? Infinity)) this.#blank.clear();
    this.blank.held = null;
    this.picks.writing = writing;
  }

  /**
   * One press sets the raised Traps and makes the move. Against a face-down card the move is declared first, and the
   * roll is queued.
   */
  async roll(stat: Stat): Promise<void> {
    for (const { id: cardId } of this.#raised.filter(({ kind }) => kind === 'trap')) {
      if (!(await this.move.sender.send({ type: 'trap.set', characterId: this.move.id, cardId }))) return;
      this.picks.cards.splice(this.picks.cards.indexOf(cardId), 1);
    }
    const { move, picks } = this;
    const played = this.#played;
    if (!mustDeclare(move.view, move.id))
      return this.#clearIf(move.roll(stat, { ...played, ...this.#extras() }));
    // The panel may turn to the rival before the answer comes, so the draft is changed first.
    Object.assign(picks, {
      cards: [],
      queued: { stat, final: move.purpose === 'final', flipped: this.#flipped },
    });
    const sent = await move.tell((narration) => ({
      type: 'move.declare',
      characterId: move.id,
      narration,
      ...played,
    }));
    if (!sent) Object.assign(picks, { cards: played.cards, queued: null });
  }

  /**
   * After a flip the roller may answer, so the roll waits for another press. A person is waited for only if they are
   * here. The autopilot is given no time limit, as it always answers once the move's words have been read.
   */
  get #nextStep(): 'hold' | 'wait' | 'roll' | undefined {
    const { view, duel, room, sender } = this.move;
    if (!duel || !this.isQueued || sender.busy) return undefined;
    if (this.#flipped > (this.picks.queued?.flipped ?? 0)) return 'hold';
    const answering = answeringIn(view, duel);
    if (answering.some((id) => isPiloted(view, id))) return undefined;
    return answering.some((id) => room.presence.seats.includes(ownerOf(view, id) ?? '')) ? 'wait' : 'roll';
  }

  /** Whatever has been typed since the press stays in the box. */
  #rollQueued(): void {
    const { move, picks } = this;
    if (!picks.queued) return;
    const { stat, final } = picks.queued;
    picks.queued = null;
    void this.#clearIf(move.sender.send(move.command(stat, { final, ...this.#extras() })));
  }

  async #clearIf(sent: Promise<unknown>): Promise<void> {
    if (await sent) this.#picks.clear();
  }

  #extras(): { specialty: boolean; mystery?: CardInput } {
    const { mystery } = this;
    if (mystery) this.blank.held = this.#copiesOfBlank;
    return { specialty: this.picks.specialty, mystery };
  }

  /** Each copy that is raised from the deck. */
  get #raised(): Card[] {
    return this.deck.flatMap((card) => Array<Card>(this.copiesPicked(card)).fill(card));
  }

  get #played(): { cards: string[]; attacker?: string } {
    return {
      cards: this.#raised.map(({ id }) => id),
      attacker: this.creatures.find(({ playId }) => playId === this.picks.attacker)?.playId,
    };
  }

  get #flipped(): number {
    return this.move.duel?.field.filter(({ card }) => card?.kind === 'trap').length ?? 0;
  }

  get #copiesOfBlank(): number {
    const key = cardKey(this.blank.name);
    return this.deck.reduce((sum, { name, copies }) => sum + (cardKey(name) === key ? copies : 0), 0);
  }
}
