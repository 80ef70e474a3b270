export { contentsOf } from './contents';
export { nextTableOf } from './next-table';
export { readAdventureFile } from './reader';
export { adventureFile } from './shape';
export type { AdventureFile } from './shape';
export { stepsOf } from './steps';
export type { Step } from './steps';
export { adventureOf, writeAdventureFile } from './writer';
