import type { Command, Ruleset, Stat, TableEvent } from '@plot-armor/referee';
import { sampleCardGamesSheet, sampleShadowsSheet, TestTable } from '@plot-armor/referee/testing';

const sheets = { 'childrens-card-games': sampleCardGamesSheet, 'shadows-and-friendship': sampleShadowsSheet };

export const STAKES = { win: 'Rook hands over the key', lose: 'Vesper leaves the league' };

/** A table where Ann plays Vesper, Bob plays Rook and the GM plays Moth. */
export class CastTable extends TestTable {
  readonly vesper: string;
  readonly rook: string;
  readonly moth: string;

  /** With `hasGm` false, Moth is the host's own character. */
  constructor(ruleset: Ruleset = 'childrens-card-games', hasGm = true) {
    super(ruleset, undefined, hasGm);
    const create = (seat: string, name: string): string =>
      this.make(seat, { type: 'character.create', sheet: sheets[ruleset]({ name }) } as Command);
    this.vesper = create(this.ann, 'Vesper');
    this.rook = create(this.bob, 'Rook');
    this.moth = create(this.gm, 'Moth');
  }

  /** Vesper challenges Rook on a track of three. */
  duel(): TableEvent[] {
    return this.send(this.gm, {
      type: 'duel.start',
      duelists: [this.vesper, this.rook],
      stakes: STAKES,
      track: 3,
    });
  }

  roll(characterId: string, stat: Stat, ...faces: number[]): TableEvent[] {
    return this.send(this.gm, { type: 'roll.make', characterId, stat }, ...faces);
  }

  chat(lines: number): void {
    for (let line = 1; line <= lines; line++)
      this.send(this.ann, { type: 'chat.send', text: `Line ${line}` });
  }
}
