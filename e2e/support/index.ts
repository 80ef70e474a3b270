export * from './axe';
export * from './reader';
export * from './screen';
export * from './table';
export * from './test';
