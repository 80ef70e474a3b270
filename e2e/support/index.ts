export * from './axe';
export * from './screen';
export * from './table';
export * from './test';
