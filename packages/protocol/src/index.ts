export * from './http';
export * from './limits';
export * from './links';
export * from './socket';
