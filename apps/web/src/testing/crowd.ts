import type { Command, Ruleset } from '@plot-armor/referee';
import { sampleCardGamesSheet, sampleShadowsSheet } from '@plot-armor/referee/testing';
import { CastTable } from './tables';

/** A cast table with more NPCs, named Npc01 and so on. */
export class CrowdTable extends CastTable {
  readonly npcs: string[];

  constructor(count: number, ruleset: Ruleset = 'childrens-card-games') {
    super(ruleset);
    const sheet = ruleset === 'childrens-card-games' ? sampleCardGamesSheet : sampleShadowsSheet;
    this.npcs = Array.from({ length: count }, (_, index) => {
      const name = `Npc${String(index + 1).padStart(2, '0')}`;
      return this.make(this.gm, { type: 'character.create', sheet: sheet({ name }) } as Command);
    });
  }

  /** Vesper and Rook are the first two seeds, and all the numbered NPCs follow. */
  tournament(format: 'knockout' | 'roundRobin' = 'knockout'): void {
    const entrants = [this.vesper, this.rook, ...this.npcs];
    this.send(this.gm, { type: 'tournament.open', title: 'Midnight Cup', format, entrants });
  }
}
