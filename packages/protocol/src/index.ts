export * from './http.ts';
export * from './limits.ts';
export * from './links.ts';
export * from './socket.ts';
