export { testDice } from './dice';
export type { TestDice } from './dice';
export { sampleCardGamesSheet, sampleShadowsSheet } from './sheets';
export { TestTable } from './test-table';
