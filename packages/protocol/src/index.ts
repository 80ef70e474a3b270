export * from './discord';
export * from './http';
export * from './limits';
export * from './links';
export * from './news';
export * from './pictures';
export * from './shares';
export * from './socket';
export { overlayOptions, type OverlayOptions } from './overlay';
