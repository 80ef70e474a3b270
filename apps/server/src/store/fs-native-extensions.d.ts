// The package is pinned at 1.5.1, which has no types. Version 1.6 has them, but crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file. Gives false when somebody else holds one. */
  export function tryLock(descriptor: number): boolean;
}
