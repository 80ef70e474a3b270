import { sampleCardGamesSheet } from '@plot-armor/referee/testing';
import { CastTable, STAKES } from './tables';

/** Vesper faces Rook on the main stage, and beside them the GM's Moth faces Cy's Wren. */
export class TwoDuelsTable extends CastTable {
  readonly cy = this.seat('Cy');
  readonly wren = this.make(this.cy, {
    type: 'character.create',
    sheet: sampleCardGamesSheet({ name: 'Wren' }),
  });
  readonly main: string;
  readonly side: string;

  constructor() {
    super();
    this.duel();
    this.main = this.lastId;
    this.side = this.make(this.gm, {
      type: 'duel.start',
      duelists: [this.moth, this.wren],
      stakes: STAKES,
      track: 3,
      alongside: true,
    });
  }
}
