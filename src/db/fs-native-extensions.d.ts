// Pinned at 1.5.1, which ships no types: loading 1.6.0 crashes Node 20.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, or returns false if somebody holds one. */
  export function tryLock(fd: number): boolean;
}
