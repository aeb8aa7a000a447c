/** Something about the database that only the operator can put right. The message is ready to print. */
export class DatabaseSetupError extends Error {
  override name = 'DatabaseSetupError';
}

/** Another process has the embedded database open. */
export class DatabaseInUseError extends DatabaseSetupError {}

const AWAY_CODES = new Set([
  // The network
  ...['ECONNREFUSED', 'ECONNRESET', 'ECONNABORTED', 'EPIPE', 'ETIMEDOUT'],
  ...['ENOTFOUND', 'EAI_AGAIN', 'EHOSTUNREACH', 'ENETUNREACH'],
  // The driver
  ...['CONNECTION_CLOSED', 'CONNECTION_ENDED', 'CONNECTION_DESTROYED', 'CANCEL_UNANSWERED'],
  ...['CONNECT_TIMEOUT', 'QUEUE_TIMEOUT', 'QUERY_TIMEOUT'],
  // The server: shutting down, crashed, starting up, out of disk or connections, demoted to a standby, link failed
  ...['57P01', '57P02', '57P03', '53100', '53300', '25006', '08000', '08001', '08003', '08004', '08006', '08007'],
]);

/** The first SQLSTATE or system code along the error's causes: drizzle wraps the driver's error in its own. */
export function errorCode(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null) return undefined;
  if ('code' in error && typeof error.code === 'string') return error.code;
  return 'cause' in error ? errorCode(error.cause) : undefined;
}

/** What the driver said, without the query and parameters that drizzle adds. */
export function driverMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause instanceof Error ? driverMessage(error.cause) : error.message || String(errorCode(error));
}

export function isUniqueViolation(error: unknown): boolean {
  return errorCode(error) === '23505';
}

/** The database did not answer, as opposed to refusing the query. A commit that ends so may still have happened. */
export function isDatabaseAway(error: unknown): boolean {
  return AWAY_CODES.has(errorCode(error) ?? '');
}

const DEADLOCK_TRIES = 3;

/**
 * Work on many matches at once, such as a deletion, cannot always keep to the lock order. PostgreSQL then rolls one side
 * back, and that side starts over, so `work` must read afresh whatever it changes.
 */
export async function despiteDeadlocks<T>(work: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await work();
    } catch (error) {
      if (errorCode(error) !== '40P01' || tries === DEADLOCK_TRIES) throw error;
    }
  }
}
