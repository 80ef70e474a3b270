// What most specs need. The helpers of one subject go in a file of their own here, which its specs import by name.
export * from './axe';
export * from './chat';
export * from './reader';
export * from './screen';
export * from './table';
export * from './test';
