export * from './discord';
export * from './http';
export * from './limits';
export * from './links';
export * from './push';
export * from './shares';
export * from './socket';
export { overlayOptions, type OverlayOptions } from './overlay';
