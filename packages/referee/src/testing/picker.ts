import type { CommandOf, CommandType } from '../commands';
import { ownerOf } from '../engine/audience';
import type { Entry } from '../events';
import type { Character } from '../play/characters/events';
import { hindrancesOf } from '../play/characters/hindrances';
import { lineMoments, type Lines } from '../play/characters/lines';
import { type Look, lookParts } from '../play/characters/look';
import { stakesAwaiting } from '../play/contests/evolve';
import { awaited, fightersOf, type Duel } from '../play/duel/queries';
import type { Stakes } from '../play/stakes/commands';
import type { View } from '../view';
import { Chance } from './chance';
import type { TestTable } from './test-table';

/** A command's fields, and the seat with the right to send it. That is the GM where `by` is absent. */
export type Draft<Type extends CommandType> =
  CommandOf<Type> extends infer Each
    ? Each extends unknown
      ? Omit<Each, 'type'> & { by?: string }
      : never
    : never;

export type Drafts = { [Type in CommandType]: (pick: Picker) => Draft<Type> };

const NOTHING = 'ffffffff-ffff-4fff-8fff-ffffffffffff';
const words = [
  'Vesper',
  '烏肚䆀',
  '𠮷田',
  '🃏 Joker',
  '<b>bold</b>',
  '=1+1',
  "O'Hara",
  'constructor',
] as const;

/** Picks the parts of a command from the server's view: mostly ones that fit, sometimes any. */
export class Picker extends Chance {
  /** The running duel that this move is mostly about. */
  duel: Duel | undefined;

  constructor(
    private readonly table: TestTable,
    seed: string,
  ) {
    super(seed);
  }

  get view(): View {
    return this.table.view;
  }

  text(): string {
    return `${this.pick(words)} ${this.int(1, 9999)}`;
  }

  picture(): string | null {
    return this.percent(20) ? `picture-${this.int(1, 9)}`.padEnd(24, '0') : null;
  }

  music(): string | null {
    return this.percent(30) ? `music-${this.int(1, 3)}`.padEnd(24, '0') : null;
  }

  emblem(): string | undefined {
    return this.maybe(40, this.pick(['wolf-head', 'noodles', 'abstract-007']));
  }

  look(): Look | undefined {
    const parts = this.some(Object.entries(lookParts)).map(([part, choices]) => [
      part,
      this.pick<string>(choices),
    ]);
    return this.maybe(50, Object.fromEntries(parts) as Look);
  }

  lines(): Lines | undefined {
    const lines = this.some([...lineMoments]).map((moment) => [
      moment,
      [this.text(), `${this.text()} {card}`],
    ]);
    return this.maybe(30, Object.fromEntries(lines) as Lines);
  }

  stakes(): Stakes {
    return { win: this.text(), lose: this.text() };
  }

  thing<T>(things: readonly T[], fits: (thing: T) => unknown = () => true): T | undefined {
    return this.pick(this.percent(90) ? things.filter(fits) : things) ?? this.pick(things);
  }

  id<T extends { id: string }>(things: Record<string, T> | T[], fits?: (thing: T) => unknown): string {
    return (this.percent(98) && this.thing(Object.values(things), fits)?.id) || NOTHING;
  }

  seat(): string {
    return this.id(this.view.seats, ({ removed }) => !removed);
  }

  character(fits: (character: Character) => unknown = () => true): string {
    return this.id(this.view.characters, (each) => !each.hidden && !each.retired && !each.dead && fits(each));
  }

  duelist(): string {
    return this.character(({ id }) => this.duel && fightersOf(this.duel).includes(id));
  }

  /** The duelist that the table is waiting for, or with no duel someone who has stakes to roll for. */
  awaited(): string {
    const { duel } = this;
    return this.character(({ id }) => (duel ? awaited(duel).includes(id) : stakesAwaiting(this.view, id)));
  }

  /** So many different characters, most of them free to duel. */
  several(count: number): string[] {
    const picked: string[] = [];
    while (picked.length < count)
      picked.push(
        this.character(({ id }) => !picked.includes(id) && hindrancesOf(this.view, id).length === 0),
      );
    return picked;
  }

  /** Names this move's duel, which the main stage's often does without. */
  duelId(): { duelId?: string } {
    return { duelId: this.duel === this.view.duel && this.percent(50) ? undefined : this.duel?.id };
  }

  owner(characterId: string | undefined): string | undefined {
    return (this.percent(85) && ownerOf(this.view, characterId ?? NOTHING)) || undefined;
  }

  /** A character, sent by its owner or now and then by the GM. */
  as(characterId: string): { characterId: string; by?: string } {
    return { characterId, by: this.owner(characterId) };
  }

  line(fits: (entry: Entry) => unknown): Entry | undefined {
    return this.thing(this.table.log.slice(-150), fits);
  }
}

/** A game's part in random play. */
export interface GameDrafts {
  drafts: Partial<Drafts>;
  /** How often a type comes up, against 3 for the rest. */
  weights?: Partial<Record<CommandType, number>>;
  /** What play is waiting for, if it is the game's own business. */
  pressing?(pick: Picker): CommandType | undefined;
}
