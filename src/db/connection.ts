import type { Database } from './database.js';

export type DatabaseLocation = { url: string } | { dataDir: string; url?: undefined };

export interface OpenOptions {
  /** Let queries wait and run as long as they need, as a backup or an audit must. A bot gives up within seconds. */
  patient?: boolean;
  /** `false` leaves the tables as they are, for looking at a database that another release may be using. */
  migrate?: boolean;
}

export interface OpenDatabase {
  db: Database;
  kind: 'server' | 'embedded';
  /** A pooler such as PgBouncer stands between us and the server. */
  isPooled: boolean;
  close(): Promise<void>;
}
