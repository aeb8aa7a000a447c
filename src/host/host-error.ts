/** A fault in how Dicehold is set up or was called. The message is one sentence for the operator, ready to print. */
export class HostError extends Error {
  override name = 'HostError';
}
