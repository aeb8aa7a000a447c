import { ContentError } from '../content/content-error.js';
import { DatabaseSetupError, driverMessage, errorCode, isDatabaseAway } from '../db/errors.js';
import { HostError } from '../host/host-error.js';

/** The command line is wrong. The command's usage is printed after the message. */
export class UsageError extends Error {}

export function isUsageError(error: unknown): error is Error {
  return error instanceof UsageError || errorCode(error)?.startsWith('ERR_PARSE_ARGS') === true;
}

/** What to tell the operator about a fault of theirs to fix. Nothing for a bug, which gets its stack trace. */
export function explainToOperator(error: unknown): string | undefined {
  if (error instanceof HostError || error instanceof DatabaseSetupError || error instanceof ContentError) {
    return error.message;
  }
  if (isDatabaseAway(error)) return `The database stopped answering (${driverMessage(error)}): try again.`;
  if (error instanceof Error && 'syscall' in error) return `The system refused: ${error.message}.`;
  return undefined;
}
