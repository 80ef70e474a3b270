export { Chance } from './chance';
export { testDice } from './dice';
export type { TestDice } from './dice';
export { RandomPlayer } from './random-player';
export type { Move } from './random-player';
export { sampleCardGamesSheet, sampleShadowsSheet } from './sheets';
export { TestTable } from './test-table';
