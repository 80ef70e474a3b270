import type { Command, CommandOf } from '../commands';
import { ownerOf } from '../engine/audience';
import type { RefusalCode } from '../engine/refusal';
import type { CardInput } from '../games/childrens-card-games/shapes';
import type { Ruleset, Stat } from '../games/rulesets';
import type { Character } from '../play/characters/events';
import { awaited, type Duel, type Duelists } from '../play/duel/queries';
import type { Settings } from '../table/room/settings';
import { sampleCardGamesSheet, sampleShadowsSheet } from './sheets';
import { TestTable } from './test-table';

export const stakes = { win: 'The shop is saved', lose: 'The shop is sold' };

const setups = {
  'childrens-card-games': { sheet: sampleCardGamesSheet, stat: 'cardGames', opening: [[10], [6]] },
  'shadows-and-friendship': {
    sheet: sampleShadowsSheet,
    stat: 'shadows',
    opening: [
      [1, 1, 1],
      [6, 6, 6],
    ],
  },
} as const;

/** Where the referee's own tests start: Ann plays `a`, Bob plays `b`, and the GM has `npc`. */
export class Scene extends TestTable {
  readonly a: string;
  readonly b: string;
  readonly npc: string;

  /** Every character has the number 5 in Children's Card Games, and 4 in Shadows & Friendship. */
  constructor(ruleset: Ruleset, settings?: Partial<Settings>, hasGm = true) {
    super(ruleset, undefined, hasGm);
    this.a = this.create(this.ann, { name: 'Aki' });
    this.b = this.create(this.bob, { name: 'Bram' });
    this.npc = this.create(this.gm, { name: 'Cole' });
    if (settings) this.send(this.gm, { type: 'settings.change', settings });
  }

  private get setup(): (typeof setups)[keyof typeof setups] {
    return setups[this.view.room.ruleset as keyof typeof setups];
  }

  get duel(): Duel | null {
    return this.view.duel;
  }

  character(id: string): Character | undefined {
    return this.view.characters[id];
  }

  create(seatId: string, changes: object = {}, fields: object = {}): string {
    const sheet = this.setup.sheet(changes);
    return this.make(seatId, { type: 'character.create', sheet, ...fields } as Command);
  }

  /** Sends a command. Gives its events without `seq`, `at` and `inDuel`, and with their audience unless that is everyone. */
  when(seatId: string, command: Command, ...faces: number[]): object[] {
    const { length } = this.send(seatId, command, ...faces);
    return this.log
      .slice(-length)
      .map(({ event: { seq, at, inDuel, ...body }, audience }) =>
        audience === 'all' ? body : { ...body, audience },
      );
  }

  /** As `when`, sent by the owner of the command's character. */
  act(command: Command & { characterId: string }, ...faces: number[]): object[] {
    return this.when(ownerOf(this.view, command.characterId) ?? this.gm, command, ...faces);
  }

  roll(characterId: string, stat: Stat, faces: number | number[], fields: object = {}): object[] {
    return this.act({ type: 'roll.make', characterId, stat, ...fields }, ...[faces].flat());
  }

  /** Rerolls once for each face, with the first unspent box. Gives the events of the last. */
  reroll(characterId: string, ...faces: number[]): object[] {
    const rerolls = faces.map((face) => {
      const box = this.character(characterId)?.rerolls[0] ?? 'shtick';
      return this.act({ type: 'roll.reroll', characterId, box }, face);
    });
    return rerolls.at(-1) ?? [];
  }

  accept(characterId: string): object[] {
    return this.act({ type: 'roll.accept', characterId });
  }

  undo(): object[] {
    return this.when(this.gm, { type: 'action.undo' });
  }

  code(seatId: string | null, command: object): RefusalCode | null {
    return this.refusal(seatId, command)?.code ?? null;
  }

  openConflict(characterId: string, fields: Partial<CommandOf<'conflict.open'>> = {}): string {
    return this.make(this.gm, { type: 'conflict.open', characterId, stakes, ...fields });
  }

  /** `a` challenges `b`. */
  startDuel(fields: Partial<CommandOf<'duel.start'>> = {}): string {
    return this.make(this.gm, { type: 'duel.start', duelists: [this.a, this.b], stakes, ...fields });
  }

  /** Starts a duel and plays its opening, so that it is `a`'s turn with these boxes. */
  startTurns(own = 1, rival = 0, fields: Partial<CommandOf<'duel.start'>> = {}): string {
    const duelId = this.startDuel(fields);
    const { stat, opening } = this.setup;
    for (const [index, id] of (this.duel ? awaited(this.duel) : []).entries())
      this.roll(id, stat, [...(opening[index] ?? [])]);
    this.send(this.gm, { type: 'duel.correct', boxes: { [this.a]: own, [this.b]: rival } });
    return duelId;
  }

  /** So many more NPCs. */
  extras(count: number): string[] {
    return Array.from({ length: count }, (_, index) => this.create(this.gm, { name: `Extra ${index + 1}` }));
  }

  /** Starts a duel beside any that run, and plays its opening, so that the challenger has one box and the turn. */
  startBeside(duelists: Duelists, fields: Partial<CommandOf<'duel.start'>> = {}): string {
    const duelId = this.startDuel({ duelists, alongside: true, ...fields });
    const { stat, opening } = this.setup;
    for (const [index, id] of duelists.entries()) this.roll(id, stat, [...(opening[index] ?? [])]);
    return duelId;
  }

  /** The fields at which a command of the GM's is refused, each with its code. */
  faults(command: object): string[] | undefined {
    return this.refusal(this.gm, command)?.fields?.map(({ path, code }) => `${path} ${code}`);
  }

  /** Rolls the largest allowance, and writes these cards. Gives their ids. */
  writeDeck(characterId: string, ...cards: CardInput[]): string[] {
    this.act({ type: 'deck.roll', characterId }, 10);
    return cards.map((card) => {
      this.act({ type: 'card.write', characterId, card });
      return this.lastId;
    });
  }
}

export const cardGamesScene = (settings?: Partial<Settings>): Scene =>
  new Scene('childrens-card-games', settings);
export const shadowsScene = (settings?: Partial<Settings>): Scene =>
  new Scene('shadows-and-friendship', settings);
