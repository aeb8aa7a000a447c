/** `fast` rolls open transactions back and shuts down cleanly; `immediate` is a crash. */
export type StopMode = 'fast' | 'immediate';

export interface PostgresServer {
  url: string;
  /** Starts it again after `stop`, on the same port and with the same data. */
  start(): Promise<void>;
  stop(mode?: StopMode): Promise<void>;
  restart(mode?: StopMode): Promise<void>;
  /** Stops it and deletes its files. This also happens when the process exits. */
  remove(): void;
}

/** Starts a throwaway PostgreSQL on loopback. `settings` are lines of postgresql.conf. */
export function startPostgres(options?: { settings?: Record<string, string | number> }): Promise<PostgresServer>;

/** The folder that holds the server's programs, if they are installed. */
export function findPostgres(): string | undefined;

export function freePort(): Promise<number>;

export function serverUser(): { uid: number; gid: number } | undefined;
